target_sources(life_model PRIVATE
  src/engines/automatic.cpp
  src/engines/block_table.cpp
  src/engines/board_engine.cpp
  src/engines/contest.cpp
  src/engines/counting.cpp
  src/engines/engine.cpp
  src/engines/hashlife/cells.cpp
  src/engines/hashlife/collection.cpp
  src/engines/hashlife/hashlife.cpp
  src/engines/hashlife/leaf.cpp
  src/engines/hashlife/looks.cpp
  src/engines/hashlife/stepper.cpp
  src/engines/hashlife/store.cpp
  src/engines/kernel_rule.cpp
  src/engines/patch.cpp
  src/engines/plane_choice.cpp
  src/engines/reference.cpp
  src/engines/simd.cpp
  src/engines/sparse.cpp
  src/engines/tile_step.cpp
  src/engines/tile_world.cpp
  src/engines/tiles.cpp
  src/engines/workers.cpp)
# Highway includes each of these again for every instruction set.
set_source_files_properties(src/engines/counting.cpp src/engines/patch.cpp src/engines/tile_step.cpp
  src/engines/hashlife/leaf.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The kernels keep vectors in structs, which those of no fixed size cannot be. SSSE3 is too rare.
# The later kind of AVX-512 has a shuffle that doubles the speed of table rules.
target_compile_definitions(life_model PRIVATE HWY_WANT_AVX3_DL
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

if(LIFE_INSTRUMENT STREQUAL thread)
  set_source_files_properties(src/engines/workers.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(life_model PRIVATE ../tests/engines/plain_workers.cpp)
endif()

include(src/engines/gpu/gpu.cmake)
