#include "app/later_input.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <string_view>

#include "app/scenes.hpp"
#include "app/values.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

// The board and view options were meant for the first file. A .mem file has no rule, so it takes
// --rule.
Options for_later_file(Options options, const fs::path& file) {
  const bool is_mem = kind_of_file(file.string(), 0) != FileKind::rle;
  options.file = file;
  options.overrides = {std::nullopt, is_mem ? options.overrides.rule : std::nullopt, std::nullopt};
  options.unbounded = false;
  options.views_board_corner = false;
  options.settings = {.core = {.follow = options.settings.core.follow}};
  return options;
}

std::string_view without_blanks_round(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

fs::path with_home_expanded(std::string_view text) {
  const char* const home = std::getenv("HOME");
  if (home == nullptr || !text.starts_with("~/")) return text;
  return fs::path(home) / text.substr(2);
}

// For text that is no rule, to choose which error to give.
bool looks_like_path(std::string_view text) {
  return text.starts_with('/') || text.find_first_of(".~") != std::string_view::npos;
}

bool looks_like_size(std::string_view text) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  return digits > 0 && digits != std::string_view::npos &&
         (text[digits] == 'x' || text[digits] == 'X');
}

Overrides size_or_rule(std::string_view text) {
  if (looks_like_size(text)) return {parse_board(text), std::nullopt, std::nullopt};
  const RuleText rule = parse_rule_option(text);
  if (!rule.grid) return {std::nullopt, rule.rule, std::nullopt};
  return {rule.grid->size, rule.rule, rule.grid->edges};
}

// "500", "+10" or "-10", with the number spelt as for --gens.
std::optional<sim::GoTo> generation_in(std::string_view text) {
  sim::GoTo goal;
  if (text.starts_with('+')) goal.from = sim::GoTo::From::here_forwards;
  if (text.starts_with('-')) goal.from = sim::GoTo::From::here_backwards;
  const std::string_view number = text.substr(goal.from == sim::GoTo::From::zero ? 0 : 1);
  if (number.find_first_of("0123456789") != 0 ||
      number.find_first_not_of("0123456789,e^") != std::string_view::npos) {
    return std::nullopt;
  }
  try {
    goal.generations = parse_count(number, 0, max_generation);
  } catch (const Refusal& refusal) {
    throw Refusal(fmt::format("generation {}: {}", text, refusal.what()));
  }
  return goal;
}

std::optional<sim::SaveAs> save_in(std::string_view text) {
  for (const std::string_view word : {sim::save_word, sim::overwrite_word}) {
    if (text == without_blanks_round(word)) throw Refusal("a file's name must follow that word");
    if (!text.starts_with(word)) continue;
    return sim::SaveAs{with_home_expanded(without_blanks_round(text.substr(word.size()))),
                       word == sim::overwrite_word};
  }
  return std::nullopt;
}

}  // namespace

sim::Scene followed(sim::Scene scene, const Options& options) {
  const bool is_placed = scene.settings.view || scene.settings.zoom;
  if (!options.names_follow && !is_placed && !info_of(scene.start.world).board) {
    scene.settings.core.follow = true;
  }
  return scene;
}

sim::Scene scene_of_file(const Options& options, const fs::path& file) {
  // Reading a pipe or a terminal could hold up the machine for ever.
  if (std::error_code error; fs::is_other(file, error)) {
    throw Refusal(file.string() + ": cannot read: it is not an ordinary file");
  }
  return followed(load_scene(for_later_file(options, file)), options);
}

sim::Scene scene_of_text(const Options& options, const std::string& text) {
  return followed(load_scene(for_later_file(options, "clipboard"), {FileKind::rle, text}), options);
}

sim::Answer interpret_answer(const Options& options, const std::string& text) {
  const std::string_view answer = without_blanks_round(text);
  if (const std::optional<sim::SaveAs> save = save_in(answer)) return *save;
  const fs::path file = with_home_expanded(answer);
  if (std::error_code error; fs::is_regular_file(file, error)) return scene_of_file(options, file);
  if (const std::optional<sim::GoTo> goal = generation_in(answer)) return *goal;

  for (const EngineChoice& engine : all_engines()) {
    if (engine.name == answer) return sim::EngineName{std::string(answer)};
  }

  Options changed = options;
  changed.file.reset();
  changed.unbounded = answer == unbounded_word;
  if (changed.unbounded) {
    check_board_kind(changed);
    return sim::UnboundedBoard{};
  }
  try {
    changed.overrides = size_or_rule(answer);
  } catch (const std::runtime_error& error) {
    if (looks_like_path(answer)) return scene_of_file(options, file);
    throw Refusal(fmt::format("{}: no such file; {}", answer, error.what()));
  }
  return checked_overrides(changed);
}

}  // namespace life::app
