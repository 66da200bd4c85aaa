#include "machine/handover.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace life::sim {
namespace {

double per_frame(Speed speed) { return static_cast<double>(speed.generations) / speed.frames; }

// The power of two that is nearest below, within what the core has.
Speed coded_speed(Speed speed, int top_speed) {
  const double most = std::min<double>(per_frame(speed), top_speed);
  unsigned code = 0;
  while (per_frame(speed_from_code(code + 1)) <= most) ++code;
  return speed_from_code(code);
}

// As the zoom buttons do.
void zoom_about_cursor(Session& session, Zoom zoom) {
  View& view = session.view;
  const auto [width, height] = view.picture;
  const Point pointer = session.cursor.value_or(Point{width / 2, height / 2});
  const Point pixel{std::clamp<std::int64_t>(pointer.x, 0, width - 1),
                    std::clamp<std::int64_t>(pointer.y, 0, height - 1)};
  const Place before = view.place_at(pixel);
  view.zoom = zoom;
  const Place after = view.place_at(pixel);
  view.middle = {view.middle.x + before.x - after.x, view.middle.y + before.y - after.y};
}

// The view commands name a whole cell, so the rest of the way is dragged.
struct Approach {
  std::int64_t cell = 0;
  std::int64_t pixels = 0;
};

// A hand-over is on a bounded board.
Approach approach(const View& view, std::int64_t Point::*axis) {
  const std::int64_t step = view.zoom.step();
  const std::int64_t cell = view.cell_at({}).*axis;
  const std::int64_t past_cell = narrowed(view.place_at({})).*axis - cell * places_in_cell;
  const std::int64_t pixels = past_cell / step;
  // A drag first brings the view's middle onto the board, so it must not start off it.
  if (pixels == 0 || narrowed(view.middle).*axis >= past_cell) return {cell, pixels};
  return {cell + 1, pixels - places_in_cell / step};
}

}  // namespace

void fit_to_model(Session& session, const Raster& raster) {
  const int rate = std::exchange(session.status.settings.rate, 0);
  if (rate == 0) return;
  const int common = std::gcd(rate, raster.frame_rate);
  session.status.speed = {static_cast<std::uint32_t>(rate / common),
                          static_cast<std::uint32_t>(raster.frame_rate / common)};
}

std::vector<std::string> fit_to_core(Session& session, const Geometry& core) {
  std::vector<std::string> changes;
  const Zoom least = core.xl ? least_xl_zoom : Zoom{0};
  if (session.view.zoom.code < least.code) {
    zoom_about_cursor(session, least);
    changes.push_back("The zoom is now " + to_string(least) + ", the least that it has");
  }

  Status& status = session.status;
  const Speed wanted = status.speed;
  status.speed = coded_speed(
      wanted, core.xl ? highest_top_speed : Schedule(core).top_speed(info_of(session.world).rule));
  if (status.speed == wanted) return changes;
  std::string speed = to_string(status.speed);
  if (core.xl) {
    const std::uint64_t in_frames = std::uint64_t{wanted.generations} * core.raster.frame_rate;
    const std::uint64_t rate = std::clamp<std::uint64_t>(in_frames / wanted.frames, 1, max_rate);
    status.settings.rate = static_cast<int>(rate);
    if (rate * wanted.frames == in_frames) return changes;
    speed = std::to_string(rate) + "/s";
  }
  changes.push_back("The speed is now " + speed + ", as it cannot do " + to_string(wanted));
  return changes;
}

void resume(Machine& machine, Session session) {
  const Status& status = session.status;
  machine.send(pause_command());
  machine.send(edges_command(session.soup_edges));
  machine.send(restoring_command(status.drawn_on));
  // The model loads at once, and those edges would then replace the board's own.
  if (machine.software_engine()) machine.next_frame();

  const Approach x = approach(session.view, &Point::x);
  const Approach y = approach(session.view, &Point::y);
  std::vector<Command> settings{zoom_command(session.view.zoom), view_x_command(x.cell),
                                view_y_command(y.cell), speed_command(status.speed)};
  for (const SettingRow& row : setting_rows) {
    settings.push_back(settings_command(row.op, status.settings));
  }
  const bool drags = x.pixels != 0 || y.pixels != 0;
  constexpr Point grip{places_in_cell, places_in_cell};
  if (drags) {
    settings.insert(settings.end(), {pointer_command(grip), buttons_command({Button::grab})});
  }
  machine.start({std::move(session.world), std::nullopt, std::nullopt}, settings);

  if (drags) {
    machine.send(pointer_command({grip.x - x.pixels, grip.y - y.pixels}));
    machine.next_frame();
    machine.send(buttons_command({}));
    machine.send(follow_command(status.settings.follow));  // which the drag has turned off
    // No command hides the cursor again, so one that was hidden goes out of the way.
    const Size picture = session.view.picture;
    session.cursor = session.cursor.value_or(Point{picture.width, picture.height});
  }
  if (session.cursor) machine.send(pointer_command(*session.cursor));
  if (status.mode == Mode::playing) machine.send(play_command());
}

}  // namespace life::sim
