find_package(GTest REQUIRED)
include(GoogleTest)
include(rtl/cores.cmake)

# Test code takes far longer to optimise than to run.
target_compile_options(GTest::gtest INTERFACE -Og)

add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(files)
add_subdirectory(engines)
add_subdirectory(rtl)
add_subdirectory(fuzz)
add_subdirectory(netlist)
add_subdirectory(platform)
add_subdirectory(project)
add_subdirectory(packaging)
add_subdirectory(app)
add_subdirectory(bench)
add_test(NAME Synth.EstimateAndLimits COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/synth/checks_test.py)
add_test(NAME Wave.AgreesWithItsLayoutAndPage
  COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/project/wave_test.py)
add_test(NAME Settings.KeepWhatWasReleased
  COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/generate/description_test.py)
if(LIFE_GRADING)
  add_subdirectory(grading)
endif()
