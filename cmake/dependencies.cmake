find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
target_link_libraries(nimber PRIVATE fmt::fmt Threads::Threads)
target_link_libraries(nimber_inner INTERFACE fmt::fmt)

# These are used as headers alone. Linking Highway's library would add 5 ms to every start.
foreach(header boost/multiprecision/cpp_int.hpp hwy/highway.h nlohmann/json.hpp)
  string(MAKE_C_IDENTIFIER "NIMBER_${header}" folder)
  find_path(${folder} ${header} REQUIRED)
  target_include_directories(nimber SYSTEM PRIVATE ${${folder}})
endforeach()
