# Puts the built PARTS into their places in the page, and writes it to PAGE.
file(READ page/index.html html)
foreach(part style.css solver.js worker.js main.js)
  file(READ ${PARTS}/${part} text)
  string(REPLACE "/* ${part} */" "${text}" html "${html}")
endforeach()
file(READ ../NOTICES notices)
file(WRITE ${PAGE} "${html}<!--\n${notices}-->\n")
