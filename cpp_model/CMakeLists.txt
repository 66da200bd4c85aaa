# The fonts and the help are compiled in, so that an installed program needs no files.
foreach(name font_large font_small help_wide help_medium help_narrow)
  cmake_path(SET path NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../art/${name}.txt)
  file(READ ${path} ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
configure_file(src/picture/art_files.hpp.in generated/art_files.hpp @ONLY)

find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

add_library(life_model STATIC
  src/bit_count.cpp
  src/bits.cpp
  src/board.cpp
  src/error.cpp
  src/plane.cpp
  src/plane_builder.cpp
  src/plane_edits.cpp
  src/quote.cpp
  src/soup.cpp
  src/text_cursor.cpp
  src/world.cpp
  src/core/classic_model.cpp
  src/core/controls.cpp
  src/core/core_model.cpp
  src/core/ddr3_board.cpp
  src/core/engine_thread.cpp
  src/core/frame_buffers.cpp
  src/core/fresh_world.cpp
  src/core/front.cpp
  src/core/hardware_board.cpp
  src/core/loader.cpp
  src/core/on_chip_board.cpp
  src/core/pace.cpp
  src/core/pacer.cpp
  src/core/raster.cpp
  src/core/registers.cpp
  src/core/rule_data.cpp
  src/core/schedule.cpp
  src/core/settings.cpp
  src/core/software_board.cpp
  src/core/status.cpp
  src/core/steering.cpp
  src/core/view.cpp
  src/core/waiting_commands.cpp
  src/core/xl_board.cpp
  src/core/xl_passes.cpp
  src/interaction/button_decoder.cpp
  src/interaction/confirmation.cpp
  src/interaction/cursor.cpp
  src/interaction/escaping_ships.cpp
  src/interaction/follower.cpp
  src/interaction/pen.cpp
  src/interaction/shape.cpp
  src/interaction/show.cpp
  src/interaction/subject.cpp
  src/interaction/viewport.cpp
  src/picture/ages.cpp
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
  src/picture/text_box.cpp
  src/picture/theme.cpp
  src/rules/birth_and_survival.cpp
  src/rules/map.cpp
  src/rules/names.cpp
  src/rules/parse.cpp
  src/rules/rule.cpp
  src/rules/shapes.cpp
  src/rules/wolfram.cpp)
# Highway includes it again for every instruction set.
set_source_files_properties(src/bit_count.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(life_model
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE src ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_features(life_model PUBLIC cxx_std_20)
# A library added here is also for packaging/life-config.cmake and packaging/deb.cmake.
target_link_libraries(life_model
  PUBLIC fmt::fmt PRIVATE hwy::hwy TBB::tbb $<BUILD_INTERFACE:life_warnings>)

include(src/files/files.cmake)
include(src/engines/engines.cmake)
include(src/identify/identify.cmake)
