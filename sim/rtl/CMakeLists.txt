set(LIFE_WIDTH 2200 CACHE STRING "Board width of the RTL engine")
set(LIFE_HEIGHT 1125 CACHE STRING "Board height of the RTL engine")
set(LIFE_LANES 200 CACHE STRING "Cells a clock in each stage")
set(LIFE_STAGES 16 CACHE STRING "Generations a pass")
set(LIFE_RULE 6152 CACHE STRING "The rule of the fixed stages: 512 x survival + birth")
set(LIFE_VIDEO 1080p60 CACHE STRING "A mode of rtl/video_modes.txt")

if(NOT LIFE_VIDEO IN_LIST LIFE_VIDEO_MODES)
  message(FATAL_ERROR "${LIFE_VIDEO} is not a mode of rtl/video_modes.txt")
endif()

# The testbench, which needs no particular model.
add_library(life_bench STATIC
  core_driver.cpp core_machine.cpp ddr3.cpp delivery.cpp describe.cpp lockstep.cpp mismatch.cpp
  monitor.cpp video_check.cpp)
target_link_libraries(life_bench PUBLIC life_machine life_output PRIVATE fmt::fmt life_warnings)

add_library(life_classic_verilated STATIC)
life_verilate(life_classic_verilated WAVEFORMS PREFIX Vlife_classic TOP life_classic)
add_library(life_classic STATIC classic_machine.cpp)
target_link_libraries(life_classic PUBLIC life_bench life_classic_verilated PRIVATE life_warnings)

# Makes a library of `source`, around a life_core in that video mode. The source gets the mode and
# each of the PARAMETERS as a macro. Other arguments go to life_verilate.
function(life_core_library name source mode)
  cmake_parse_arguments(ARG "" "" PARAMETERS ${ARGN})
  life_core_video(video ${mode})
  list(APPEND ARG_PARAMETERS RULE=${LIFE_RULE})
  add_library(${name} STATIC ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${source})
  if(NOT mode STREQUAL LIFE_VIDEO)
    set(spare SPARE)
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
  endif()
  add_library(${name}_verilated STATIC)
  life_verilate(${name}_verilated ${ARG_UNPARSED_ARGUMENTS} ${spare} WAVEFORMS
    TOP life_core PARAMETERS ${ARG_PARAMETERS} ${video})

  list(TRANSFORM ARG_PARAMETERS PREPEND LIFE_)
  target_compile_definitions(${name} PRIVATE ${ARG_PARAMETERS} LIFE_VIDEO="${mode}")
  target_link_libraries(${name} PUBLIC life_bench PRIVATE ${name}_verilated life_warnings)
endfunction()

# Makes a library that provides engines.hpp, around a life_core of this size.
function(life_rtl_library name mode width height lanes stages)
  life_core_library(${name} built_core.cpp ${mode} ${ARGN} PREFIX Vlife_core
    PARAMETERS WIDTH=${width} HEIGHT=${height} LANES=${lanes} STAGES=${stages})
  target_link_libraries(${name} PUBLIC life_classic life_xl_${mode})
endfunction()

set(xl_stages ${LIFE_STAGES})
if(xl_stages GREATER 32)
  set(xl_stages 32)
endif()

# Every mode has its targets all the time, since Ninja forgets what it built for one that goes away.
foreach(mode ${LIFE_VIDEO_MODES})
  life_core_library(life_xl_${mode} built_xl.cpp ${mode} PREFIX Vlife_xl
    PARAMETERS XL=1 WIDTH=2240 LANES=64 STAGES=${xl_stages})
  life_rtl_library(life_rtl_${mode} ${mode} ${LIFE_WIDTH} ${LIFE_HEIGHT} ${LIFE_LANES} ${LIFE_STAGES})
endforeach()
add_library(life_rtl ALIAS life_rtl_${LIFE_VIDEO})
