# These are used as headers alone. Linking Highway's library would add 5 ms to every start.
set(headers boost/multiprecision/cpp_int.hpp hwy/highway.h nlohmann/json.hpp)

function(require found what)
  if(NOT ${found})
    file(STRINGS ${PROJECT_SOURCE_DIR}/packages.txt packages REGEX "^(program|${ARGN}): ")
    list(TRANSFORM packages REPLACE "^[a-z]+: " "")
    list(JOIN packages " " packages)
    message(FATAL_ERROR "nimber cannot find ${what}. On Debian or Ubuntu, run:\n"
      "  sudo apt-get install ${packages}\nElsewhere, install the equivalents of those.")
  endif()
endfunction()

function(require_version name found least)
  if(found VERSION_LESS least)
    message(FATAL_ERROR "nimber needs ${name} ${least} or later, but found ${found}. "
      "Debian 12 and Ubuntu 24.04, and their later releases, have all that it needs.")
  endif()
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  require_version(g++ ${CMAKE_CXX_COMPILER_VERSION} 12)
endif()

if(EMSCRIPTEN OR SKBUILD) # these run where no library is installed
  list(APPEND headers fmt/format.h)
  target_compile_definitions(nimber PUBLIC FMT_HEADER_ONLY)
else()
  find_package(fmt QUIET)
  require(fmt_FOUND fmt)
  require_version(fmt ${fmt_VERSION} 9)
  target_link_libraries(nimber PRIVATE fmt::fmt)
  target_link_libraries(nimber_inner INTERFACE fmt::fmt)
endif()
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(nimber PRIVATE Threads::Threads)
endif()

foreach(header ${headers})
  string(REGEX MATCH "^[a-z]+" name ${header})
  find_path(NIMBER_${name}_INCLUDE ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
  require(NIMBER_${name}_INCLUDE ${header})
  set(folder ${NIMBER_${name}_INCLUDE})
  if(EMSCRIPTEN) # it must not see the host's C library, which lies beside them
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libraries)
    file(CREATE_LINK ${folder}/${name} ${PROJECT_BINARY_DIR}/libraries/${name} SYMBOLIC)
    set(folder ${PROJECT_BINARY_DIR}/libraries)
  endif()
  target_include_directories(nimber SYSTEM PRIVATE ${folder})
  target_include_directories(nimber_inner SYSTEM INTERFACE ${folder})
endforeach()

# The version has moved from one header to the other.
foreach(header highway.h base.h)
  file(STRINGS ${NIMBER_hwy_INCLUDE}/hwy/${header} lines REGEX "^#define HWY_(MAJOR|MINOR|PATCH) ")
  string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
  list(APPEND highway_version ${numbers})
endforeach()
list(JOIN highway_version . highway_version)
require_version(Highway "${highway_version}" 1.0.3)
