find_package(verilator REQUIRED HINTS $ENV{VERILATOR_ROOT})
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)

# Adds a Verilated model of rtl/ to a library.
#   PREFIX, TOP  the C++ class, and the module
#   PARAMETERS   NAME=VALUE for the module
#   UNGATED      every clock runs always, as on the FPGA
#   SOURCES      in place of rtl/files.f
function(life_verilate target)
  cmake_parse_arguments(ARG "UNGATED" "PREFIX;TOP" "PARAMETERS;SOURCES" ${ARGN})
  if(NOT ARG_SOURCES)
    life_rtl_sources(ARG_SOURCES)
  endif()
  list(TRANSFORM ARG_PARAMETERS PREPEND -G)
  if(NOT ARG_UNGATED)
    list(APPEND ARG_PARAMETERS -DLIFE_GATE_CLOCKS)
  endif()

  # Warnings are for `make lint`: a newer Verilator's new ones must not stop a user's build.
  verilate(${target} PREFIX ${ARG_PREFIX} TOP_MODULE ${ARG_TOP} SOURCES ${ARG_SOURCES} TRACE_FST
    OPT_SLOW -O0
    VERILATOR_ARGS ${ARG_PARAMETERS} -O3 --x-assign fast --x-initial unique --unroll-count 256
                   --output-split 0 -Wno-fatal)

  # As system headers, Verilator's are exempt from our warnings.
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
  target_link_libraries(${target} PUBLIC ZLIB::ZLIB Threads::Threads)
endfunction()

function(life_rtl_sources result)
  set(list ${PROJECT_SOURCE_DIR}/rtl/files.f)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
  file(STRINGS ${list} sources)
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/rtl/)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()
