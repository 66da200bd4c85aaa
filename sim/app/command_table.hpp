// All that `life --help` says, as data. The man page and the shell completions are made from it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace life::app {

// What an option takes.
struct OptionValue {
  enum class Kind : std::uint8_t { text, file, folder };

  std::string name{};                  // such as "FILE"; empty for a flag
  std::vector<std::string> choices{};  // for a shell to offer; there may be other valid values
  Kind kind = Kind::text;
  bool operator==(const OptionValue&) const = default;
};

struct OptionHelp {
  std::vector<std::string> names;  // with their dashes; none for a positional argument
  OptionValue value;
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

// CLI11 has no place for these.
using OptionValues = std::map<const CLI::Option*, OptionValue>;

[[nodiscard]] CommandTable table_of(const CLI::App& program, const OptionValues& values);

}  // namespace life::app
