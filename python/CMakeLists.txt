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

install(TARGETS _core LIBRARY DESTINATION nimber)
install(TARGETS nimber_program RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
