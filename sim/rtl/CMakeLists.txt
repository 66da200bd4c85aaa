include(verilate.cmake)

set(LIFE_WIDTH 2200 CACHE STRING "Board width of the RTL engine")
set(LIFE_HEIGHT 1125 CACHE STRING "Board height of the RTL engine")
set(LIFE_LANES 200 CACHE STRING "Cells a clock in each stage")
set(LIFE_STAGES 16 CACHE STRING "Generations a pass")

# The testbench, which needs no particular model.
add_library(life_bench STATIC
  core_driver.cpp core_machine.cpp lockstep.cpp mismatch.cpp monitor.cpp video_check.cpp)
target_link_libraries(life_bench PUBLIC life_machine life_output PRIVATE fmt::fmt life_warnings)

add_library(life_verilated STATIC)
life_verilate(life_verilated PREFIX Vlife_classic TOP life_classic)
life_verilate(life_verilated PREFIX Vlife_core TOP life_core PARAMETERS
  WIDTH=${LIFE_WIDTH} HEIGHT=${LIFE_HEIGHT} LANES=${LIFE_LANES} STAGES=${LIFE_STAGES})

add_library(life_rtl STATIC built_core.cpp classic_machine.cpp)
set_source_files_properties(built_core.cpp PROPERTIES COMPILE_DEFINITIONS
  "LIFE_WIDTH=${LIFE_WIDTH};LIFE_HEIGHT=${LIFE_HEIGHT};LIFE_LANES=${LIFE_LANES};LIFE_STAGES=${LIFE_STAGES}")
target_link_libraries(life_rtl PUBLIC life_bench life_verilated PRIVATE life_warnings)
