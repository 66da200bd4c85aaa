set(LIFE_WIDTH 2200 CACHE STRING "Board width of the RTL engine")
set(LIFE_HEIGHT 1125 CACHE STRING "Board height of the RTL engine")
set(LIFE_LANES 200 CACHE STRING "Cells a clock in each stage")
set(LIFE_STAGES 16 CACHE STRING "Generations a pass")
set(LIFE_VIDEO 1080p60 CACHE STRING "A mode of rtl/video_modes.txt")

life_core_video(video ${LIFE_VIDEO})
add_library(life_video_mode INTERFACE)
target_compile_definitions(life_video_mode INTERFACE LIFE_VIDEO="${LIFE_VIDEO}")
set_target_properties(life_video_mode PROPERTIES CORE_PARAMETERS "${video}")

# The testbench, which needs no particular model.
add_library(life_bench STATIC
  core_driver.cpp core_machine.cpp ddr3.cpp delivery.cpp describe.cpp lockstep.cpp mismatch.cpp
  monitor.cpp video_check.cpp)
target_link_libraries(life_bench PUBLIC life_machine life_output PRIVATE fmt::fmt life_warnings)

add_library(life_classic_verilated STATIC)
life_verilate(life_classic_verilated WAVEFORMS PREFIX Vlife_classic TOP life_classic)
add_library(life_classic STATIC classic_machine.cpp)
target_link_libraries(life_classic PUBLIC life_bench life_classic_verilated PRIVATE life_warnings)

set(xl_stages ${LIFE_STAGES})
if(xl_stages GREATER 32)
  set(xl_stages 32)
endif()
add_library(life_xl_verilated STATIC)
life_verilate(life_xl_verilated WAVEFORMS
  PREFIX Vlife_xl TOP life_core PARAMETERS XL=1 WIDTH=2240 LANES=64 STAGES=${xl_stages} ${video})
add_library(life_xl STATIC built_xl.cpp)
target_compile_definitions(life_xl PRIVATE LIFE_STAGES=${xl_stages})
target_link_libraries(life_xl PUBLIC life_bench PRIVATE life_xl_verilated life_video_mode life_warnings)

# Makes a library that provides engines.hpp, around a life_core of this size.
# Other arguments go to life_verilate.
function(life_rtl_library name width height lanes stages)
  set(parameters WIDTH=${width} HEIGHT=${height} LANES=${lanes} STAGES=${stages})
  get_target_property(video life_video_mode CORE_PARAMETERS)
  add_library(${name}_verilated STATIC)
  life_verilate(${name}_verilated ${ARGN} WAVEFORMS
    PREFIX Vlife_core TOP life_core PARAMETERS ${parameters} ${video})

  add_library(${name} STATIC ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/built_core.cpp)
  list(TRANSFORM parameters PREPEND LIFE_)
  target_compile_definitions(${name} PRIVATE ${parameters})
  target_link_libraries(${name} PUBLIC life_bench life_classic life_xl
    PRIVATE ${name}_verilated life_video_mode life_warnings)
endfunction()

life_rtl_library(life_rtl ${LIFE_WIDTH} ${LIFE_HEIGHT} ${LIFE_LANES} ${LIFE_STAGES})
