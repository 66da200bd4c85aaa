#include "string_parameter.hpp"

#include <stdexcept>

namespace life::test {
namespace {

std::string with_line_ends(std::string literal) {
  for (std::size_t at = literal.find("\\n"); at != std::string::npos; at = literal.find("\\n")) {
    literal.replace(at, 2, "\n");
  }
  return literal;
}

}  // namespace

std::string string_parameter(const std::string& verilog, const std::string& name) {
  const std::string opening = "localparam " + name + " = {";
  std::size_t at = verilog.find(opening);
  if (at == std::string::npos) throw std::runtime_error("no string parameter " + name);

  std::string text;
  const char* const between_parts = ", \n";
  for (at = verilog.find_first_not_of(between_parts, at + opening.size()); verilog.at(at) != '}';
       at = verilog.find_first_not_of(between_parts, at)) {
    const bool is_literal = verilog[at] == '"';
    const std::size_t end =
        is_literal ? verilog.find('"', at + 1) + 1 : verilog.find_first_of(", \n}", at);
    text += is_literal ? with_line_ends(verilog.substr(at + 1, end - at - 2))
                       : string_parameter(verilog, verilog.substr(at, end - at));
    at = end;
  }
  return text;
}

}  // namespace life::test
