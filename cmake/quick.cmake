# The build that a newcomer waits for: the launcher's, and pip's. It makes a few large files, and
# optimises each only as far as its work needs.

# The files whose loops take the time. They are built with -O1, and most others with -Og.
set(loops
  algebra/quotient/builder algebra/quotient/draft algebra/quotient/misere_quotient
  algebra/quotient/verifier algebra/quotient/walk
  api/object_game
  automata/box automata/box_walk automata/dfa automata/member_dice automata/numeration automata/queries
  core/arithmetic core/buffer core/crew core/meter core/natural core/nim_product
  formula/finder formula/hidden_sum formula/large_states formula/periods formula/survey
  games/heaps/take_and_break games/structures/edges
  games/structures/graph games/structures/hackenbush games/structures/regions
  games/structures/cycle_cuts games/structures/symmetric_moves
  model/fields model/rules
  prove/guess
  read/columns read/cursor read/doubts read/gatherer read/keys read/lists read/named_game
  read/rows read/scanner read/source read/spellings read/template_reader
  search/labels search/memo search/sum_search
  search/shapes/descent search/shapes/large_shapes search/shapes/misere_search search/shapes/table
  search/shapes/word_shapes
  sequence/code_sequence sequence/heap_table sequence/octal/drafter sequence/octal/octal_sequence
  sequence/octal/rare_heaps sequence/octal/sweeper sequence/octal/witness_check sequence/period
  sequence/range_sequence sequence/repeats sequence/sieve_sequence sequence/values
  solve/fold solve/solution solve/tabulate
  techniques/enumeration techniques/game_cache techniques/nim_sum techniques/planner
  techniques/pruned_search techniques/schedule techniques/search techniques/table techniques/technique techniques/theorem
  write/table)
# These gain a tenth or more from -O2. Those of formula/ inline all that their loops call. In one
# unit with the other loops, they would take in much of the library, and build for minutes.
set(hottest formula/chains formula/evaluation formula/grammar formula/terms
  games/structures/chomp_sieve read/plain_numbers rule/machine)
foreach(files loops hottest)
  list(TRANSFORM ${files} REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0.cpp")
endforeach()
foreach(file ${loops} ${hottest})
  if(NOT file IN_LIST sources)
    message(FATAL_ERROR "cmake/quick.cmake lists ${file}, which does not exist: mend the list")
  endif()
endforeach()

set(rest ${sources})
list(REMOVE_ITEM rest ${kernels} ${loops} ${hottest})
if(SKBUILD)
  add_library(nimber STATIC)
else()
  file(GLOB program CONFIGURE_DEPENDS cli/*.cpp)
  list(APPEND rest ${program})
  add_executable(nimber)
  foreach(files loops rest) # Only Python and the page use these.
    list(FILTER ${files} EXCLUDE REGEX "/src/api/(object_game|pasted|views)\\.cpp$")
  endforeach()
endif()

# The linker keeps the first copy of an inline function, so the fastest come first.
function(add_unit name files)
  list(JOIN files "\"\n#include \"" lines)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include \"@lines@\"\n" @ONLY)
  target_sources(nimber PRIVATE ${PROJECT_BINARY_DIR}/${name}.cpp)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(SUBLIST ARGN 0 1 ARGN) # the level alone
  endif()
  set_source_files_properties(${PROJECT_BINARY_DIR}/${name}.cpp PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

set(vectorised -ftree-vectorize -fvect-cost-model=dynamic)
add_unit(loops "${loops}" -O1 -finline-small-functions -fstrict-aliasing -falign-loops
  -falign-functions ${vectorised})
add_unit(rest "${rest}" -Og --param=early-inlining-insns=20)
add_unit(hottest "${hottest}" -O2 ${vectorised})
target_sources(nimber PRIVATE ${kernels})

# One job on each core lets the two largest files, which come first, run at full speed.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
set_property(GLOBAL APPEND PROPERTY JOB_POOLS cores=${cores})
set_target_properties(nimber PROPERTIES JOB_POOL_COMPILE cores)

# The other builds give the warnings, and check the format strings while they compile.
target_compile_options(nimber PRIVATE -w)
target_compile_definitions(nimber PRIVATE FMT_CONSTEVAL=)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ collects its garbage less often if it may use an eighth of the memory.
  cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
  math(EXPR kilobytes "${megabytes} * 1024 / 8")
  target_compile_options(nimber PRIVATE --param=ggc-min-heapsize=${kilobytes})
endif()

if(SKBUILD) # a wheel may go to any machine
  return()
endif()

# One vector target is enough: this processor's. Elsewhere the program still runs, without vectors.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -march=native -dM -E -x c++ /dev/null
  OUTPUT_VARIABLE macros ERROR_QUIET)
if(macros MATCHES __AVX512BW__)
  target_compile_definitions(nimber PRIVATE "NIMBER_UNUSED_TARGETS=HWY_AVX2|HWY_SSSE3")
elseif(macros MATCHES __AVX2__)
  target_compile_definitions(nimber PRIVATE "NIMBER_UNUSED_TARGETS=HWY_AVX3|HWY_SSSE3")
endif()
