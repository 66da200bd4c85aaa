find_path(SYSTEMC_INCLUDE_DIR systemc.h REQUIRED HINTS ENV SYSTEMC_INCLUDE)
find_library(SYSTEMC_LIBRARY systemc REQUIRED HINTS ENV SYSTEMC_LIBDIR)
add_library(life_systemc INTERFACE)
target_include_directories(life_systemc SYSTEM INTERFACE ${SYSTEMC_INCLUDE_DIR})
target_link_libraries(life_systemc INTERFACE ${SYSTEMC_LIBRARY})
# The library is built as C++17, and links only with code that says the same.
target_compile_definitions(life_systemc INTERFACE SC_CPLUSPLUS=201703L)

# A test program links this, which holds its main(), and the libraries of its designs.
add_library(life_platform OBJECT core_probe.cpp main.cpp video_monitor.cpp)
target_link_libraries(life_platform
  PUBLIC life_bench life_test_support life_systemc verilator_runtime PRIVATE life_warnings)

# Makes the library `name`: a board's design as the SystemC module V<name>, with life_probe in its
# core. Its header <name>.hpp also defines life::test::<name>_geometry.
#   FOLDER        holds the board's files.f
#   XL            with the board in DDR3
#   SIZE          width, height, lanes, stages
#   RASTER        front, sync, back and active pixels, then the same in lines; 1080p unless given
#   PATIENCE      in frames; by default the core's own
#   PARAMETERS    any others, as NAME=VALUE
#   TOP, UNGATED  as for life_verilate
function(life_platform_design name)
  cmake_parse_arguments(ARG "UNGATED;XL" "FOLDER;PATIENCE;TOP" "SIZE;RASTER;PARAMETERS" ${ARGN})
  set(names WIDTH HEIGHT LANES STAGES H_FRONT H_SYNC H_BACK H_ACTIVE V_FRONT V_SYNC V_BACK V_ACTIVE)
  set(values ${ARG_SIZE} ${ARG_RASTER})
  foreach(parameter IN ZIP_LISTS names values)
    if(DEFINED parameter_1)
      list(APPEND ARG_PARAMETERS ${parameter_0}=${parameter_1})
    endif()
  endforeach()
  life_core_video(video 1080p60)
  life_set_each(${video} RULE=6152 ${ARG_PARAMETERS})
  if(ARG_PATIENCE)
    list(APPEND ARG_PARAMETERS PATIENCE=${ARG_PATIENCE})
  else()
    set(ARG_PATIENCE "Geometry{.raster = {.frame_rate = ${FRAME_RATE}}}.patience")
  endif()
  set(xl false)
  if(ARG_XL)
    set(xl true)
    list(APPEND ARG_PARAMETERS XL=1)
  endif()
  if(ARG_UNGATED)
    set(ungated UNGATED)
  endif()

  life_rtl_sources(sources ${ARG_FOLDER})
  add_library(${name} STATIC)
  life_verilate(${name} SYSTEMC BRIEF ${ungated} PREFIX V${name} TOP ${ARG_TOP}
    PARAMETERS ${ARG_PARAMETERS} SOURCES ${sources} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/life_probe.sv)
  target_link_libraries(${name} PUBLIC life_systemc)

  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/design.hpp.in designs/${name}.hpp @ONLY)
  target_include_directories(${name} SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/designs)
endfunction()
