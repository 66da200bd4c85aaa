find_package(hwy REQUIRED)

add_executable(engine_tests
  automatic_test.cpp
  contest_test.cpp
  golly_test.cpp
  hashlife_test.cpp
  identify_golly_test.cpp
  identify_test.cpp
  plane_history.cpp
  plane_test.cpp
  property.cpp
  property_test.cpp
  sparse_test.cpp)
# Some tests count the tiles, which only the library's own headers show.
target_include_directories(engine_tests PRIVATE ${PROJECT_SOURCE_DIR}/cpp_model/src)
target_compile_definitions(engine_tests PRIVATE $<TARGET_PROPERTY:life_model,COMPILE_DEFINITIONS>)
target_link_libraries(engine_tests PRIVATE
  life_test_support hwy::hwy GTest::gmock GTest::gtest_main life_warnings)
gtest_discover_tests(engine_tests)

# With the engine built, a missing driver fails its tests. They never skip.
if(LIFE_GPU)
  target_sources(engine_tests PRIVATE gpu_test.cpp)
  target_compile_definitions(engine_tests PRIVATE
    LIFE_TEST_GPU LIFE_BINARY_DIR="${CMAKE_CURRENT_BINARY_DIR}")
else()
  target_sources(engine_tests PRIVATE gpu_absent_test.cpp)
endif()
