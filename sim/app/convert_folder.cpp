// life convert for a folder: fills an SD card with files that the cores load.
#include <strings.h>

#include <algorithm>
#include <system_error>
#include <vector>

#include "app/card_folder.hpp"
#include "app/card_report.hpp"
#include "app/console.hpp"
#include "app/file_commands.hpp"
#include "app/input.hpp"
#include "app/interrupt.hpp"
#include "app/scenes.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

// MiSTer's cores look for their files in games/Life and games/LifeXL.
bool is_named(const fs::path& folder, const std::string& name) {
  const fs::path last = (fs::absolute(folder) / "").lexically_normal().parent_path().filename();
  return ::strcasecmp(last.c_str(), name.c_str()) == 0;
}

class FolderConverter {
 public:
  FolderConverter(fs::path from, const fs::path& to, const Overrides& overrides)
      : from_(std::move(from)),
        overrides_(overrides),
        is_for_both_(is_named(to, "games")),
        is_for_xl_(is_named(to, name_of(Core::life_xl))),
        card_(to),
        report_{to} {}

  // All are found before any is written, so that no output is taken for an input.
  CardReport convert_all() {
    find_files(from_);
    // So that of a.lif and a.rle, the one that needs no new name keeps its own.
    std::ranges::stable_sort(files_, {}, [](const fs::path& f) { return f.extension() != ".rle"; });
    ProgressLine progress("file", files_.size());
    for (std::size_t done = 0; done < files_.size(); progress.update(++done)) {
      check_interrupt();
      convert_one(files_[done]);
    }
    std::ranges::sort(report_.skipped, {}, &CardReport::Skipped::file);
    return report_;
  }

 private:
  void find_files(const fs::path& folder) {
    const auto ignore = [&](const fs::path& path, const char* reason) {
      report_.skipped.push_back({path, "ignored", reason});
    };
    std::error_code error;
    std::vector<fs::path> paths(fs::directory_iterator(folder, error), {});
    if (error) report_.skipped.push_back({folder, "unreadable", "cannot read: " + error.message()});
    std::ranges::sort(paths);
    for (const fs::path& path : paths) {
      if (fs::equivalent(path, report_.out, error)) continue;
      if (path.filename().string().starts_with('.')) {
        ignore(path, "it is hidden");
      } else if (fs::is_regular_file(path, error)) {
        files_.push_back(path);
      } else if (!fs::is_directory(path, error)) {
        ignore(path, "it is not an ordinary file");
      } else if (fs::is_symlink(path, error)) {
        ignore(path, "it is a link to a folder");
      } else {
        find_files(path);
      }
    }
  }

  // A file that cannot be read is skipped, but one that cannot be written ends the run.
  void convert_one(const fs::path& path) {
    CardReport::Skipped skipped{path, "", ""};
    Core core = is_for_xl_ ? Core::life_xl : Core::life;
    std::optional<CardFile> made = try_for(core, skipped);
    const bool lacks_room =
        skipped.cause == to_string(Cause::too_large) || skipped.cause == to_string(Cause::topology);
    if (lacks_room && core == Core::life && is_for_both_) {
      core = Core::life_xl;
      made = try_for(core, skipped);
    } else if (lacks_room && core == Core::life) {
      CardReport::Skipped by_xl = skipped;
      skipped.fits_xl = try_for(Core::life_xl, by_xl).has_value();
    }
    if (!made) return report_.skipped.push_back(skipped);
    const fs::path folder = is_for_both_ ? name_of(core) : "";
    const fs::path stored = card_.store(folder / path.lexically_relative(from_), made->file);
    report_.converted.push_back({path, stored, core, made->notes});
  }

  // With none, `skipped` says why.
  std::optional<CardFile> try_for(Core core, CardReport::Skipped& skipped) const {
    const auto refuse = [&](std::string_view cause, std::string_view message) {
      const std::string name = skipped.file.string() + ": ";
      skipped.cause = cause;
      skipped.reason = message.substr(message.starts_with(name) ? name.size() : 0);
      return std::nullopt;
    };
    try {
      return make_card_file(read_input(skipped.file), overrides_, core);
    } catch (const InputError& error) {
      return refuse(to_string(error.cause()), error.what());
    } catch (const Refusal& error) {
      return refuse(to_string(Cause::too_large), error.what());  // read_input() has no other
    } catch (const std::system_error& error) {
      return refuse("unreadable", error.what());
    }
  }

  fs::path from_;
  Overrides overrides_;
  bool is_for_both_;
  bool is_for_xl_;
  CardFolder card_;
  std::vector<fs::path> files_;
  CardReport report_;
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
  const CardReport report = converter.convert_all();
  print_card_report(report, options.json);
  if (!report.converted.empty()) return ExitStatus::done;
  throw Refusal(from.string() + ": it holds no pattern that the core can load");
}

}  // namespace life::app
