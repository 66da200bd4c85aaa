find_package(verilator REQUIRED HINTS $ENV{VERILATOR_ROOT})
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(FST REQUIRED IMPORTED_TARGET zlib liblz4)

set(runtime verilated.cpp verilated_dpi.cpp verilated_fst_c.cpp verilated_threads.cpp
  ${LIFE_VERILATOR_COUNTERS})
list(TRANSFORM runtime PREPEND ${VERILATOR_ROOT}/include/)
add_library(verilator_runtime STATIC ${runtime})
set_target_properties(verilator_runtime PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(verilator_runtime PRIVATE -O1 ${LIFE_UNINSTRUMENTED})
target_include_directories(verilator_runtime SYSTEM PUBLIC
  ${VERILATOR_ROOT}/include ${VERILATOR_ROOT}/include/vltstd)
target_link_libraries(verilator_runtime PUBLIC PkgConfig::FST Threads::Threads)
# A current Verilator asks whether its atomics are lock-free, which clang leaves to libatomic.
target_link_libraries(verilator_runtime PUBLIC
  $<$<AND:$<PLATFORM_ID:Linux>,$<CXX_COMPILER_ID:Clang>>:atomic>)

# Runs Verilator for every model that is not SPARE, and compiles nothing.
add_custom_target(verilated_sources)

# Adds a Verilated model of rtl/ to a library.
#   PREFIX, TOP  the C++ class, and the module
#   PARAMETERS   NAME=VALUE for the module
#   UNGATED      every clock runs always, as on the FPGA
#   SOURCES      in place of rtl/files.f
#   WAVEFORMS    it can write an FST file, which adds a third to the time that it takes to build
#   SYSTEMC      the class is a SystemC module. The caller links SystemC.
#   BRIEF        it runs for fewer seconds than it would take to optimise fully
#   SPARE        it is built only for a target that asks for it
#
# Verilator's own verilate() runs while CMake configures: on one core, and for unwanted models too.
function(life_verilate target)
  cmake_parse_arguments(ARG "UNGATED;WAVEFORMS;SYSTEMC;BRIEF;SPARE" "PREFIX;TOP" "PARAMETERS;SOURCES" ${ARGN})
  set(one_clock OFF)
  if(NOT ARG_SOURCES)
    if(ARG_TOP STREQUAL life_core AND NOT ARG_UNGATED AND verilator_VERSION VERSION_EQUAL 5.006)
      set(one_clock ON)
    endif()
    life_rtl_sources(ARG_SOURCES)
  endif()
  if(LIFE_GRADING)
    set(ARG_BRIEF ON)
    set(ARG_WAVEFORMS OFF)
  endif()
  list(TRANSFORM ARG_PARAMETERS PREPEND -G)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}/${ARG_PREFIX})

  # Warnings are for `make lint`: a newer Verilator's new ones must not stop a user's build.
  add_custom_command(OUTPUT ${folder}/fast.cpp ${folder}/slow.cpp ${folder}/${ARG_PREFIX}.h
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}/parts
    COMMAND ${CMAKE_COMMAND} -E env VERILATOR_ROOT=${VERILATOR_ROOT} ${VERILATOR_BIN}
      $<IF:$<BOOL:${ARG_SYSTEMC}>,--sc,--cc> $<$<BOOL:${ARG_WAVEFORMS}>:--trace-fst> --trace-structs
      $<$<NOT:$<BOOL:${ARG_UNGATED}>>:-DLIFE_GATE_CLOCKS> ${ARG_PARAMETERS}
      --prefix ${ARG_PREFIX} --top-module ${ARG_TOP} --Mdir ${folder}/parts -O3 --x-assign fast
      --x-initial unique --unroll-count 256 --output-split 0 -Wno-fatal -Werror-IMPLICIT
      --assert -DLIFE_ASSERT ${LIFE_VERILATOR_INSTRUMENTS}
      ${ARG_SOURCES}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DPREFIX=${ARG_PREFIX} -DONE_CLOCK=${one_clock}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/join.cmake
    DEPENDS ${ARG_SOURCES} ${VERILATOR_BIN} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/join.cmake
      ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/one_clock.cpp.in
    COMMENT "Verilating ${ARG_TOP} as ${ARG_PREFIX}" VERBATIM COMMAND_EXPAND_LISTS)
  add_custom_target(${target}_${ARG_PREFIX} DEPENDS ${folder}/${ARG_PREFIX}.h)
  set_target_properties(${target} PROPERTIES VERILATED_PARTS ${folder}/parts)
  add_dependencies(${target} ${target}_${ARG_PREFIX})
  if(ARG_SPARE)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  else()
    add_dependencies(verilated_sources ${target}_${ARG_PREFIX})
  endif()

  # Much of a clock's time goes on Verilator's short loops over its triggers. Unrolled and inlined
  # they take a quarter less.
  set(fast_options $<IF:$<BOOL:${ARG_BRIEF}>,-O1,-O2> -fno-tree-vectorize -DVL_INLINE_OPT=inline
    $<$<CXX_COMPILER_ID:GNU>:-fpeel-loops>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT ARG_BRIEF)
    # Most conditions hold for a whole line, so a branch costs less than working out both sides.
    list(APPEND fast_options -fno-if-conversion -fno-if-conversion2 -ftree-slp-vectorize)
  endif()
  set_source_files_properties(${folder}/fast.cpp PROPERTIES COMPILE_OPTIONS "${fast_options};${LIFE_MODEL_INSTRUMENTS}")
  set_source_files_properties(${folder}/slow.cpp PROPERTIES COMPILE_OPTIONS "-O0;${LIFE_MODEL_INSTRUMENTS}")
  target_sources(${target} PRIVATE ${folder}/fast.cpp ${folder}/slow.cpp)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  # As system headers, Verilator's are exempt from our warnings.
  target_include_directories(${target} SYSTEM PUBLIC ${folder})
  target_link_libraries(${target} PUBLIC verilator_runtime)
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
