life_test_core(bench_core stages_32 SIZE 2200 1125 200 32)
set_target_properties(bench_core stages_32_verilated PROPERTIES EXCLUDE_FROM_ALL ON)

find_package(nlohmann_json REQUIRED)

add_executable(bench EXCLUDE_FROM_ALL
  bench.cpp core_bench.cpp engine_bench.cpp xl_bench.cpp)
add_dependencies(bench life)
target_compile_definitions(bench PRIVATE
  LIFE_PROGRAM="$<TARGET_FILE:life>" LIFE_SHARED_PATTERNS="${PROJECT_SOURCE_DIR}/../shared/patterns")
target_link_libraries(bench PRIVATE
  bench_core life_rtl life_test_support fmt::fmt nlohmann_json::nlohmann_json life_warnings)
