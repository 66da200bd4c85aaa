set(LIFE_1080P 88 44 148 1920 4 5 36 1080)
option(LIFE_ALL_WAVEFORMS "Let every test's core write a waveform" OFF)

# Adds a life_core to an object library, and enters it in cores.hpp under `name`.
#   XL        with the board in DDR3
#   NETLIST   as Yosys maps it
#   SIZE      width, height, lanes, stages
#   PATIENCE  in frames; life_core's default unless given
#   FRAME_RATE  60 unless given
#   RASTER    front, sync, back and active clocks, then the same in lines
# Other arguments go to life_verilate.
function(life_test_core library name)
  cmake_parse_arguments(ARG "NETLIST;XL" "FRAME_RATE;PATIENCE" "SIZE;RASTER" ${ARGN})
  if(NOT ARG_PATIENCE)
    set(ARG_PATIENCE 128)
  endif()
  if(NOT ARG_FRAME_RATE)
    set(ARG_FRAME_RATE 60)
  endif()
  if(LIFE_ALL_WAVEFORMS)
    list(APPEND ARG_UNPARSED_ARGUMENTS WAVEFORMS)
  endif()
  if(ARG_XL)
    set(xl 1)
  else()
    set(xl 0)
  endif()
  set(names XL WIDTH HEIGHT LANES STAGES PATIENCE FRAME_RATE
    H_FRONT H_SYNC H_BACK H_ACTIVE V_FRONT V_SYNC V_BACK V_ACTIVE)
  set(values ${xl} ${ARG_SIZE} ${ARG_PATIENCE} ${ARG_FRAME_RATE} ${ARG_RASTER})
  foreach(parameter IN ZIP_LISTS names values)
    set(${parameter_0} ${parameter_1})
    list(APPEND parameters ${parameter_0}=${parameter_1})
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
