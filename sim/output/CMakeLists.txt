find_package(GIF 5.1 REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

add_library(life_output STATIC
  atomic_file.cpp fst.cpp gif.cpp new_file.cpp pattern_file.cpp picture_patch.cpp png.cpp text.cpp)
target_include_directories(life_output PUBLIC ..)
target_link_libraries(life_output
  PUBLIC life_model PRIVATE GIF::GIF PNG::PNG ZLIB::ZLIB fmt::fmt life_warnings)
