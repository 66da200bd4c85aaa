#include "viewer/controls.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace life::sim {
namespace {

constexpr int pan_cells = 16;
constexpr int fast_pan_cells = 128;
constexpr unsigned speed_codes = 13;  // 1/64 to 64

double per_frame(Speed speed) { return static_cast<double>(speed.generations) / speed.frames; }

std::int64_t onto_board(std::int64_t place, int side, Edges edges) {
  if (edges == Edges::torus) return (place % side + side) % side;
  return std::clamp<std::int64_t>(place, 0, side - 1);
}

}  // namespace

bool classic_has(Action action) {
  return action == Action::play_or_pause || action == Action::step || action == Action::reseed ||
         action >= Action::full_screen;
}

std::string describe(Speed speed) {
  return fmt::format("{} generation{} a frame", to_string(speed), per_frame(speed) > 1 ? "s" : "");
}

Controls::Controls(const Scene& scene, Size picture, Soup soup)
    : settings_(scene.settings),
      board_(scene.start.world.board.size()),
      picture_(picture),
      edges_(scene.start.world.edges),
      top_speed_(scene.top_speed),
      soup_(soup) {}

Response Controls::respond(Action action, bool shift) {
  const int stride = shift ? fast_pan_cells : pan_cells;
  switch (action) {
    case Action::play_or_pause:
      return play_or_pause();
    case Action::step:
      settings_.playing = false;
      return {{{Op::step}}, "Step"};
    case Action::faster:
    case Action::slower:
      return change_speed(action == Action::faster);
    case Action::fast_forward:
      return fast_forward();
    case Action::reseed:
      return reseed();
    case Action::clear:
      return {{{Op::clear}}, "Cleared", "empty board"};
    case Action::pan_left:
      return pan(-stride, 0);
    case Action::pan_right:
      return pan(stride, 0);
    case Action::pan_up:
      return pan(0, -stride);
    case Action::pan_down:
      return pan(0, stride);
    case Action::centre:
      return look_at(centre_of({{}, board_}));
    case Action::edges:
      return switch_edges();
    case Action::full_screen:
    case Action::help:
    case Action::quit:
      break;
  }
  return {};
}

Response Controls::play_or_pause() {
  settings_.playing = !settings_.playing;
  if (!settings_.playing) return {{{Op::pause}}, "Paused"};
  return {{{Op::play}}, settings_.fast_forward ? "Fast-forward" : "Playing"};
}

Response Controls::fast_forward() {
  settings_.fast_forward = !(settings_.fast_forward && settings_.playing);
  settings_.playing = true;
  return {{{Op::fast_forward, settings_.fast_forward}, {Op::play}},
          settings_.fast_forward ? "Fast-forward" : describe(settings_.speed)};
}

// Goes to the nearest power of two in that direction, since --speed may have started elsewhere.
Response Controls::change_speed(bool faster) {
  const double now = per_frame(settings_.speed);
  std::string limit = faster ? " (the top speed; Tab is faster)" : " (the lowest speed)";
  for (unsigned i = 0; i < speed_codes; ++i) {
    const Speed speed = speed_from_code(faster ? i : speed_codes - 1 - i);
    const double next = per_frame(speed);
    if (next <= top_speed_ && (faster ? next > now : next < now)) {
      settings_.speed = speed;
      limit.clear();
      break;
    }
  }
  settings_.fast_forward = false;
  return {{speed_command(settings_.speed), {Op::fast_forward, 0}},
          describe(settings_.speed) + limit};
}

Response Controls::reseed() {
  ++soup_.seed;
  return {{{Op::seed, soup_.seed},
           {Op::density, static_cast<std::uint64_t>(soup_.density)},
           {Op::reseed}},
          fmt::format("Soup {}", soup_.seed),
          fmt::format("soup {}", soup_.seed)};
}

Response Controls::pan(int right, int down) {
  const Point middle = centre_of({settings_.view, picture_});
  return look_at({middle.x + right, middle.y + down});
}

// The middle of the picture stays on the board, so that nobody gets lost outside it.
Response Controls::look_at(Point cell) {
  const Point middle{onto_board(cell.x, board_.width, edges_),
                     onto_board(cell.y, board_.height, edges_)};
  settings_.view = view_centred_on(middle, picture_);
  return {view_commands(settings_.view),
          fmt::format("View {},{}", settings_.view.x, settings_.view.y)};
}

Response Controls::switch_edges() {
  // Of a torus's many copies of the board, the one in the middle of the picture is to remain.
  Response response = pan(0, 0);
  edges_ = edges_ == Edges::torus ? Edges::dead : Edges::torus;
  response.commands.push_back(edges_command(edges_));
  response.message = edges_ == Edges::torus ? "Torus" : "Dead edges";
  return response;
}

}  // namespace life::sim
