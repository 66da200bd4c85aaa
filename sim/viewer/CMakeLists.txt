find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_gfx)

add_library(life_viewer STATIC
  controls.cpp keys.cpp overlay.cpp player.cpp shrink.cpp viewer.cpp window.cpp)
target_link_libraries(life_viewer
  PUBLIC life_machine
  PRIVATE life_output PkgConfig::SDL Threads::Threads fmt::fmt life_warnings)

# It reads every pixel of every frame, and GCC vectorises its loops only at -O3.
set_source_files_properties(shrink.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
