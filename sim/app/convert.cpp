// life convert: a pattern file in another format.
#include "app/file_commands.hpp"
#include "app/file_report.hpp"
#include "app/harness.hpp"
#include "app/input.hpp"
#include "app/interrupt.hpp"
#include "app/pattern_output.hpp"
#include "app/scenes.hpp"
#include "output/text.hpp"

namespace life::app {

ExitStatus convert(const Options& options) {
  namespace fs = std::filesystem;
  const fs::path from = options.file.value_or("");
  const fs::path to = options.out.value_or("");
  check_is_not_input(to, options);
  if (std::error_code absent; from != standard_stream && fs::is_directory(from, absent)) {
    return convert_folder(from, to, options);
  }

  Pattern pattern = about_file(from, [&] {
    return read_for_conversion(read_input(from), checked_overrides(options), space_of(options));
  });
  const Format format = about_file(to, [&] { return format_of_output(to); });
  if (format == Format::life106) pattern.comments.clear();  // many readers take only its numbers
  defer_interrupts();
  about_file(to, [&] {
    write_output(to,
                 [&](std::ostream& out, Format) { return write_pattern(out, format, pattern); });
  });
  print_notes(from, pattern.summary.notes);

  if (options.json) {
    nlohmann::ordered_json object = json_of(pattern.summary);
    object["out"] = to.string();
    print_result(json_line(object), options);
  } else {
    print_result(sim::printable(fmt::format("Wrote {} as {}: {}, population {}", to.string(),
                                            to_string(format), to_string(pattern.summary.box.size),
                                            sim::with_commas(pattern.summary.population))),
                 options);
  }
  return ExitStatus::done;
}

}  // namespace life::app
