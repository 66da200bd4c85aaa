# Gives the row of rtl/video_modes.txt for `mode`, as NAME=VALUE for each column.
function(life_video_mode result mode)
  set(table ${PROJECT_SOURCE_DIR}/rtl/video_modes.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
  execute_process(OUTPUT_VARIABLE values OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND
    awk -v mode=${mode} -v ask=values -f ${PROJECT_SOURCE_DIR}/tools/boards/video_mode.awk ${table})
  if(NOT values)
    message(FATAL_ERROR "${mode} is not a mode of rtl/video_modes.txt")
  endif()
  string(REPLACE "\n" ";" values "${values}")
  set(${result} ${values} PARENT_SCOPE)
endfunction()
