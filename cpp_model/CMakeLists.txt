# The font and the help are compiled in, so that an installed program needs no files.
foreach(name font help)
  cmake_path(SET path NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../art/${name}.txt)
  file(READ ${path} ${name}_file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
configure_file(src/picture/art_files.hpp.in generated/art_files.hpp @ONLY)

find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

add_library(life_model STATIC
  src/bits.cpp
  src/board.cpp
  src/error.cpp
  src/plane.cpp
  src/quote.cpp
  src/soup.cpp
  src/world.cpp
  src/core/boundary.cpp
  src/core/classic_model.cpp
  src/core/controls.cpp
  src/core/core_model.cpp
  src/core/engine_cells.cpp
  src/core/engine_thread.cpp
  src/core/frame.cpp
  src/core/fresh_world.cpp
  src/core/hardware_cells.cpp
  src/core/loader.cpp
  src/core/pace.cpp
  src/core/raster.cpp
  src/core/rule_data.cpp
  src/core/schedule.cpp
  src/core/settings.cpp
  src/core/setup.cpp
  src/core/status.cpp
  src/core/steering.cpp
  src/core/view.cpp
  src/core/waiting_commands.cpp
  src/core/xl_board.cpp
  src/core/xl_frame.cpp
  src/core/xl_passes.cpp
  src/core/xl_pictures.cpp
  src/engines/abilities.cpp
  src/engines/automatic.cpp
  src/engines/block.cpp
  src/engines/block_table.cpp
  src/engines/board_engine.cpp
  src/engines/counting.cpp
  src/engines/decision_diagram.cpp
  src/engines/engine.cpp
  src/engines/patch.cpp
  src/engines/reference.cpp
  src/engines/simd.cpp
  src/engines/sparse.cpp
  src/engines/tile_step.cpp
  src/engines/tile_world.cpp
  src/engines/tiles.cpp
  src/engines/workers.cpp
  src/files/cell_sink.cpp
  src/files/checked_pattern.cpp
  src/files/comments.cpp
  src/files/content.cpp
  src/files/format_names.cpp
  src/files/gzip.cpp
  src/files/images.cpp
  src/files/life_text.cpp
  src/files/macrocell.cpp
  src/files/mem.cpp
  src/files/other_formats.cpp
  src/files/placement.cpp
  src/files/plaintext.cpp
  src/files/png_reader.cpp
  src/files/png_writer.cpp
  src/files/preamble.cpp
  src/files/rle_cells.cpp
  src/files/sheet.cpp
  src/files/text_cursor.cpp
  src/files/text_header.cpp
  src/files/text_writers.cpp
  src/files/write_pattern.cpp
  src/interaction/camera.cpp
  src/interaction/cursor.cpp
  src/interaction/guard.cpp
  src/interaction/panel.cpp
  src/interaction/pen.cpp
  src/interaction/shape.cpp
  src/interaction/show.cpp
  src/picture/art.cpp
  src/picture/cell_line.cpp
  src/picture/cell_painter.cpp
  src/picture/cursor_painter.cpp
  src/picture/font.cpp
  src/picture/help.cpp
  src/picture/lit_map.cpp
  src/picture/shade_map.cpp
  src/picture/shade_painter.cpp
  src/picture/status_line.cpp
  src/picture/text_panel.cpp
  src/picture/theme.cpp
  src/rules/birth_and_survival.cpp
  src/rules/map.cpp
  src/rules/names.cpp
  src/rules/parse.cpp
  src/rules/rule.cpp
  src/rules/shapes.cpp)
target_include_directories(life_model
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE src ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_features(life_model PUBLIC cxx_std_20)
# A library added here is also for packaging/life-config.cmake and packaging/deb.cmake.
target_link_libraries(life_model
  PUBLIC fmt::fmt PRIVATE hwy::hwy TBB::tbb $<BUILD_INTERFACE:life_warnings>)
# For pattern files that are packed or are pictures. stb has no CMake package.
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
target_link_libraries(life_model PRIVATE ZLIB::ZLIB PNG::PNG stb)
# Highway includes each of these again for every instruction set.
set_source_files_properties(src/engines/counting.cpp src/engines/patch.cpp src/engines/tile_step.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The kernels keep vectors in structs, which those of no fixed size cannot be. SSSE3 is too rare.
target_compile_definitions(life_model PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

if(LIFE_INSTRUMENT STREQUAL thread)
  set_source_files_properties(src/engines/workers.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(life_model PRIVATE ../tests/engines/plain_workers.cpp)
endif()

include(src/engines/gpu/gpu.cmake)
