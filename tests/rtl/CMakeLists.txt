# Each geometry is here for the corner of the RTL that it reaches.
set(tiny_raster 4 6 8 64 3 2 27 40)
# The two sides of the halo fill its word exactly; three taps.
life_test_core(quick_core quick WAVEFORMS SIZE 40 24 10 5 PATIENCE 2 RASTER ${tiny_raster})
# One cell a clock, the shortest line that can fetch a row, a pen that fills blanking, and no trails.
life_test_core(small_cores serial NO_TRAILS SIZE 16 12 1 1 PATIENCE 3 RASTER 2 3 11 64 1 1 17 40)
# A halo of several words, an odd number of lanes, four taps, an odd picture width, three clocks
# a pixel, and negative syncs.
life_test_core(small_cores deep SIZE 21 19 7 18 PATIENCE 2 RASTER 2 1 3 25 2 3 45 30
  SIGNAL PIXEL_CLOCKS=3 SYNC_HIGH=0)
# A row is a single word; an odd picture height; 30 frames a second.
life_test_core(small_cores one_word SIZE 31 20 31 3 PATIENCE 3 RASTER 3 5 8 40 2 2 30 45
  SIGNAL FRAME_RATE=30)
# Wide words, a board larger than the picture, and a soup that takes several frames.
life_test_core(small_cores wide SIZE 256 40 128 4 PATIENCE 2 RASTER ${tiny_raster})
# Five RAM banks, one pass in blanking, and room for the status line and the help page's width.
life_test_core(small_cores banks SIZE 128 130 2 1 PATIENCE 4 RASTER 4 6 6 960 1 2 10 56)
# The longest rows that go in pairs, a pass that fills its slot, and stages for Day and Night.
life_test_core(small_cores day_and_night RULE 242120 SIZE 120 9 8 2 PATIENCE 2 RASTER 4 6 8 388 3 2 7 40)
life_test_core(small_cores ungated UNGATED SIZE 40 24 10 5 PATIENCE 2 RASTER ${tiny_raster})
# Three words in a line of the picture, the last only in part.
life_test_core(xl_cores xl XL SIZE 128 24 64 16 PATIENCE 2 RASTER 4 6 8 150 2 2 5 30)
# One word in a line, the shortest blanking, an odd picture height, two taps, 30 frames a second, and
# two clocks a pixel.
life_test_core(xl_cores xl_ungated XL UNGATED SIZE 64 9 64 3 PATIENCE 3 RASTER 1 2 5 64 1 1 7 41
  SIGNAL FRAME_RATE=30 PIXEL_CLOCKS=2)
# The default core in each mode with a raster of its own.
foreach(mode 720p60 480p60 240p60)
  life_test_core(mode_cores in_${mode} BRIEF SIZE 2200 1125 200 16 VIDEO ${mode})
endforeach()
# The most stages that the README recommends for the bare board.
life_test_core(fastest_core fastest BRIEF NO_TRAILS SIZE 2200 1125 200 43)
life_test_core(ungated_core full_ungated UNGATED BRIEF SIZE 2200 1125 200 16)

add_library(rtl_test_support OBJECT
  checked_core.cpp gestures.cpp input_log.cpp random_commands.cpp random_files.cpp rule_texts.cpp
  sequence.cpp)
target_link_libraries(rtl_test_support PUBLIC life_bench life_test_support PRIVATE fmt::fmt life_warnings)
target_compile_definitions(rtl_test_support PUBLIC LIFE_BUILD_DIR="${PROJECT_BINARY_DIR}")

add_library(random_tests OBJECT goals.cpp random_controls_test.cpp transition.cpp)
target_link_libraries(random_tests PUBLIC life_bench life_test_support PRIVATE life_warnings)

set(common rtl_test_support life_bench life_test_support GTest::gmock GTest::gtest_main life_warnings)

add_executable(quick_tests)
target_link_libraries(quick_tests PRIVATE random_tests quick_core ${common})

add_library(directed_tests OBJECT loader_test.cpp rules_test.cpp schedule_test.cpp show_test.cpp
  text_test.cpp)
target_link_libraries(directed_tests PUBLIC life_bench life_test_support PRIVATE life_warnings)
add_executable(small_tests)
target_link_libraries(small_tests PRIVATE directed_tests random_tests quick_core small_cores ${common})
gtest_discover_tests(small_tests DISCOVERY_TIMEOUT 60)

add_library(xl_test_code OBJECT ddr3_test.cpp xl_loader_test.cpp xl_random_test.cpp xl_test.cpp)
target_link_libraries(xl_test_code PUBLIC life_bench life_test_support PRIVATE life_warnings)
add_executable(xl_tests)
target_link_libraries(xl_tests PRIVATE xl_test_code xl_cores ${common})
gtest_discover_tests(xl_tests)

add_library(mode_test_code OBJECT video_modes_test.cpp)
target_link_libraries(mode_test_code PUBLIC life_bench life_test_support PRIVATE life_warnings)
add_executable(mode_tests built_mode.cpp)
target_link_libraries(mode_tests PRIVATE mode_test_code mode_cores life_rtl ${common})
gtest_discover_tests(mode_tests DISCOVERY_TIMEOUT 60)

set(LIFE_TEXT_ROMS font_large font_small help_wide help_medium help_narrow CACHE INTERNAL "")
foreach(rom ${LIFE_TEXT_ROMS})
  add_library(${rom}_verilated STATIC)
  life_verilate(${rom}_verilated BRIEF PREFIX V${rom} TOP life_${rom})
  list(APPEND roms ${rom}_verilated)
endforeach()
add_library(text_rom_tests OBJECT text_roms_test.cpp)
target_include_directories(text_rom_tests PRIVATE ${PROJECT_SOURCE_DIR}/cpp_model/src)
target_link_libraries(text_rom_tests
  PUBLIC ${roms} life_bench life_test_support PRIVATE life_warnings)

add_library(wrap_verilated STATIC)
life_verilate(wrap_verilated BRIEF PREFIX Vwrap TOP life_wrap PARAMETERS SIZE=9000)
add_library(modulo_verilated STATIC)
life_verilate(modulo_verilated BRIEF PREFIX Vmodulo TOP life_modulo)
add_library(wrap_test_code OBJECT wrap_test.cpp)
target_link_libraries(wrap_test_code
  PUBLIC wrap_verilated modulo_verilated life_bench life_test_support PRIVATE life_warnings)

add_executable(full_size_tests classic_test.cpp full_size_test.cpp golly_sweep_test.cpp
  golly_test.cpp xl_full_size_test.cpp)
target_link_libraries(full_size_tests PRIVATE text_rom_tests wrap_test_code life_rtl fastest_core ungated_core
  ${common})
gtest_discover_tests(full_size_tests PROPERTIES LABELS default-size DISCOVERY_TIMEOUT 60)

# `life`, around a core whose fixed stages let a cell with three full columns live.
set(stage ${PROJECT_SOURCE_DIR}/rtl/engine/life_next_row.sv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stage})
file(READ ${stage} text)
string(REPLACE " | need_odd_q & need_many_q" "" text "${text}")
file(CONFIGURE OUTPUT faulty_stage.sv CONTENT "${text}" @ONLY)
life_rtl_sources(sources)
list(REMOVE_ITEM sources ${stage})
life_rtl_library(faulty_rtl ${LIFE_VIDEO} 64 48 16 4 BRIEF
  SOURCES ${sources} ${CMAKE_CURRENT_BINARY_DIR}/faulty_stage.sv)
add_executable(faulty_life ${PROJECT_SOURCE_DIR}/sim/app/main.cpp)
target_link_libraries(faulty_life PRIVATE life_app faulty_rtl)

add_library(unclocked_verilated STATIC)
life_verilate(unclocked_verilated PREFIX Vunclocked TOP unclocked_model
  SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/unclocked_model.sv)

add_executable(tool_tests parameters_test.cpp planted_fault_test.cpp unclocked_model_test.cpp)
add_dependencies(tool_tests faulty_life)
target_compile_definitions(tool_tests PRIVATE
  FAULTY_LIFE="$<TARGET_FILE:faulty_life>" LIFE_RTL_DIR="${PROJECT_SOURCE_DIR}/rtl")
target_link_libraries(tool_tests PRIVATE
  life_output life_test_support unclocked_verilated GTest::gmock GTest::gtest_main life_warnings)
gtest_discover_tests(tool_tests)
