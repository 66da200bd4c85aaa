find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

add_executable(file_tests
  samples.cpp
  conversion_test.cpp
  image_test.cpp
  life_text_test.cpp
  macrocell_test.cpp
  unbounded_test.cpp
  waveform_test.cpp
  wrapping_test.cpp
  writing_test.cpp)
target_link_libraries(file_tests PRIVATE
  life_output life_test_support GTest::gtest_main PNG::PNG ZLIB::ZLIB stb life_warnings)
target_compile_definitions(file_tests PRIVATE LIFE_WAVEFORM="${CMAKE_CURRENT_SOURCE_DIR}/whole.fst")
gtest_discover_tests(file_tests)
