find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(rtl)
add_subdirectory(app)
