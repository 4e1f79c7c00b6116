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
target_link_options(solver PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=loadSolver
  -sENVIRONMENT=worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_ask -sEXPORTED_RUNTIME_METHODS=ccall -sINCOMING_MODULE_JS_API=wasmBinary)

# The worker holds the WebAssembly, compressed to a third and written in Base64.
find_program(ESBUILD esbuild REQUIRED)
file(GLOB parts CONFIGURE_DEPENDS page/*)
set(built ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/nimber.html
  COMMAND gzip -9 --force --keep --no-name ${built}/solver.wasm
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${built}
    ${ESBUILD} --bundle --log-level=warning --target=es2021 --outdir=${built} --loader:.gz=binary
    page/main.ts page/worker.ts page/style.css
  COMMAND ${CMAKE_COMMAND} -DPARTS=${built} -DPAGE=${PROJECT_BINARY_DIR}/nimber.html -P assemble.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS solver assemble.cmake ${parts} VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/nimber.html)
