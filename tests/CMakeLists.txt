find_package(GTest REQUIRED)
include(GoogleTest)
include(rtl/cores.cmake)

add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(rtl)
add_subdirectory(app)
add_subdirectory(bench)
