// All that `life --help` says, as data. The man page and the shell completions are made from it.
#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace life::app {

struct OptionHelp {
  std::vector<std::string> names;  // with their dashes; none for a positional argument
  std::string value;               // such as "FILE"; empty for a flag
  std::string help;
  std::string group;
  bool required = false;
  bool operator==(const OptionHelp&) const = default;
};

struct CommandHelp {
  std::string name;
  std::string help;
  std::vector<OptionHelp> arguments;
  std::vector<OptionHelp> options;
};

struct CommandTable {
  CommandHelp program;
  std::vector<CommandHelp> commands;
};

[[nodiscard]] CommandTable table_of(const CLI::App& program);

}  // namespace life::app
