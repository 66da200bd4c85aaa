add_executable(model_tests
  reference_engine_test.cpp)
target_link_libraries(model_tests PRIVATE life_test_support GTest::gtest_main life_warnings)
gtest_discover_tests(model_tests)
