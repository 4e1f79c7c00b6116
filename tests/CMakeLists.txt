find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS oracle/*.cpp library/*.cpp)
add_executable(library_tests ${sources} fuzz/targets.cpp)
target_include_directories(library_tests PRIVATE .)
target_compile_definitions(library_tests PRIVATE NIMBER_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored")
target_compile_options(library_tests PRIVATE -O1) # builds in half the time of -O3
target_link_libraries(library_tests PRIVATE nimber_inner GTest::gtest rapidcheck)
gtest_discover_tests(library_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS library)

foreach(example solve own_game)
  add_executable(${example}-1.0.0 stored/examples-1.0.0/${example}.cpp)
  target_link_libraries(${example}-1.0.0 PRIVATE nimber::nimber)
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS program/test_*.py)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/program)
  set_tests_properties(${name} PROPERTIES LABELS program ENVIRONMENT NIMBER_BUILD=${PROJECT_BINARY_DIR})
endforeach()

if(NIMBER_FUZZ)
  target_compile_options(nimber PRIVATE -fsanitize=fuzzer-no-link)
  add_executable(fuzz fuzz/main.cpp fuzz/targets.cpp)
  target_include_directories(fuzz PRIVATE .)
  target_link_libraries(fuzz PRIVATE nimber_inner)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
