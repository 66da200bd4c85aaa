target_sources(life_model PRIVATE
  src/files/cell_sink.cpp
  src/files/checked_pattern.cpp
  src/files/comments.cpp
  src/files/content.cpp
  src/files/formats.cpp
  src/files/gzip.cpp
  src/files/images.cpp
  src/files/life_text.cpp
  src/files/macrocell.cpp
  src/files/mem.cpp
  src/files/metadata.cpp
  src/files/other_formats.cpp
  src/files/pattern_view.cpp
  src/files/placement.cpp
  src/files/plaintext.cpp
  src/files/png.cpp
  src/files/rle.cpp
  src/files/rle_cells.cpp
  src/files/text_header.cpp
  src/files/write_pattern.cpp)
# For pattern files that are packed or are pictures. stb has no CMake package.
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
target_link_libraries(life_model PRIVATE ZLIB::ZLIB PNG::PNG stb)
