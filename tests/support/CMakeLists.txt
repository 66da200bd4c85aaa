add_library(life_test_support STATIC
  bgolly.cpp
  boards.cpp
  cases.cpp
  disk.cpp
  patterns.cpp
  process.cpp)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH tests_dir)
target_include_directories(life_test_support PUBLIC ${tests_dir})
target_compile_definitions(life_test_support PRIVATE LIFE_TESTS_DIR="${tests_dir}")
target_link_libraries(life_test_support PUBLIC life_model GTest::gtest PRIVATE life_warnings)
