add_library(life_model STATIC
  src/board.cpp
  src/error.cpp
  src/quote.cpp
  src/rule.cpp
  src/soup.cpp
  src/core/boundary.cpp
  src/core/classic_model.cpp
  src/core/controls.cpp
  src/core/core_model.cpp
  src/core/loader.cpp
  src/core/raster.cpp
  src/core/renderer.cpp
  src/core/schedule.cpp
  src/core/waiting_commands.cpp
  src/engines/reference.cpp
  src/files/board_choice.cpp
  src/files/mem.cpp
  src/files/other_formats.cpp
  src/files/placement.cpp
  src/files/read_pattern.cpp
  src/files/rle_cells.cpp
  src/files/rle_header.cpp
  src/files/text_cursor.cpp
  src/files/writers.cpp)
target_include_directories(life_model PUBLIC include PRIVATE src)
target_link_libraries(life_model PUBLIC fmt::fmt PRIVATE life_warnings)
