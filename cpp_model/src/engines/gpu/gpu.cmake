# Adds the `gpu` engine to life_model, or the stand-in that says it was left out.

# On macOS and Windows there may be a libepoxy, but it has no EGL.
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIFE_EPOXY QUIET IMPORTED_TARGET epoxy)
set(has_egl OFF)
if(LIFE_EPOXY_FOUND)
  pkg_get_variable(has_egl epoxy epoxy_has_egl)
endif()
option(LIFE_GPU "Build the gpu engine, which needs libepoxy with EGL" ${has_egl})

if(NOT LIFE_GPU)
  target_sources(life_model PRIVATE ${CMAKE_CURRENT_LIST_DIR}/absent.cpp)
  return()
endif()
if(NOT has_egl)
  message(FATAL_ERROR "LIFE_GPU needs libepoxy with EGL: install libepoxy-dev, or turn it off")
endif()

set(shader_definitions "")
foreach(file common.glsl count.comp draw.comp pipeline.comp population.comp read.comp
    table.comp wrap.comp write.comp)
  set(path ${CMAKE_CURRENT_LIST_DIR}/shaders/${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  cmake_path(GET file STEM name)
  string(APPEND shader_definitions
    "inline constexpr std::string_view ${name} = R\"glsl(${text})glsl\";\n")
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/shaders.hpp.in generated/gpu_shaders.hpp @ONLY)

# A batch of its own keeps OpenGL's thousands of macros from the other files.
set(sources buffer.cpp context.cpp device.cpp device_board.cpp gpu.cpp own_thread.cpp stepper.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
add_library(life_gpu OBJECT ${sources})
target_include_directories(life_gpu PRIVATE include src ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_definitions(life_gpu PRIVATE EGL_NO_X11)
target_link_libraries(life_gpu PRIVATE fmt::fmt PkgConfig::LIFE_EPOXY life_warnings)

target_sources(life_model PRIVATE $<TARGET_OBJECTS:life_gpu>)
# By its path, so that a user of the installed library needs no pkg-config.
target_link_libraries(life_model
  PRIVATE ${LIFE_EPOXY_LINK_LIBRARIES} Threads::Threads ${CMAKE_DL_LIBS})
