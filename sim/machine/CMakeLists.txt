set(rows "")
foreach(mode ${LIFE_VIDEO_MODES})
  life_video_mode(values ${mode})
  life_set_each(${values})
  string(APPEND rows "VideoMode{\"${mode}\", {{${H_FRONT}, ${H_SYNC}, ${H_BACK}, ${H_ACTIVE}}, "
    "{${V_FRONT}, ${V_SYNC}, ${V_BACK}, ${V_ACTIVE}}, ${FRAME_RATE}, ${PIXEL_CLOCKS}, "
    "${SYNC_HIGH} != 0}, ${CLOCK_HZ}},\n")
endforeach()
file(CONFIGURE OUTPUT video_mode_rows.inc CONTENT "${rows}")

add_library(life_machine STATIC
  boards.cpp classic_buttons.cpp handover.cpp machine.cpp settings.cpp software_machine.cpp)
target_include_directories(life_machine PUBLIC .. ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(life_machine PUBLIC life_model PRIVATE life_warnings)
