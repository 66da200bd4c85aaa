# Ten clocks a UART bit. A frame is 5.1 ms, or 59 bytes, and the queue takes 112.
life_platform_design(small_de10_nano FOLDER quartus TOP life_de10_nano
  SIZE 40 24 10 4 RASTER 4 6 8 64 3 2 27 40 PATIENCE 8
  PARAMETERS CLOCK_HZ=1152000 UART_QUEUE_BITS=7)
life_platform_design(half_rate_de10_nano FOLDER quartus TOP life_de10_nano
  SIZE 16 16 8 1 RASTER 4 6 8 64 3 2 27 40
  PARAMETERS FRAME_RATE=30 CLOCK_HZ=2304000 SYNC_HIGH=0 ASPECT_X=4 ASPECT_Y=3 VIC=1 RULE=6216)
# Waits take a tenth of their time, or they alone would be forty million clocks.
life_platform_design(real_de10_nano FOLDER quartus TOP life_de10_nano
  SIZE 2200 1125 200 8 PARAMETERS MILLISECOND_CLOCKS=14850)

add_library(de10_nano_test_code OBJECT controls_test.cpp hdmi_test.cpp show_test.cpp uart_test.cpp)
target_link_libraries(de10_nano_test_code PUBLIC life_platform small_de10_nano PRIVATE life_warnings)

add_executable(de10_nano_tests half_rate_test.cpp real_size_test.cpp)
target_link_libraries(de10_nano_tests PRIVATE
  de10_nano_test_code life_platform small_de10_nano half_rate_de10_nano real_de10_nano
  life_warnings)
gtest_discover_tests(de10_nano_tests DISCOVERY_TIMEOUT 60)
