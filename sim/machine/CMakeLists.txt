add_library(life_machine STATIC
  boards.cpp classic_buttons.cpp machine.cpp settings.cpp software_machine.cpp)
target_include_directories(life_machine PUBLIC ..)
target_link_libraries(life_machine PUBLIC life_model PRIVATE life_warnings)
