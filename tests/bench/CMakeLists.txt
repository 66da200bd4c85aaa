life_test_core(bench_core high_life SPARE RULE 6216 SIZE 2200 1125 200 16)
# As `make sim` builds them.
foreach(mode 720p60 480p60 240p60)
  life_test_core(bench_core sim_${mode} SPARE WAVEFORMS SIZE 2200 1125 200 16 VIDEO ${mode})
endforeach()
set_target_properties(bench_core PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)

find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(bench EXCLUDE_FROM_ALL
  bench.cpp core_bench.cpp engine_bench.cpp hashlife_bench.cpp xl_bench.cpp)
add_dependencies(bench life)
target_compile_definitions(bench PRIVATE
  LIFE_PROGRAM="$<TARGET_FILE:life>" LIFE_SHARED_PATTERNS="${PROJECT_SOURCE_DIR}/../shared/patterns")
target_link_libraries(bench PRIVATE
  bench_core fastest_core life_rtl life_test_support fmt::fmt hwy::hwy nlohmann_json::nlohmann_json
  life_warnings)
