file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(nimber_program ${sources})
set_target_properties(nimber_program PROPERTIES
  OUTPUT_NAME nimber RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(nimber_program PRIVATE nimber_inner )
