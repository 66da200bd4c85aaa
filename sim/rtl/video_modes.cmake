set(table ${PROJECT_SOURCE_DIR}/rtl/video_modes.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} LIFE_VIDEO_MODES REGEX "^[0-9]")
list(TRANSFORM LIFE_VIDEO_MODES REPLACE " .*" "")

# Gives the row of rtl/video_modes.txt for `mode`, as NAME=VALUE for each column.
function(life_video_mode result mode)
  execute_process(OUTPUT_VARIABLE values OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND
    awk -v mode=${mode} -v ask=values -f ${PROJECT_SOURCE_DIR}/tools/boards/video_mode.awk
    ${PROJECT_SOURCE_DIR}/rtl/video_modes.txt)
  if(NOT values)
    message(FATAL_ERROR "${mode} is not a mode of rtl/video_modes.txt")
  endif()
  string(REPLACE "\n" ";" values "${values}")
  set(${result} ${values} PARENT_SCOPE)
endfunction()

# Likewise, for the columns that are parameters of life_core. The others are for the boards.
function(life_core_video result mode)
  life_video_mode(values ${mode})
  list(FILTER values EXCLUDE REGEX "^(CLOCK_HZ|ASPECT_.|VIC)=")
  set(${result} ${values} PARENT_SCOPE)
endfunction()

# Sets a variable for each NAME=VALUE.
macro(life_set_each)
  foreach(pair ${ARGN})
    string(REPLACE "=" ";" pair ${pair})
    set(${pair})
  endforeach()
endmacro()
