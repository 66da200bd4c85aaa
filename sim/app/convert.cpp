// life convert: a pattern file in another format.
#include "app/console.hpp"
#include "app/file_commands.hpp"
#include "app/file_report.hpp"
#include "app/input.hpp"
#include "app/interrupt.hpp"
#include "app/scenes.hpp"
#include "output/streamed_file.hpp"
#include "output/text.hpp"

namespace life::app {

ExitStatus convert(const Options& options) {
  namespace fs = std::filesystem;
  const fs::path from = options.file.value_or("");
  const fs::path to = options.out.value_or("");
  std::error_code absent;
  if (from != "-" && fs::equivalent(from, to, absent)) {
    throw Refusal(to.string() + ": cannot write: it is the input; give another name");
  }
  if (from != "-" && fs::is_directory(from, absent)) return convert_folder(from, to, options);

  const Pattern pattern = about_file(from, [&] {
    return read_for_conversion(read_input(from), checked_overrides(options), space_of(options));
  });
  const Format format = about_file(to, [&] { return format_to_write(to.string()); });
  Notes losses;
  const auto write = [&](std::ostream& out) { losses = write_pattern(out, format, pattern); };
  defer_interrupts();
  about_file(to, [&] { sim::write_streamed(to, write, check_interrupt); });
  print_notes(from, pattern.summary.notes);
  print_notes(to, losses);
  note_if_unreadable(to);

  if (options.json) {
    nlohmann::ordered_json object = json_of(pattern.summary);
    object["out"] = to.string();
    print_json(object);
  } else {
    print(sim::printable(fmt::format("Wrote {} as {}: {}, population {}", to.string(),
                                     to_string(format), to_string(pattern.summary.box.size),
                                     sim::with_commas(pattern.summary.population))) +
          "\n");
  }
  return ExitStatus::done;
}

}  // namespace life::app
