// Writes the man page and the shell completions from the program's own command line.
//
// Usage: life_manual TEMPLATE_FOLDER OUTPUT_FOLDER
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "app/command_line.hpp"
#include "manual.hpp"
#include "text.hpp"

int main(int argc, char** argv) {
  using namespace life::manual;
  if (argc != 3) {
    std::cerr << "Usage: life_manual TEMPLATE_FOLDER OUTPUT_FOLDER\n";
    return 2;
  }
  const life::app::CommandTable table = life::app::command_table();
  for (const auto& [name, generate] : {std::pair{"life.1", &man_page},
                                       {"life.bash", &bash_completion},
                                       {"life.zsh", &zsh_completion},
                                       {"life.fish", &fish_completion}}) {
    std::ostringstream text;
    text << std::ifstream(std::filesystem::path(argv[1]) / name).rdbuf();
    std::ofstream out(std::filesystem::path(argv[2]) / name);
    out << replaced(replaced(text.str(), "@VERSION@", LIFE_VERSION), "# @GENERATED@\n",
                    generate(table));
    if (!text || !out.flush()) {
      std::cerr << "life_manual: cannot make " << name << "\n";
      return 1;
    }
  }
}
