#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "manual.hpp"
#include "text.hpp"

namespace life::manual {
namespace {

std::string roff(const std::string& text) {
  return replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string bold(const std::string& text) { return "\\fB" + roff(text) + "\\fR"; }

// Such as "--gens N".
std::string spelling(const app::OptionHelp& option) {
  std::string text;
  for (const std::string& name : option.names) text += (text.empty() ? "" : ", ") + bold(name);
  if (option.value.name.empty()) return text;
  return text + (text.empty() ? "" : " ") + "\\fI" + roff(option.value.name) + "\\fR";
}

// The \& keeps a line that starts with a full stop from being a request.
std::string entry(const app::OptionHelp& option) {
  return fmt::format(".TP\n{}\n\\&{}.\n", spelling(option), roff(option.help));
}

std::string synopsis(const app::CommandHelp& command) {
  std::string text = bold("life " + command.name);
  for (const app::OptionHelp& argument : command.arguments) {
    text += argument.required ? " " + spelling(argument) : " [" + spelling(argument) + "]";
  }
  for (const app::OptionHelp& option : command.options) {
    if (option.required) text += " " + spelling(option);
  }
  return text + " [\\fIoptions\\fR]\n.br\n";
}

std::vector<std::string> commands_taking(const app::OptionHelp& option,
                                         const app::CommandTable& table) {
  std::vector<std::string> names;
  for (const app::CommandHelp& command : table.commands) {
    if (std::ranges::count(command.options, option) > 0) names.push_back(command.name);
  }
  return names;
}

std::string commands_section(const app::CommandTable& table) {
  std::string text = ".SH COMMANDS\n";
  for (const app::CommandHelp& command : table.commands) {
    text += fmt::format(".SS life {}\n{}.\n", roff(command.name), roff(command.help));
    for (const app::OptionHelp& argument : command.arguments) text += entry(argument);
    for (const app::OptionHelp& option : command.options) {
      if (commands_taking(option, table).size() == 1) text += entry(option);
    }
  }
  return text;
}

// An option that commands share comes once, under a heading that names them.
std::string options_section(const app::CommandTable& table) {
  struct Part {
    std::string heading;
    std::string entries;
  };
  std::vector<Part> parts;
  for (const app::CommandHelp& command : table.commands) {
    for (const app::OptionHelp& option : command.options) {
      const std::vector<std::string> takers = commands_taking(option, table);
      if (takers.size() == 1 || takers.front() != command.name) continue;
      const std::string heading = fmt::format("{} ({})", option.group, fmt::join(takers, ", "));
      auto part = std::ranges::find(parts, heading, &Part::heading);
      if (part == parts.end()) part = parts.insert(part, {heading, ""});
      part->entries += entry(option);
    }
  }

  std::string text = ".SH OPTIONS\n.SS With no command\n";
  for (const app::OptionHelp& option : table.program.options) text += entry(option);
  for (const Part& part : parts) text += ".SS " + roff(part.heading) + "\n" + part.entries;
  return text;
}

}  // namespace

std::string man_page(const app::CommandTable& table) {
  std::string text = ".SH SYNOPSIS\n";
  for (const app::CommandHelp& command : table.commands) text += synopsis(command);
  return text + commands_section(table) + options_section(table);
}

}  // namespace life::manual
