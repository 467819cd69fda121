# Each kernel file is compiled for its own instruction set; kernel.cpp chooses among them at run time.
function(clew_kernel name)
  set_source_files_properties("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/kernel_${name}.cpp" PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

# A fused multiply-add rounds differently, and a search must be the same everywhere.
target_compile_options(clew_games_cycles_engine PRIVATE -ffp-contract=off)

get_target_property(sources clew_games_cycles_engine SOURCES)
if(EMSCRIPTEN)
  # A browser that lacks SIMD cannot load the program at all, so the portable code would only lengthen the download.
  list(FILTER sources EXCLUDE REGEX "kernel_(portable|avx)")
  # The page is built for size, and clang flattens only one level of calls, so the hot code asks for more.
  clew_kernel(vector128 -msimd128 -O2 -fno-lto -mllvm -inline-threshold=3000)
  foreach(hot evaluation/chambers evaluation/evaluation search/search search/tree)
    set_source_files_properties("games/cycles/engine/${hot}.cpp" PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")
  endforeach()
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  clew_kernel(portable -fno-tree-vectorize)
  clew_kernel(vector128 -msse4.2 -mpopcnt)
  clew_kernel(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  clew_kernel(avx512 -mavx512vl -mavx512vpopcntdq -mbmi -mbmi2 -mpopcnt -mprefer-vector-width=256)
else()
  list(FILTER sources EXCLUDE REGEX "kernel_avx")
endif()
set_target_properties(clew_games_cycles_engine PROPERTIES SOURCES "${sources}")
