add_executable(model_tests
  board_choice_test.cpp
  board_test.cpp
  core_buttons_test.cpp
  core_commands_test.cpp
  core_jobs_test.cpp
  core_pen_test.cpp
  core_picture_test.cpp
  core_show_test.cpp
  core_text_test.cpp
  core_view_test.cpp
  examples_test.cpp
  mem_test.cpp
  pixel_oracle.cpp
  plaintext_test.cpp
  real_files_test.cpp
  reference_engine_test.cpp
  rle_test.cpp
  rule_families_test.cpp
  rule_test.cpp
  soup_test.cpp
  timing_test.cpp
  writers_test.cpp)
target_link_libraries(model_tests PRIVATE life_test_support GTest::gtest_main life_warnings)
target_compile_definitions(model_tests PRIVATE
  LIFE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LIFE_EXAMPLES_DIR="${PROJECT_SOURCE_DIR}/examples")
gtest_discover_tests(model_tests)
