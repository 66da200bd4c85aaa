find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

add_executable(file_tests
  samples.cpp
  conversion_test.cpp
  image_test.cpp
  life_text_test.cpp
  macrocell_test.cpp
  unbounded_test.cpp
  wrapping_test.cpp
  writing_test.cpp)
target_link_libraries(file_tests PRIVATE
  life_test_support GTest::gtest_main PNG::PNG ZLIB::ZLIB stb life_warnings)
gtest_discover_tests(file_tests)
