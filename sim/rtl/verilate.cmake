find_package(verilator REQUIRED HINTS $ENV{VERILATOR_ROOT})
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)

add_library(verilator_runtime STATIC)
target_include_directories(verilator_runtime PRIVATE
  ${VERILATOR_ROOT}/include ${VERILATOR_ROOT}/include/vltstd)
target_link_libraries(verilator_runtime PUBLIC ZLIB::ZLIB Threads::Threads)

# Adds a Verilated model of rtl/ to a library.
#   PREFIX, TOP  the C++ class, and the module
#   PARAMETERS   NAME=VALUE for the module
#   UNGATED      every clock runs always, as on the FPGA
#   SOURCES      in place of rtl/files.f
#   SYSTEMC      the class is a SystemC module, without waveforms. The caller links SystemC.
function(life_verilate target)
  cmake_parse_arguments(ARG "UNGATED;SYSTEMC" "PREFIX;TOP" "PARAMETERS;SOURCES" ${ARGN})
  if(NOT ARG_SOURCES)
    life_rtl_sources(ARG_SOURCES)
  endif()
  list(TRANSFORM ARG_PARAMETERS PREPEND -G)
  if(NOT ARG_UNGATED)
    list(APPEND ARG_PARAMETERS -DLIFE_GATE_CLOCKS)
  endif()
  set(flavour TRACE_FST)
  set(level -O2)
  if(ARG_SYSTEMC)
    set(flavour SYSTEMC)
    set(level -O1)
  endif()

  # Warnings are for `make lint`: a newer Verilator's new ones must not stop a user's build.
  verilate(${target} PREFIX ${ARG_PREFIX} TOP_MODULE ${ARG_TOP} SOURCES ${ARG_SOURCES} ${flavour}
    VERILATOR_ARGS ${ARG_PARAMETERS} -O3 --x-assign fast --x-initial unique --unroll-count 256
                   --output-split 0 -Wno-fatal)

  # As system headers, Verilator's are exempt from our warnings.
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
  life_share_runtime(${target})
  life_join_sources(${target} ${ARG_PREFIX} ${level})
endfunction()

# verilate() gives every library its own copy of Verilator's runtime.
function(life_share_runtime target)
  get_target_property(sources ${target} SOURCES)
  set(runtime ${sources})
  list(FILTER runtime INCLUDE REGEX "/include/verilated[^/]*\\.cpp$")
  list(REMOVE_ITEM sources ${runtime})
  set_target_properties(${target} PROPERTIES SOURCES "${sources}")
  target_sources(verilator_runtime PRIVATE ${runtime})
  target_link_libraries(${target} PUBLIC verilator_runtime)
endfunction()

# Compiles a model as two files, since the headers take longer to read than most of Verilator's
# files take to compile. Start-up and waveform code runs for a few clocks, so it is not optimised.
function(life_join_sources target prefix fast_level)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/${prefix}\\.dir/[^/]*\\.cpp$")
  set_property(SOURCE ${sources} PROPERTY HEADER_FILE_ONLY ON)

  set(slow ${sources})
  set(fast ${sources})
  list(FILTER slow INCLUDE REGEX "__(Slow|Syms|Trace[^/]*)\\.cpp$")
  list(REMOVE_ITEM fast ${slow})

  # Much of a clock's time goes on Verilator's short loops over its triggers. Unrolled and inlined
  # they take a quarter less.
  set(slow_options -O0)
  set(fast_options ${fast_level} -fno-tree-vectorize -DVL_INLINE_OPT=inline
    $<$<CXX_COMPILER_ID:GNU>:-fpeel-loops>)
  foreach(part slow fast)
    set(joined ${CMAKE_CURRENT_BINARY_DIR}/${prefix}_${part}.cpp)
    list(TRANSFORM ${part} REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE lines)
    string(CONCAT text ${lines})
    file(CONFIGURE OUTPUT ${joined} CONTENT "${text}" @ONLY)
    set_source_files_properties(${joined} PROPERTIES
      COMPILE_OPTIONS "${${part}_options}" OBJECT_DEPENDS "${${part}}")
    target_sources(${target} PRIVATE ${joined})
  endforeach()
endfunction()

# The files of rtl/files.f, then those of each further folder's files.f.
function(life_rtl_sources result)
  set(all "")
  foreach(folder rtl ${ARGN})
    set(list ${PROJECT_SOURCE_DIR}/${folder}/files.f)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
    file(STRINGS ${list} sources)
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/${folder}/)
    list(APPEND all ${sources})
  endforeach()
  set(${result} ${all} PARENT_SCOPE)
endfunction()
