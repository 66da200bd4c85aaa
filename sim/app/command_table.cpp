#include "app/command_table.hpp"

#include <CLI/CLI.hpp>

namespace life::app {
namespace {

OptionHelp help_of(const CLI::Option& option, const OptionValues& values) {
  OptionHelp help{{}, {}, option.get_description(), option.get_group(), option.get_required()};
  for (const std::string& name : option.get_snames()) help.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) help.names.push_back("--" + name);
  if (values.contains(&option)) help.value = values.at(&option);
  if (help.names.empty()) help.value.name = option.get_name();
  return help;
}

CommandHelp help_of(const CLI::App& command, const OptionValues& values) {
  CommandHelp help{command.get_name(), command.get_description(), {}, {}};
  for (const CLI::Option* option : command.get_options()) {
    (option->nonpositional() ? help.options : help.arguments).push_back(help_of(*option, values));
  }
  return help;
}

}  // namespace

CommandTable table_of(const CLI::App& program, const OptionValues& values) {
  CommandTable table{help_of(program, values), {}};
  for (const CLI::App* command : program.get_subcommands({})) {
    table.commands.push_back(help_of(*command, values));
  }
  return table;
}

}  // namespace life::app
