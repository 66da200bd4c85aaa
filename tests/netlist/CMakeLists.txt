# For `make netlist`.
option(LIFE_NETLIST "Build the tests that need Yosys and Icarus" OFF)

# Known to every build of the tests, so that it is linted.
add_library(netlist_test_code OBJECT EXCLUDE_FROM_ALL
  icarus_core.cpp icarus_test.cpp netlist_test.cpp tour.cpp)
target_compile_definitions(netlist_test_code PRIVATE LIFE_RTL_DIR="${PROJECT_SOURCE_DIR}/rtl")
target_link_libraries(netlist_test_code
  PUBLIC ungated_verilated life_bench life_test_support PRIVATE life_warnings)
if(NOT LIFE_NETLIST)
  return()
endif()

include(synthesise.cmake)
set(raster RASTER 4 6 8 64 3 2 27 40)
life_test_core(netlist_cores gates NETLIST SIZE 40 24 10 5 PATIENCE 2 ${raster})
life_test_core(netlist_cores xl_gates NETLIST XL SIZE 64 9 64 3 PATIENCE 2 ${raster})

add_executable(netlist_tests)
target_link_libraries(netlist_tests PRIVATE
  netlist_test_code netlist_cores rtl_test_support GTest::gtest_main)
gtest_discover_tests(netlist_tests)
