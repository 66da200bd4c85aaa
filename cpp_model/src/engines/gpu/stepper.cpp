#include "engines/gpu/stepper.hpp"

#include <algorithm>

#include "engines/abilities.hpp"
#include "engines/block_table.hpp"
#include "engines/gpu/layout.hpp"
#include "gpu_shaders.hpp"

namespace life::gpu {
namespace {

// A band reads 16 rows more than it writes, so it should be tall. But a job's loop must stay well
// within llvmpipe's 65,535 turns.
constexpr int shortest_band = 16;
constexpr int tallest_band = 4096;

// A desktop's watchdog resets a GPU that is given too much in one go.
constexpr int passes_per_flush = 16;

// As tall as they can be with every lane busy. One job more than there are lanes would cost a
// second round, with most of the GPU idle.
int band_rows_for(Size board, int lanes) {
  const int bands = std::max(lanes / strips_across(board), 1);
  return std::clamp<int>(divide_up(board.height, bands), shortest_band, tallest_band);
}

}  // namespace

Stepper::Stepper(Device& device, const Rule& rule, Edges edges)
    : device_(device), rule_(rule), edges_(edges) {
  if (is_b_s(rule)) return;
  for (const int parity : {0, 1}) {
    const std::vector<std::uint8_t> table = make_block_table(rule.at(parity));
    tables_[parity].upload(std::as_bytes(std::span(table)));
  }
}

void Stepper::advance(DeviceBoard& board, std::uint64_t from_generation,
                      std::uint64_t generations) {
  static_assert(halo_cells % 2 == 0,
                "one program serves every pass, also under a rule that strobes");
  const int longest_pass = is_b_s(rule_) ? halo_cells : 1;
  const std::uint64_t passes = generations / longest_pass;
  const int rest = generations % longest_pass;
  // Both first, so that the board is untouched if one does not compile.
  const GLuint for_passes = passes > 0 ? program_for(from_generation, longest_pass) : 0;
  const GLuint for_rest = rest > 0 ? program_for(from_generation, rest) : 0;
  if (passes > 0) queue_passes(board, for_passes, from_generation, passes);
  if (rest > 0) queue_passes(board, for_rest, from_generation, 1);
  glFinish();
  check_for_gl_error();
}

GLuint Stepper::program_for(std::uint64_t from_generation, int generations) {
  const Setting dead_edges{"DEAD_EDGES", edges_ != Edges::torus};
  const Setting open_edges{"OPEN_EDGES", edges_ == Edges::open};
  if (!is_b_s(rule_)) return device_.program({shaders::table, define({dead_edges, open_edges})});
  const auto counts_at = [&](std::uint64_t generation) {
    const Rule rule = rule_.at(generation);
    return rule.survival() << 11 | rule.birth();
  };
  return device_.program(
      {shaders::pipeline, define({dead_edges,
                                  open_edges,
                                  {"STAGES", generations},
                                  {"CONWAY", rule_ == Rule()},
                                  {"FIRST_RULE", counts_at(from_generation)},
                                  {"SECOND_RULE", counts_at(from_generation + 1)}})});
}

void Stepper::queue_passes(DeviceBoard& board, GLuint program, std::uint64_t from_generation,
                           std::uint64_t passes) {
  const Size size = board.size();
  const int band_rows = is_b_s(rule_) ? band_rows_for(size, device_.limits().lanes) : 2;
  const Size jobs{strips_across(size), static_cast<int>(divide_up(size.height, band_rows))};
  const GLuint wrapping = edges_ == Edges::torus ? device_.program({shaders::wrap}) : 0;
  for (std::uint64_t pass = 1; pass <= passes; ++pass) {
    if (wrapping != 0) device_.run(wrapping, size, {2 * halo_cells, size.height}, {board.cells()});
    device_.run(program, size, jobs,
                {board.cells(), board.next(), &tables_[(from_generation + pass - 1) % 2]},
                {{"band_rows", band_rows}});
    board.flip();
    if (pass % passes_per_flush == 0) glFlush();
  }
}

}  // namespace life::gpu
