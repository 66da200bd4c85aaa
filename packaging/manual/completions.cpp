#include <fmt/format.h>

#include "manual.hpp"
#include "text.hpp"

namespace life::manual {
namespace {

using Kind = app::OptionValue::Kind;

bool takes_folder(const app::OptionHelp& option) { return option.value.kind == Kind::folder; }
bool takes_file(const app::OptionHelp& option) { return option.value.kind == Kind::file; }

std::string choices(const app::OptionHelp& option) {
  return fmt::format("{}", fmt::join(option.value.choices, " "));
}

// Both zsh and fish read this.
std::string in_quotes(const std::string& text) { return "'" + replaced(text, "'", "'\\''") + "'"; }

std::string bash_cases(const std::string& name, const app::CommandHelp& command) {
  std::string text;
  std::string all_names;
  for (const app::OptionHelp& option : command.options) {
    for (const std::string& option_name : option.names) {
      all_names += " " + option_name;
      if (option.value.name.empty()) continue;
      const std::string answer = takes_file(option)     ? "@file"
                                 : takes_folder(option) ? "@folder"
                                                        : choices(option);
      text += fmt::format("    '{} {}') echo '{}' ;;\n", name, option_name, answer);
    }
  }
  return text + fmt::format("    '{} options') echo '{}' ;;\n", name, all_names);
}

std::string zsh_options(const app::CommandHelp& command) {
  std::string text;
  for (const app::OptionHelp& option : command.options) {
    const std::string words = choices(option);
    const std::string action = takes_file(option)     ? "_files"
                               : takes_folder(option) ? "_files -/"
                               : words.empty()        ? " "
                                                      : "(" + words + ")";
    const std::string help = "[" + replaced(option.help, "]", "\\]") + "]";
    const std::string rest = option.value.name.empty()
                                 ? help
                                 : fmt::format("={}:{}:{}", help, option.value.name, action);
    for (const std::string& name : option.names) text += " \\\n      " + in_quotes(name + rest);
  }
  return text;
}

std::string fish_options(const std::string& condition, const app::CommandHelp& command) {
  std::string text;
  for (const app::OptionHelp& option : command.options) {
    text += "complete -c life -n " + in_quotes(condition);
    for (const std::string& name : option.names) {
      text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    if (takes_file(option)) {
      text += " -r -F";
    } else if (takes_folder(option)) {
      text += " -x -a '(__fish_complete_directories)'";
    } else if (!option.value.name.empty()) {
      text += " -x -a " + in_quotes(choices(option));
    }
    text += " -d " + in_quotes(option.help) + "\n";
  }
  return text;
}

}  // namespace

std::string bash_completion(const app::CommandTable& table) {
  std::string text = bash_cases("life", table.program);
  std::string names;
  for (const app::CommandHelp& command : table.commands) {
    text += bash_cases(command.name, command);
    names += " " + command.name;
  }
  return text + fmt::format("    'life commands') echo '{}' ;;\n", names);
}

std::string zsh_completion(const app::CommandTable& table) {
  std::string text = "commands=(\n";
  for (const app::CommandHelp& command : table.commands) {
    text += "  " + in_quotes(command.name + ":" + command.help) + "\n";
  }
  text += ")\n\ncase $command in\n";
  for (const app::CommandHelp& command : table.commands) {
    text += fmt::format("  {})\n    _arguments -S{}", command.name, zsh_options(command));
    for (const app::OptionHelp& argument : command.arguments) {
      text += fmt::format(" \\\n      ':{}:_files'", argument.value.name);
    }
    text += " ;;\n";
  }
  return text + fmt::format("  '')\n    _arguments{} \\\n      ':command:{}' ;;\nesac\n",
                            zsh_options(table.program), "{_describe command commands}");
}

std::string fish_completion(const app::CommandTable& table) {
  std::string text = fish_options("__fish_use_subcommand", table.program);
  for (const app::CommandHelp& command : table.commands) {
    text += fmt::format("\ncomplete -c life -n __fish_use_subcommand -f -a {} -d {}\n",
                        command.name, in_quotes(command.help));
    text += fish_options("__fish_seen_subcommand_from " + command.name, command);
  }
  return text;
}

}  // namespace life::manual
