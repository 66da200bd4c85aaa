find_package(GTest REQUIRED)
include(GoogleTest)
include(rtl/cores.cmake)

# Test code takes far longer to optimise than to run.
target_compile_options(GTest::gtest INTERFACE -Og)

add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(engines)
add_subdirectory(rtl)
add_subdirectory(platform)
add_subdirectory(project)
add_subdirectory(packaging)
add_subdirectory(app)
add_subdirectory(bench)
