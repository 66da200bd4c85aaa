add_executable(model_tests
  board_choice_test.cpp
  board_test.cpp
  core_commands_test.cpp
  core_jobs_test.cpp
  core_picture_test.cpp
  mem_test.cpp
  real_files_test.cpp
  reference_engine_test.cpp
  rle_test.cpp
  rule_test.cpp
  soup_test.cpp
  timing_test.cpp
  writers_test.cpp)
target_link_libraries(model_tests PRIVATE life_test_support GTest::gtest_main life_warnings)
gtest_discover_tests(model_tests)
