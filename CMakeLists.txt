cmake_minimum_required(VERSION 3.22)
project(nimber VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Solve Nim and its family of games: who wins, with which move, and why")

option(BUILD_TESTING "Build the tests, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(NIMBER_PROGRAM "Build the command-line tool" ${PROJECT_IS_TOP_LEVEL})
option(NIMBER_FUZZ "Build the fuzz targets with libFuzzer (needs clang)" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # These warn falsely, about its own std::string.
  add_compile_options(-Wno-array-bounds -Wno-restrict -Wno-stringop-overflow)
endif()

include(GNUInstallDirs)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(nimber STATIC ${sources})
add_library(nimber::nimber ALIAS nimber)
# It includes itself, once for each kind of processor.
set_source_files_properties(src/sequence/octal/kernel/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_features(nimber PUBLIC cxx_std_20)
target_compile_definitions(nimber PRIVATE NIMBER_VERSION="${PROJECT_VERSION}")
if(NOT EMSCRIPTEN) # so that it links into a shared object, and is no slower for that
  set_target_properties(nimber PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(nimber PRIVATE -fno-semantic-interposition)
endif()
target_include_directories(nimber PRIVATE src PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# What the project's own programs link: the library, with its inner headers.
add_library(nimber_inner INTERFACE)
target_include_directories(nimber_inner INTERFACE src)
target_link_libraries(nimber_inner INTERFACE nimber)

include(cmake/dependencies.cmake)
# Parsing these once shortens a build.
set(common_headers <algorithm> <chrono> <functional> <map> <memory> <optional> <span> <fmt/format.h>)
target_precompile_headers(nimber PRIVATE ${common_headers})

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

if(NIMBER_PROGRAM)
  add_subdirectory(cli)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(bench)
    add_subdirectory(tests)
    add_subdirectory(web)
  endif()
endif()
