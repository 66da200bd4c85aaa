# Loading SDL, libepoxy and Highway would take three quarters of a short run of `life`.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

find_package(hwy REQUIRED)
target_sources(life PRIVATE quick_start/highway.cpp quick_start/sdl.cpp)
if(LIFE_GPU)
  target_sources(life PRIVATE quick_start/epoxy.cpp)
  target_compile_definitions(life PRIVATE EGL_NO_X11)
endif()
set_target_properties(life PROPERTIES UNITY_BUILD OFF)
target_link_libraries(life PRIVATE hwy::hwy ${CMAKE_DL_LIBS})
target_link_options(life PRIVATE LINKER:--as-needed)
