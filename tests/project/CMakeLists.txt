# What Quartus and the MiSTer firmware would find fault with, and the make targets for the boards.
add_executable(project_tests
  make_mister_test.cpp
  make_rbf_test.cpp
  menu_test.cpp
  pins_test.cpp
  quartus17_test.cpp
  source_lists_test.cpp
  text.cpp
  timing_report_test.cpp
  video_modes_test.cpp
  ../platform/mister/string_parameter.cpp)
target_compile_definitions(project_tests PRIVATE LIFE_ROOT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(project_tests PRIVATE life_test_support GTest::gtest_main life_warnings)
gtest_discover_tests(project_tests)
