// Reads a string out of SystemVerilog source.
#pragma once

#include <string>

namespace life::test {

// The value of `localparam name = {...}`, whose parts are literals and other such parameters.
// Throws if there is none.
[[nodiscard]] std::string string_parameter(const std::string& verilog, const std::string& name);

}  // namespace life::test
