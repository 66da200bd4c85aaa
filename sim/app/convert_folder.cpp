// life convert for a folder: fills an SD card with files that the core loads.
#include <algorithm>
#include <system_error>
#include <vector>

#include "app/card_file.hpp"
#include "app/card_folder.hpp"
#include "app/console.hpp"
#include "app/file_commands.hpp"
#include "app/file_report.hpp"
#include "app/input.hpp"
#include "app/interrupt.hpp"
#include "app/scenes.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

class FolderConverter {
 public:
  FolderConverter(fs::path from, fs::path to, const Overrides& overrides)
      : from_(std::move(from)), to_(std::move(to)), overrides_(overrides), card_(to_) {}

  // All are found before any is written, so that no output is taken for an input.
  void convert_all() {
    find_files(from_);
    // So that of a.lif and a.rle, the one that needs no new name keeps its own.
    std::ranges::stable_sort(files_, {}, [](const fs::path& f) { return f.extension() != ".rle"; });
    ProgressLine progress("file", files_.size());
    for (std::size_t done = 0; done < files_.size(); progress.update(++done)) {
      check_interrupt();
      convert_one(files_[done]);
    }
  }

  void report(bool as_json) {
    std::ranges::sort(skipped_);
    for (const Converted& file : converted_) print_notes(file.from, file.notes);
    as_json ? report_json() : report_text();
  }

  [[nodiscard]] bool converted_any() const { return !converted_.empty(); }

 private:
  struct Converted {
    fs::path from;
    fs::path to;
    Notes notes;
  };

  void find_files(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> paths(fs::directory_iterator(folder, error), {});
    if (error) skipped_.emplace_back(folder, "cannot read: " + error.message());
    std::ranges::sort(paths);
    for (const fs::path& path : paths) {
      if (fs::equivalent(path, to_, error)) continue;
      if (path.filename().string().starts_with('.')) {
        skipped_.emplace_back(path, "it is hidden");
      } else if (fs::is_regular_file(path, error)) {
        files_.push_back(path);
      } else if (!fs::is_directory(path, error)) {
        skipped_.emplace_back(path, "it is not an ordinary file");
      } else if (fs::is_symlink(path, error)) {
        skipped_.emplace_back(path, "it is a link to a folder");
      } else {
        find_files(path);
      }
    }
  }

  // A file that cannot be read is skipped, but one that cannot be written ends the run.
  void convert_one(const fs::path& path) {
    CardFile made;
    try {
      made = about_file(path, [&] { return make_card_file(read_input(path), overrides_); });
    } catch (const std::runtime_error& error) {
      const std::string_view message = error.what();
      const std::string name = path.string() + ": ";
      skipped_.emplace_back(path, message.substr(message.starts_with(name) ? name.size() : 0));
      return;
    }
    const fs::path stored = card_.store(path.lexically_relative(from_), made.file);
    converted_.push_back({path, stored, made.notes});
  }

  void report_json() const {
    using Json = nlohmann::ordered_json;
    Json object{{"out", to_.string()}, {"converted", Json::array()}, {"skipped", Json::array()}};
    for (const Converted& file : converted_) {
      object["converted"].push_back({{"file", file.from.string()}, {"out", file.to.string()}});
    }
    for (const auto& [path, reason] : skipped_) {
      object["skipped"].push_back({{"file", path.string()}, {"reason", reason}});
    }
    print(json_line(object) + "\n");
  }

  void report_text() const {
    const auto say = [](const std::string& line) { print(sim::printable(line) + "\n"); };
    for (const Converted& file : converted_) {
      if (file.from.filename().string().starts_with(file.to.stem().string())) continue;
      say(fmt::format("Renamed {} to {}", file.from.string(), file.to.string()));
    }
    for (const auto& [path, reason] : skipped_) {
      say(fmt::format("Skipped {}: {}", path.string(), reason));
    }
    say(fmt::format("Converted {} into {}, and skipped {}", sim::counted(converted_.size(), "file"),
                    to_.string(), sim::with_commas(skipped_.size())));
  }

  fs::path from_;
  fs::path to_;
  Overrides overrides_;
  CardFolder card_;
  std::vector<fs::path> files_;
  std::vector<Converted> converted_;
  std::vector<std::pair<fs::path, std::string>> skipped_;
};

}  // namespace

ExitStatus convert_folder(const fs::path& from, const fs::path& to, const Options& options) {
  if (to == standard_stream) throw Refusal("-: cannot write: a folder has no place in a pipe");
  if (options.unbounded) throw Refusal("--board: topology: the core's board is not unbounded");
  if (std::error_code absent; fs::exists(to, absent) && !fs::is_directory(to, absent)) {
    throw Refusal(to.string() + ": cannot write: the input is a folder, so this must be one too");
  }
  FolderConverter converter(from, to, checked_overrides(options));
  defer_interrupts();
  converter.convert_all();
  converter.report(options.json);
  if (converter.converted_any()) return ExitStatus::done;
  throw Refusal(from.string() + ": it holds no pattern that the core can load");
}

}  // namespace life::app
