add_library(loaders_verilated STATIC)
life_rtl_sources(sources)
list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/loader_pins.sv)
life_verilate(loaders_verilated BRIEF PREFIX Vchip_loader TOP loader_pins PARAMETERS LANES=10
  SOURCES ${sources})
life_verilate(loaders_verilated BRIEF PREFIX Vxl_loader TOP loader_pins PARAMETERS XL=1 LANES=64
  SOURCES ${sources})

add_library(fuzz_targets STATIC loader.cpp readers.cpp)
target_include_directories(fuzz_targets
  PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/cpp_model/src ${PROJECT_SOURCE_DIR}/sim)
target_link_libraries(fuzz_targets PUBLIC life_model PRIVATE loaders_verilated life_warnings)

add_executable(fuzz_tests corpus_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets life_test_support GTest::gtest_main life_warnings)
gtest_discover_tests(fuzz_tests NO_PRETTY_VALUES)

# Compiled in every build, so that it is linted.
add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC fuzz_targets PRIVATE life_warnings)
if(LIFE_INSTRUMENT STREQUAL fuzz)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
endif()
