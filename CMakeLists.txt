cmake_minimum_required(VERSION 3.20)
project(life VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

# Most of a file's compile time goes on the same few headers, so a library's files share a run.
option(CMAKE_UNITY_BUILD "Compile several files at a time" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

option(LIFE_TESTS "Build the tests and benchmarks" OFF)
include(tests/instruments.cmake)

# For our own code; Verilator's output is not held to these.
add_library(life_warnings INTERFACE)
target_compile_options(life_warnings INTERFACE -Wall -Wextra -Wshadow)

find_package(fmt REQUIRED)
include(sim/rtl/verilate.cmake)
include(sim/rtl/video_modes.cmake)

add_subdirectory(cpp_model)
add_subdirectory(sim)
add_subdirectory(packaging)
if(LIFE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
