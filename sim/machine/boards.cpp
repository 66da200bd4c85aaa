#include "machine/boards.hpp"

#include "life/error.hpp"

namespace life::sim {
namespace {

Point corner_in_golly(Size box) { return {-(box.width / 2), -(box.height / 2)}; }

Plane plane_of(const AnyWorld& world) {
  const World* const bounded = std::get_if<World>(&world);
  if (bounded == nullptr) return std::get<UnboundedWorld>(world).plane;
  return {bounded->board, corner_in_golly(bounded->board.size())};
}

Board board_round(const Plane& plane, Size board) {
  const auto [first, live] = plane.live_box();
  if (live.width > board.width || live.height > board.height) {
    throw InputError(Cause::too_large, a_board(board), "the live cells need " + to_string(live));
  }
  const Point corner = corner_in_golly(board);
  const bool fits_there = first.x >= corner.x && first.x + live.width <= corner.x + board.width &&
                          first.y >= corner.y && first.y + live.height <= corner.y + board.height;
  const Point middle =
      fits_there ? Point{} : Point{first.x + live.width / 2, first.y + live.height / 2};
  return plane.cut({{middle.x + corner.x, middle.y + corner.y}, board});
}

}  // namespace

std::string board_name(std::optional<Size> board) {
  return board ? to_string(*board) : "unbounded";
}

std::string a_board(std::optional<Size> board) {
  return (board ? "a " : "an ") + board_name(board) + " board";
}

Edges edges_of(const WorldInfo& info) {
  return info.strip.size == Size{} ? info.edges : info.strip.edges;
}

std::string place_name(const WorldInfo& info) {
  if (edges_of(info) == Edges::none) return "the plane";
  if (!info.board) return "the strip " + to_string(info.strip);
  if (info.edges == Edges::torus) return "a " + to_string(*info.board) + " torus";
  return a_board(info.board) + " with " + std::string(label_of(info.edges));
}

std::uint64_t population_of(const AnyWorld& world) {
  if (const World* const bounded = std::get_if<World>(&world)) return bounded->board.population();
  return std::get<UnboundedWorld>(world).plane.population();
}

AnyWorld moved_onto(const WorldInfo& info, const AnyWorld& world) {
  const std::uint64_t generation = info_of(world).generation;
  if (!info.board) return UnboundedWorld{plane_of(world), info.rule, generation};
  return World{board_round(plane_of(world), *info.board), info.rule, info.edges, generation};
}

}  // namespace life::sim
