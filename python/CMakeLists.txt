# pip builds this, by way of pyproject.toml.
find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
require(Python_FOUND "Python's headers" python)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_core NOMINSIZE ${sources})
target_link_libraries(_core PRIVATE nimber_inner)
set_target_properties(_core nimber_program PROPERTIES UNITY_BUILD ON)
target_compile_options(nimber_program PRIVATE -O1)
target_compile_definitions(_core PRIVATE NIMBER_VERSION="${PROJECT_VERSION}")

# Both bring their own C++ library, as the system's may be older than the compiler's. The module
# exports only its entry point, so that its copy cannot clash with that of another module.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(_core PRIVATE -static-libstdc++ -Wl,--gc-sections
    -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(nimber_program PRIVATE -static-libstdc++ -Wl,--gc-sections)
endif()

install(TARGETS _core LIBRARY DESTINATION nimber)
install(TARGETS nimber_program RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
