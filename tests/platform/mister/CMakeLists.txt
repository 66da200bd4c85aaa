# As at full size, the board is a little larger than the picture and has an odd height. Its longest
# saves take three of the design's 4 KiB writes.
set(small_raster 4 6 8 96 4 5 36 48)
life_platform_design(small_mister FOLDER mister TOP life_mister
  SIZE 120 75 20 4 RASTER ${small_raster})
life_platform_design(ungated_mister FOLDER mister TOP life_mister UNGATED
  SIZE 120 75 20 8
  RASTER 1 1 4 32 4 5 36 48 PARAMETERS FRAME_RATE=30 PIXEL_CLOCKS=3 ASPECT_X=2 ASPECT_Y=3)
life_platform_design(real_mister FOLDER mister TOP life_mister
  SIZE 2200 1125 200 16)
life_platform_design(xl_mister FOLDER mister TOP life_mister XL
  SIZE 128 75 64 4 RASTER ${small_raster})

add_library(mister_surroundings OBJECT
  ddram.cpp firmware.cpp hps_io.cpp menu_string.cpp mister.cpp pattern_files.cpp string_parameter.cpp)
target_compile_definitions(mister_surroundings PUBLIC
  LIFE_MENU_SOURCE="${PROJECT_SOURCE_DIR}/mister/rtl/life_menu.sv")
target_link_libraries(mister_surroundings PUBLIC life_platform small_mister PRIVATE life_warnings)

add_library(mister_test_code OBJECT
  download_test.cpp failed_save_test.cpp guard_test.cpp keys_test.cpp menu_test.cpp mouse_test.cpp
  pad_test.cpp save_test.cpp screen_test.cpp)
target_link_libraries(mister_test_code PUBLIC mister_surroundings PRIVATE life_warnings)

add_executable(mister_tests builds_test.cpp xl_test.cpp)
target_link_libraries(mister_tests PRIVATE mister_surroundings mister_test_code
  life_platform small_mister ungated_mister real_mister xl_mister life_warnings)
gtest_discover_tests(mister_tests DISCOVERY_TIMEOUT 60)
