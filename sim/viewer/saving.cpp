#include "viewer/saving.hpp"

#include <fmt/core.h>

#include <system_error>
#include <utility>

#include "life/error.hpp"
#include "output/pattern_file.hpp"
#include "output/text.hpp"
#include "viewer/editor.hpp"

namespace life::sim::tasks {
namespace {

namespace fs = std::filesystem;

// Whether writing to `file` loses nothing but an earlier save of this board.
bool is_free(const fs::path& file, const SavedFile& own) {
  std::error_code error;
  if (!fs::exists(file, error)) return true;
  return fs::equivalent(file, own.path, error) && fs::last_write_time(file, error) == own.time &&
         fs::file_size(file, error) == own.bytes;
}

Reply saved_in(const fs::path& file, Editor& editor, const Notes& notes) {
  Label& label = editor.label();
  SavedFile& own = *label.file;
  std::error_code error;
  own = {fs::absolute(file), fs::last_write_time(file, error), fs::file_size(file, error),
         own.saves + 1};
  label.save = own.saves;
  label.has_unsaved_drawing = false;

  std::string message = "Saved " + own.path.string();
  for (const std::string& note : notes) message += "; " + note;
  return {message, Reply::Kind::wrote_file};
}

Reply write_to(const fs::path& file, Editor& editor) {
  const AnyWorld world = editor.read_board();
  const auto write = [&](std::ostream& out, Format format) {
    return write_pattern(out, format, world, editor.facts().label.remarks());
  };
  try {
    return saved_in(file, editor, write_pattern_file(file, write, [&] { editor.beat(); }));
  } catch (const InputError& error) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace

Task save() {
  return [](Editor& editor) {
    const SavedFile own = *editor.facts().label.file;
    const bool has_file = !own.path.empty();
    if (has_file && is_free(own.path, own)) return write_to(own.path, editor);
    const fs::path file = keep_world("life", editor.read_board(), editor.facts().label.remarks(),
                                     [&] { editor.beat(); });
    return saved_in(
        file, editor,
        has_file ? Notes{own.path.string() + " has changed since it was saved"} : Notes{});
  };
}

Task save_as(SaveAs wanted) {
  return [wanted = std::move(wanted)](Editor& editor) -> Reply {
    fs::path file = wanted.file;
    std::error_code error;
    if (file.has_filename() && !file.has_extension()) file += ".rle";
    // Writing to a pipe or a terminal could hold up the machine for ever.
    if (!file.has_filename() || fs::is_directory(file, error) || fs::is_other(file, error)) {
      throw std::runtime_error(file.string() + ": cannot write: it is not an ordinary file");
    }
    if (!wanted.overwrites && !is_free(file, *editor.facts().label.file)) {
      return {fmt::format("{} exists. To overwrite it, press Ctrl+O and Enter", file.string()),
              Reply::Kind::refused, std::nullopt, std::string(overwrite_word) + file.string()};
    }
    Reply reply = write_to(file, editor);
    editor.label().name = printable(file.filename().string());
    return reply;
  };
}

}  // namespace life::sim::tasks
