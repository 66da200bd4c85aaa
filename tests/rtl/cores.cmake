option(LIFE_ALL_WAVEFORMS "Let every test's core write a waveform" OFF)

# Adds a life_core to an object library, and enters it in cores.hpp under `name`.
#   XL        with the board in DDR3
#   NO_TRAILS without the memory for ages
#   NETLIST   as Yosys maps it
#   SIZE      width, height, lanes, stages
#   RULE      of the fixed stages, as life_core takes it
#   PATIENCE  in frames; life_core's default unless given
#   VIDEO     a mode of rtl/video_modes.txt, or else:
#   RASTER    front, sync, back and active pixels, then the same in lines
#   SIGNAL    NAME=VALUE for FRAME_RATE, PIXEL_CLOCKS or SYNC_HIGH, unless they are as at 1080p60
# Other arguments go to life_verilate.
function(life_test_core library name)
  cmake_parse_arguments(ARG "NETLIST;NO_TRAILS;XL" "PATIENCE;RULE;VIDEO" "SIZE;RASTER;SIGNAL" ${ARGN})
  if(NOT ARG_PATIENCE)
    set(ARG_PATIENCE 128)
  endif()
  set(RULE 6152)
  if(ARG_RULE)
    set(RULE ${ARG_RULE})
  endif()
  if(NOT ARG_VIDEO)
    set(ARG_VIDEO 1080p60)
  endif()
  if(LIFE_ALL_WAVEFORMS)
    list(APPEND ARG_UNPARSED_ARGUMENTS WAVEFORMS)
  endif()
  if(ARG_XL)
    set(xl 1)
  else()
    set(xl 0)
  endif()
  if(ARG_NO_TRAILS)
    set(TRAILS 0)
  else()
    set(TRAILS 1)
  endif()
  life_core_video(video ${ARG_VIDEO})
  life_set_each(${video} ${ARG_SIGNAL})
  set(names XL WIDTH HEIGHT LANES STAGES PATIENCE
    H_FRONT H_SYNC H_BACK H_ACTIVE V_FRONT V_SYNC V_BACK V_ACTIVE FRAME_RATE PIXEL_CLOCKS SYNC_HIGH
    TRAILS RULE)
  set(values ${xl} ${ARG_SIZE} ${ARG_PATIENCE} ${ARG_RASTER})
  foreach(parameter IN ZIP_LISTS names values)
    if(DEFINED parameter_1)
      set(${parameter_0} ${parameter_1})
    endif()
    list(APPEND parameters ${parameter_0}=${${parameter_0}})
  endforeach()

  if(NOT TARGET ${library})
    add_library(${library} OBJECT)
    target_link_libraries(${library} PUBLIC life_bench life_test_support)
  endif()
  set(design PARAMETERS ${parameters})
  if(ARG_NETLIST)
    life_synthesise(netlist ${name} ${parameters})
    set(design BRIEF SOURCES ${netlist})
  endif()
  add_library(${name}_verilated STATIC)
  life_verilate(${name}_verilated ${ARG_UNPARSED_ARGUMENTS} PREFIX V${name} TOP life_core ${design})
  target_link_libraries(${library} PUBLIC ${name}_verilated)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/core_entry.cpp.in ${name}_entry.cpp @ONLY)
  target_sources(${library} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_entry.cpp)
endfunction()
