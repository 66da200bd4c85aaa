#include "app/scenes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/console.hpp"
#include "app/input.hpp"
#include "life/core/fresh_world.hpp"
#include "life/core/xl_board.hpp"
#include "life/error.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

constexpr const char* use_reference = "use --engine reference";
// The reference engine is too slow for what outgrows the XL core.
constexpr const char* use_auto = "use --engine auto";

// From docs/spec/core.md, "Parameters".
constexpr int smallest_rtl_side = 8;
constexpr int largest_rtl_side = 16384;

Overrides with_open_sides_filled(Overrides overrides, Size usual) {
  if (overrides.board && overrides.board->width == 0) overrides.board->width = usual.width;
  if (overrides.board && overrides.board->height == 0) overrides.board->height = usual.height;
  return overrides;
}

bool xl_takes(const PatternFile& file, Overrides overrides) {
  try {
    overrides.board = xl_board_for(file, overrides);
    static_cast<void>(summarise_pattern(file, overrides));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string rtl_board_advice(Size wanted, bool xl_can) {
  const auto [least, most] = std::minmax(wanted.width, wanted.height);
  const bool can_be_built = least >= smallest_rtl_side && most <= largest_rtl_side;
  return fmt::format("the RTL is built for {}; {}{}", to_string(sim::built_geometry().board),
                     xl_can ? "use --engine rtl-xl or --engine reference" : use_reference,
                     can_be_built ? ", or rebuild with make BOARD=" + to_string(wanted) : "");
}

void check_classic(const Options& options, const Overrides& overrides) {
  const Size board = options.engine.geometry.board;
  const auto refuse = [](const std::string& limit) {
    throw Refusal(fmt::format("{}; {}", limit, use_reference));
  };
  if (options.file) refuse(options.file->string() + ": the classic engine runs only soups");
  if (overrides.rule.value_or(Rule{}) != Rule{})
    refuse("rule: the classic engine runs only B3/S23");
  if (overrides.board.value_or(board) != board ||
      overrides.edges.value_or(Edges::dead) != Edges::dead) {
    refuse(fmt::format("topology: the classic engine's board is {} with dead edges",
                       to_string(board)));
  }
  const sim::SceneSettings& wanted = options.settings;
  if (wanted.view.value_or(Point{}) != Point{} || wanted.zoom.value_or(Zoom{}) != Zoom{}) {
    refuse("the classic engine's view is always 0,0 at zoom 1");
  }
  if (wanted.cursor) refuse("the classic engine has no cursor");
  // Its picture is plain already, so an option that only takes something away is harmless.
  for (const SettingRow& setting : setting_rows) {
    if (!setting.option || setting.option->is_for_pen || setting.op == Op::plain) continue;
    if (setting.read(wanted.core) > setting.read({})) {
      refuse(fmt::format("the classic engine has no {}", setting.option->name.substr(2)));
    }
  }
}

// The RTL's board has one size, so a file that would choose another must do with that.
Reading read_for_rtl(const PatternFile& file, Overrides overrides) {
  Reading reading = read_pattern(file, overrides);
  const Size chosen = reading.world.board.size();
  overrides.board = sim::built_geometry().board;
  if (chosen == overrides.board) return reading;
  const auto advice = [&] { return rtl_board_advice(chosen, xl_takes(file, overrides)); };
  const Size grid = reading.grid.value_or(Grid{}).size;
  if (with_open_sides_filled({.board = grid}, *overrides.board).board != overrides.board) {
    throw InputError(Cause::topology, "the rule's grid",
                     fmt::format("it is {}, and {}", to_string(chosen), advice()));
  }
  try {
    return read_pattern(file, overrides);
  } catch (const InputError& error) {
    throw Refusal(fmt::format("{}; {}", error.what(), advice()));
  }
}

Reading read_for_xl(const PatternFile& file, Overrides overrides) {
  try {
    overrides.board = xl_board_for(file, overrides);
    Reading reading = read_pattern(file, overrides);
    if (reading.grid && reading.grid->size == default_board_size) {
      reading.notes.push_back(fmt::format("the XL core widens its grid from {} to {}",
                                          to_string(default_board_size),
                                          to_string(*overrides.board)));
    }
    return reading;
  } catch (const InputError& error) {
    if (error.cause() != Cause::topology && error.cause() != Cause::too_large) throw;
    // If no other engine can take the file either, this says why.
    overrides.board.reset();
    static_cast<void>(summarise_pattern(file, overrides));
    throw Refusal(fmt::format("{}; {}", error.what(), use_auto));
  }
}

AnyReading read_for_engine(const Options& options, const PatternFile& file,
                           const Overrides& overrides) {
  const EngineKind kind = options.engine.kind;
  if (options.unbounded) return read_any(file, overrides, Space::plane);
  if (options.engine.has_plane) return read_any(file, overrides);
  if (overrides.board || kind == EngineKind::software)
    return read_any(file, overrides, Space::board);

  Reading reading = (kind == EngineKind::rtl ? read_for_rtl : read_for_xl)(file, overrides);
  // The reader took the core's size for the user's, which means a torus.
  if (!overrides.edges && !reading.grid && reading.format != Format::mem) {
    reading.world.edges = Edges::open;
  }
  return {std::move(reading.world), std::move(reading.notes), reading.format, reading.grid,
          std::move(reading.comments)};
}

// A view that gives the same picture, and is near enough to the board for the RTL's 16 bits.
std::int64_t nearest_alike(std::int64_t view, std::int64_t cells_shown,
                           std::optional<int> board_side, Edges edges) {
  if (!board_side)
    return std::clamp(view, -max_plane_coordinate - cells_shown, max_plane_coordinate + 1);
  if (edges == Edges::torus) return view % *board_side;
  return std::clamp<std::int64_t>(view, -cells_shown, *board_side);
}

void bring_view_near(sim::Scene& scene, Size picture) {
  std::optional<Point>& view = scene.settings.view;
  if (!view) return;
  const WorldInfo info = info_of(scene.start.world);
  const std::int64_t pixel_cells = std::clamp<std::int64_t>(
      scene.settings.zoom.value_or(Zoom{}).pixel_cells(), 2, INT64_MAX / 2 / picture.width);
  const auto near = [&](std::int64_t cell, int Size::*side) {
    return nearest_alike(cell, picture.*side * pixel_cells,
                         info.board ? std::optional(*info.board.*side) : std::nullopt, info.edges);
  };
  view = {near(view->x, &Size::width), near(view->y, &Size::height)};
}

void check_zoom(const Options& options, bool is_bounded) {
  const Zoom zoom = options.settings.zoom.value_or(Zoom{});
  const Zoom least = options.engine.kind == EngineKind::rtl_xl ? least_xl_zoom : Zoom{0};
  if (options.engine.kind != EngineKind::software && zoom.code < least.code) {
    throw Refusal(fmt::format(
        "--zoom {}: the {} engine has no zoom below {}; use a software one, such as --engine simd",
        to_string(zoom), options.engine.name,
        options.engine.kind == EngineKind::classic ? "1" : to_string(least)));
  }
  if (is_bounded && zoom.code < least_bounded_zoom.code) {
    throw Refusal(fmt::format(
        "--zoom {}: every board fits at {}; less is for the plane, as with --board unbounded",
        to_string(zoom), to_string(least_bounded_zoom)));
  }
}

sim::Scene soup_scene(const Options& options) {
  const Overrides overrides = checked_overrides(options);
  const Size picture = options.engine.geometry.raster.picture_size();
  const Edges usual_edges = options.engine.kind == EngineKind::classic ? Edges::dead : Edges::torus;
  WorldInfo info{overrides.board.value_or(options.engine.geometry.board),
                 overrides.rule.value_or(Rule{}), overrides.edges.value_or(usual_edges)};
  const bool has_only_plane = options.engine.kind == EngineKind::software &&
                              !engine_type(options.engine.name).abilities.bounded;
  if (options.unbounded || (has_only_plane && !overrides.board && !overrides.edges))
    info = {std::nullopt, info.rule, Edges::none};
  sim::Scene scene{fmt::format("soup {}", options.soup.seed),
                   {fresh_world(info, std::nullopt), std::nullopt, options.soup},
                   options.settings};

  // The core frames only what it loads.
  const Zoom zoom = options.settings.zoom.value_or(Zoom{});
  scene.settings.zoom = zoom;
  scene.settings.view = options.settings.view.value_or(
      sim::view_of_middle(info.board.value_or(Size{}), picture, zoom));
  bring_view_near(scene, picture);
  return scene;
}

// With no name yet.
sim::Scene read_scene(const Options& options, const Overrides& overrides, PatternFile pattern) {
  AnyReading reading = read_for_engine(options, pattern, overrides);
  sim::Scene scene{"",
                   {std::move(reading.world), std::nullopt, std::nullopt},
                   options.settings,
                   std::move(reading.notes),
                   std::move(reading.comments)};
  if (options.engine.kind != EngineKind::software) scene.start.file = std::move(pattern);
  if (options.views_board_corner) scene.settings.view = reading.board_corner;
  return scene;
}

sim::Scene pattern_scene(const Options& options, const Overrides& overrides, PatternFile pattern) {
  const std::filesystem::path file = options.file.value_or("");
  try {
    sim::Scene scene = read_scene(options, overrides, std::move(pattern));
    for (const std::string& line : scene.notes) note(fmt::format("{}: {}", file.string(), line));
    scene.name = sim::printable(file.filename().string());
    bring_view_near(scene, options.engine.geometry.raster.picture_size());
    return scene;
  } catch (const std::runtime_error& error) {
    throw Refusal(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace

void check_board_kind(const Options& options) {
  if (!options.unbounded || options.engine.kind == EngineKind::software) return;
  throw Refusal(
      fmt::format("an unbounded board: topology: the {} engine has none; use --engine sparse",
                  options.engine.name));
}

Overrides checked_overrides(const Options& options) {
  check_board_kind(options);
  const Size usual = options.engine.geometry.board;
  const Overrides overrides = with_open_sides_filled(options.overrides, usual);
  if (options.engine.kind == EngineKind::classic) check_classic(options, overrides);
  if (options.engine.kind == EngineKind::rtl && overrides.board.value_or(usual) != usual) {
    throw Refusal(fmt::format("a {} board: topology: {}", to_string(*overrides.board),
                              rtl_board_advice(*overrides.board, is_xl_size(*overrides.board))));
  }
  if (options.engine.kind == EngineKind::rtl_xl && !is_xl_size(overrides.board.value_or(usual))) {
    throw Refusal(fmt::format("a {} board: topology: {}; {}", to_string(*overrides.board),
                              xl_size_limits, use_auto));
  }
  return overrides;
}

sim::Scene load_scene(const Options& options) {
  check_zoom(options, /*is_bounded=*/!options.file && !options.unbounded);
  if (!options.file) return soup_scene(options);
  const Overrides overrides = checked_overrides(options);
  sim::Scene scene = pattern_scene(options, overrides, read_input(*options.file));
  check_zoom(options, info_of(scene.start.world).board.has_value());
  return scene;
}

sim::Scene load_scene(const Options& options, PatternFile pattern) {
  return pattern_scene(options, checked_overrides(options), std::move(pattern));
}

void check_generations(const sim::Scene& scene, std::uint64_t more) {
  const std::uint64_t generation = info_of(scene.start.world).generation;
  if (more <= max_generation - generation) return;
  throw Refusal(fmt::format("{}: too large: it is at generation {}, and the count ends at {}",
                            scene.name, generation, max_generation));
}

}  // namespace life::app
