#include <fmt/format.h>

#include <sstream>
#include <vector>

#include "manual.hpp"
#include "text.hpp"

namespace life::manual {
namespace {

bool takes_folder(const app::OptionHelp& option) { return option.value == "DIR"; }
bool takes_file(const app::OptionHelp& option) { return option.value == "FILE"; }

// The plain words in a list such as "dark (default), light or neon", with spaces between them.
std::string choices(const app::OptionHelp& option) {
  // What follows "such as" are examples, not choices.
  std::string list = option.help.substr(0, option.help.find(" such as "));
  for (auto open = list.find(" ("); open != std::string::npos; open = list.find(" (")) {
    const auto close = list.find(')', open);
    list.erase(open, close == std::string::npos ? close : close + 1 - open);
  }
  if (list.find(" or ") == std::string::npos) return "";

  for (const char* separator : {", or ", " or ", ", ", ": "})
    list = replaced(list, separator, "\n");
  std::vector<std::string> words;
  std::istringstream items(list);
  for (std::string item; std::getline(items, item);) {
    if (item.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-/") == std::string::npos) {
      words.push_back(item);
    }
  }
  return fmt::format("{}", fmt::join(words, " "));
}

// Both zsh and fish read this.
std::string in_quotes(const std::string& text) { return "'" + replaced(text, "'", "'\\''") + "'"; }

std::string bash_cases(const std::string& name, const app::CommandHelp& command) {
  std::string text;
  std::string all_names;
  for (const app::OptionHelp& option : command.options) {
    for (const std::string& option_name : option.names) {
      all_names += " " + option_name;
      if (option.value.empty()) continue;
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
    const std::string rest =
        option.value.empty() ? help : fmt::format("={}:{}:{}", help, option.value, action);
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
    } else if (!option.value.empty()) {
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
      text += fmt::format(" \\\n      ':{}:_files'", argument.value);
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
