find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)

add_executable(app_tests
  life_test.cpp
  played.cpp
  clip_test.cpp
  defaults_test.cpp
  engines_test.cpp
  file_commands_test.cpp
  gamepad_test.cpp
  gif_test.cpp
  golly_patterns_test.cpp
  hand_test.cpp
  handover_test.cpp
  identify_test.cpp
  input_queue_test.cpp
  opening_test.cpp
  output_test.cpp
  overlay_test.cpp
  picture_options_test.cpp
  player_engines_test.cpp
  player_test.cpp
  record_test.cpp
  refusal_test.cpp
  rewind_test.cpp
  rtl_test.cpp
  run_test.cpp
  saving_test.cpp
  vast_test.cpp
  viewer_test.cpp
  window_soak_test.cpp
  window_test.cpp
  write_failure_test.cpp
  xl_test.cpp)
# Not every Verilator comes with the library that reads waveforms.
if(EXISTS ${VERILATOR_ROOT}/include/gtkwave/fstapi.h)
  target_sources(app_tests PRIVATE trace_test.cpp)
endif()
add_dependencies(app_tests life)
target_compile_definitions(app_tests PRIVATE LIFE_PROGRAM="$<TARGET_FILE:life>")
target_link_libraries(app_tests PRIVATE
  life_app life_rtl life_test_support
  GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json PNG::PNG stb life_warnings)
gtest_discover_tests(app_tests)
