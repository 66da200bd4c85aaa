find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

add_library(life_viewer STATIC
  clip.cpp clipboard.cpp display.cpp editor.cpp editor_timeline.cpp gamepads.cpp gestures.cpp
  hand.cpp help_page.cpp history.cpp input_queue.cpp keyboard_mouse.cpp keys.cpp marks.cpp
  opening.cpp overlay.cpp player.cpp prompt.cpp rewind.cpp saving.cpp shrink.cpp tasks.cpp
  timeline.cpp title.cpp undo.cpp viewer.cpp window.cpp)
target_link_libraries(life_viewer
  PUBLIC life_machine PkgConfig::SDL
  PRIVATE life_output Threads::Threads fmt::fmt life_warnings)

# It reads every pixel of every frame, and GCC vectorises its loops only at -O3.
set_source_files_properties(shrink.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
