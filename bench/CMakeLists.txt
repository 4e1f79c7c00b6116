add_executable(sequences sequences.cpp)
target_link_libraries(sequences PRIVATE nimber_inner)

add_executable(cin_loop cin_loop.cpp)
