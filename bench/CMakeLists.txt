add_executable(sequences sequences.cpp)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread) # it needs only the engine, so the rest is not built
  list(FILTER sources INCLUDE REGEX "/src/(core|sequence)/")
  target_sources(sequences PRIVATE ${sources})
  set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(sequences PRIVATE ../src ../include)
  target_compile_features(sequences PRIVATE cxx_std_20)
  target_compile_definitions(sequences PRIVATE FMT_HEADER_ONLY)
else()
  target_link_libraries(sequences PRIVATE nimber_inner)
endif()

add_executable(fit_order fit_order.cpp)
target_link_libraries(fit_order PRIVATE nimber_inner)

add_executable(cin_loop cin_loop.cpp)
