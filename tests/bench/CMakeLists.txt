life_test_core(bench_core stages_32 SIZE 2200 1125 200 32 RASTER ${LIFE_1080P})
set_target_properties(bench_core bench_core_verilated PROPERTIES EXCLUDE_FROM_ALL ON)

add_executable(bench EXCLUDE_FROM_ALL bench.cpp)
target_link_libraries(bench PRIVATE bench_core life_rtl fmt::fmt life_warnings)
