# Also a project of its own, which uses an installed nimber.
cmake_minimum_required(VERSION 3.22)
project(nimber_examples LANGUAGES CXX)
if(NOT TARGET nimber::nimber)
  find_package(nimber 1 REQUIRED)
endif()

foreach(example solve own_game)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE nimber::nimber)
endforeach()
