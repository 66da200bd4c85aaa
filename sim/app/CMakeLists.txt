find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# Without life_rtl, so that a test can link the whole program to RTL with a planted fault.
add_library(life_app STATIC
  app.cpp card_file.cpp card_folder.cpp card_report.cpp command_line.cpp command_table.cpp
  console.cpp convert.cpp convert_folder.cpp engine_choice.cpp file_report.cpp frame_table.cpp
  given_options.cpp harness.cpp identify.cpp info.cpp input.cpp interrupt.cpp later_input.cpp
  pattern_output.cpp record.cpp report.cpp run.cpp scenes.cpp software_engine.cpp speeds.cpp
  values.cpp verify.cpp view.cpp)
# Nothing here runs often, and these two libraries are slow to optimise.
target_compile_options(life_app PRIVATE -Og)
target_compile_definitions(life_app PRIVATE LIFE_VERSION="${PROJECT_VERSION}")
target_link_libraries(life_app
  PUBLIC life_machine life_output life_viewer
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt life_warnings)

add_executable(life main.cpp)
target_link_libraries(life PRIVATE life_app life_rtl life_warnings)
set_target_properties(life PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
