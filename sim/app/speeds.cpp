#include "app/speeds.hpp"

#include <fmt/core.h>

#include <numeric>
#include <optional>
#include <string>

#include "app/console.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

// As the user gave it.
std::string speed_name(const sim::SceneSettings& settings) {
  return settings.core.rate == 0 ? to_string(settings.speed)
                                 : fmt::format("{}/s", settings.core.rate);
}

bool has_speed_code(Speed speed) { return speed_command(speed).op == Op::speed; }

// None unless it is a whole number of generations a second.
std::optional<int> rate_of(Speed speed, int frame_rate) {
  if (frame_rate % speed.frames != 0) return std::nullopt;
  return speed.generations * (frame_rate / speed.frames);
}

void meet_limit(const sim::SceneSettings& settings, const std::string& limit, TooFast too_fast) {
  if (too_fast == TooFast::refuse) {
    throw Refusal(fmt::format("--speed {}: {}; use --speed max or --engine reference",
                              speed_name(settings), limit));
  }
  note(limit + ", so it runs at that");
}

void check_rtl_speed(sim::SceneSettings& settings, const Rule& rule, TooFast too_fast) {
  Speed& speed = settings.speed;
  const int top_speed = Schedule(sim::built_geometry()).top_speed(rule);
  if (speed.generations > std::uint64_t{speed.frames} * top_speed) {
    meet_limit(settings,
               fmt::format("the RTL's top speed for {} is {} a frame", to_string(rule.summary()),
                           sim::counted(top_speed, "generation")),
               too_fast);
    speed = {static_cast<std::uint32_t>(top_speed), 1};
  }
  if (has_speed_code(speed)) return;
  throw Refusal(fmt::format("--speed {}: the RTL takes powers of two from 1/64 to {}; use {}",
                            speed_name(settings), top_speed,
                            rate_of(speed, sim::built_xl_geometry().raster.frame_rate)
                                ? "--engine rtl-xl or --engine reference"
                                : "--engine reference"));
}

// The `faster` and `slower` buttons end a rate, and go on from this.
Speed speed_at_or_below(int rate, int frame_rate) {
  Speed speed = speed_from_code(0);
  for (unsigned code = 1; has_speed_code(speed_from_code(code)); ++code) {
    const Speed next = speed_from_code(code);
    if (next.generations * frame_rate <= rate * next.frames) speed = next;
  }
  return speed;
}

void check_xl_speed(sim::SceneSettings& settings, int frame_rate, TooFast too_fast) {
  const Speed speed = settings.speed;
  if (settings.core.rate == 0 && has_speed_code(speed)) return;
  std::optional<int> rate = rate_of(speed, frame_rate);
  if (std::uint64_t{speed.generations} * frame_rate > std::uint64_t{speed.frames} * max_rate) {
    meet_limit(settings, fmt::format("the top speed of rtl-xl is {}/s", max_rate), too_fast);
    rate = max_rate;
  }
  if (!rate) {
    throw Refusal(fmt::format(
        "--speed {}: rtl-xl takes powers of two from 1/64 up, and whole numbers a second such as "
        "192/s; use --engine reference",
        speed_name(settings)));
  }
  settings.core.rate = *rate;
  settings.speed = speed_at_or_below(*rate, frame_rate);
}

}  // namespace

void check_speed(sim::Scene& scene, const Options& options, TooFast too_fast) {
  sim::SceneSettings& settings = scene.settings;
  const EngineKind engine = options.engine.kind;
  const int frame_rate = options.engine.geometry.raster.frame_rate;
  if (settings.core.rate != 0 && frame_rate != frames_in_second) {
    const int common = std::gcd(settings.core.rate, frame_rate);
    settings.speed = {static_cast<std::uint32_t>(settings.core.rate / common),
                      static_cast<std::uint32_t>(frame_rate / common)};
  }
  if (engine == EngineKind::rtl_xl) return check_xl_speed(settings, frame_rate, too_fast);
  if (engine == EngineKind::rtl)
    check_rtl_speed(settings, info_of(scene.start.world).rule, too_fast);
  if (engine == EngineKind::classic && (settings.speed != Speed{} || settings.core.fast_forward)) {
    throw Refusal("--speed: the classic engine has only 0 and 1; use --engine reference");
  }
  settings.core.rate = 0;
}

}  // namespace life::app
