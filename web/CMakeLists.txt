file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bridge OBJECT ${sources})
target_link_libraries(bridge PUBLIC nimber_inner)
if(NOT EMSCRIPTEN)
  set_target_properties(bridge PROPERTIES EXCLUDE_FROM_ALL ON) # there for clang-tidy alone
  return()
endif()

# The rest is built for size, which is the time that the page takes to start.
set_source_files_properties(${kernels} TARGET_DIRECTORY nimber PROPERTIES COMPILE_OPTIONS -O2)

add_executable(solver)
target_link_libraries(solver PRIVATE bridge)
target_link_options(solver PRIVATE --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=loadSolver
  -sENVIRONMENT=worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_ask -sEXPORTED_RUNTIME_METHODS=ccall)

if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.18)
  target_link_options(solver PRIVATE -sSINGLE_FILE_BINARY_ENCODE=0) # HTML cannot hold its NUL bytes
endif()

find_program(ESBUILD esbuild REQUIRED)
file(GLOB parts CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/nimber.html
  COMMAND ${ESBUILD} --bundle --log-level=warning --target=es2021 --outdir=${CMAKE_CURRENT_BINARY_DIR}
    page/main.ts page/worker.ts page/style.css
  COMMAND ${CMAKE_COMMAND} -DPARTS=${CMAKE_CURRENT_BINARY_DIR}
    -DPAGE=${PROJECT_BINARY_DIR}/nimber.html -P assemble.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS solver assemble.cmake ${parts} VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/nimber.html)
