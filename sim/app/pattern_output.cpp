#include "app/pattern_output.hpp"

#include <cstdio>

#include "app/console.hpp"
#include "app/interrupt.hpp"

namespace life::app {

Format format_of_output(const std::filesystem::path& out) {
  return out == standard_stream ? Format::rle : format_to_write(out.string());
}

void write_output(const std::filesystem::path& out, const sim::PatternWriter& write) {
  if (out == standard_stream) return print(sim::rle_text(write, check_interrupt));
  for (const std::string& line : sim::write_pattern_file(out, write, check_interrupt)) {
    note(out.string() + ": " + line);
  }
}

void print_result(const std::string& line, const Options& options) {
  if (options.out != standard_stream) return print(line + "\n");
  std::fputs((line + "\n").c_str(), stderr);
}

}  // namespace life::app
