#include "core/xl_passes.hpp"

#include <fmt/core.h>

namespace life {
namespace {

// Passes run one after another, a word a clock. Without this limit, a wrong report in fast-forward
// could set the model to work for years.
int most_passes(const Raster& raster, Size board) {
  return raster.frame_clocks() / (board.width / xl_word_cells * board.height) + 1;
}

void check_taps(const Geometry& geometry, const World& world, std::uint64_t backlog,
                std::uint64_t generations) {
  const int most = most_passes(geometry.raster, world.board.size());
  std::uint64_t done = 0;
  for (int pass = 0; done < generations; ++pass) {
    if (pass == most) {
      break_pass_rule(fmt::format("{} generations need more than the {} passes that fit in a frame",
                                  generations, most));
    }
    const int tap = largest_tap(geometry, world.rule, backlog - done);
    if (done + tap > generations) {
      break_pass_rule(
          fmt::format("{} generations are no sum of the right taps: after {}, the next tap is {}",
                      generations, done, tap));
    }
    done += tap;
  }
}

}  // namespace

Passes explain_passes(const Geometry& geometry, const World& world, std::uint64_t backlog,
                      std::uint64_t reported_generation, int pictures) {
  const std::uint64_t generations = (reported_generation - world.generation) & max_generation;
  if (generations > backlog) {
    break_pass_rule(
        fmt::format("the board went from generation {} to {}, but the backlog is only {}",
                    world.generation, reported_generation, backlog));
  }
  check_taps(geometry, world, backlog, generations);

  const int least = generations > 0 ? 1 : 0;
  const int most = least + (generations == backlog ? 1 : 0);
  if (pictures < least || pictures > most) {
    break_pass_rule(fmt::format(
        "{} pictures were begun, but a frame that runs {} generations and leaves {} backlog begins "
        "{}",
        pictures, generations, generations == backlog ? "no" : "a",
        least == most ? fmt::format("{}", least) : fmt::format("{} or {}", least, most)));
  }
  return {generations, generations > 0 ? largest_tap(geometry, world.rule, backlog) : 0,
          pictures > least};
}

void break_pass_rule(const std::string& detail) {
  throw ProgressError("docs/spec/xl-core.md, \"Passes\": " + detail);
}

}  // namespace life
