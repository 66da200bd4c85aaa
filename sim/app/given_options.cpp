#include "app/given_options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/commands.hpp"
#include "app/file_commands.hpp"
#include "life/identify.hpp"

namespace life::app {
namespace {

void settle_soup(const GivenOptions& given, Options& options) {
  if (options.file && given.seed) throw Refusal("give a FILE or --soup, not both");
  if (options.file && given.density && options.command != view) {
    throw Refusal("--density is for a soup, not a FILE");
  }
  options.names_soup = given.seed || given.density;
  options.soup = {given.seed.value_or(Soup{}.seed), given.density.value_or(Soup{}.density)};
}

void settle_raster(const std::optional<sim::VideoMode>& video, Options& options) {
  EngineChoice& engine = options.engine;
  Raster& raster = engine.geometry.raster;
  if (video && engine.kind == EngineKind::software) raster = video->raster;
  if (video && raster != video->raster) {
    throw Refusal(fmt::format(
        "--video {}: the {} engine was built for {}; use --engine {}", video->name, engine.name,
        std::ranges::find(sim::video_modes, raster, &sim::VideoMode::raster)->name,
        engine.kind == EngineKind::classic
            ? std::string(automatic_engine)
            : fmt::format("{}, or build with make VIDEO={}", automatic_engine, video->name)));
  }
  const Size picture = raster.picture_size();
  const std::optional<Point> cursor = options.settings.cursor;
  if (cursor && (cursor->x >= picture.width || cursor->y >= picture.height)) {
    throw Refusal(fmt::format("--cursor {},{}: expected X,Y within the {} picture", cursor->x,
                              cursor->y, to_string(picture)));
  }
}

void settle_output(const GivenOptions& given, Options& options) {
  constexpr std::uint64_t frames_without_display = 4;
  if (options.out == standard_stream && options.command != run && options.command != convert) {
    throw Refusal("--out -: pictures need a folder; write ./- for one of that name");
  }
  if (options.frames == 0) options.frames = frames_without_display;
  options.generations =
      given.generations.value_or(options.command == identify ? Search{}.limit : 0);
}

void settle_rtl(const GivenOptions& given, Options& options) {
  sim::TraceRequest trace = given.trace;
  if (trace.first_clock && !trace.clocks) trace.clocks = default_trace_clocks;
  if (!trace.file.empty()) options.trace = trace;
  if (options.engine.kind == EngineKind::software && (options.trace || options.command == verify)) {
    throw Refusal(fmt::format("{} needs RTL, and {} is a software engine; use --engine rtl",
                              options.trace ? "--trace" : "verify", options.engine.name));
  }
  if (given.memory_option && options.engine.kind != EngineKind::rtl_xl) {
    throw Refusal(fmt::format("{}: the {} engine has no DDR3; use --engine rtl-xl",
                              *given.memory_option, options.engine.name));
  }
}

void settle_board(const std::optional<RuleText>& rule, Options& options) {
  Overrides& overrides = options.overrides;
  if (rule) overrides.rule = rule->rule;
  if (options.unbounded && overrides.edges) {
    throw Refusal("--edges: topology: an unbounded board has no edges");
  }
  if (rule && rule->grid && !options.unbounded) {
    overrides.board = overrides.board.value_or(rule->grid->size);
    overrides.edges = overrides.edges.value_or(rule->grid->edges);
  }
}

void settle_settings(const GivenOptions& given, Options& options) {
  sim::SceneSettings& settings = options.settings;
  for (const auto& [setting, on] : given.switches) setting->write(settings.core, on);
  settings.core.density = options.soup.density;
  settings.edges = options.unbounded ? Edges::none : options.overrides.edges;
  options.views_board_corner = settings.core.plain && !settings.view && !options.unbounded;
  if (settings.core.plain && !settings.view) settings.view = Point{};
  if (settings.view && !settings.zoom) settings.zoom = Zoom{};
}

}  // namespace

void settle(const GivenOptions& given, Options& options) {
  settle_soup(given, options);
  options.engine = given.engine.value_or(
      engine_named(options.command == verify ? engine_to_verify : automatic_engine));
  settle_raster(given.video, options);
  settle_output(given, options);
  settle_rtl(given, options);
  settle_board(given.rule, options);
  settle_settings(given, options);
}

}  // namespace life::app
