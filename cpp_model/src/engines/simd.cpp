// The `simd` engine: cuts the board into patches, and deals them out to the cores.
#include <algorithm>

#include "arithmetic.hpp"
#include "engines/board_engine.hpp"
#include "engines/engine_table.hpp"
#include "engines/patch.hpp"

namespace life {
namespace {

// A patch repeats the work of its halos, so more of them cost more. With fewer, one slow core
// keeps the others waiting.
int bands_for(int height, int strips, int generations, int threads) {
  if (threads == 1) return 1;
  const int for_each_thread = divide_up(threads, strips);
  const int at_little_cost = std::min(height / (32 * generations), 4 * threads);
  const int bands = std::max(for_each_thread, at_little_cost / threads * threads);
  return std::clamp(height / std::max(generations, 16), 1, bands);
}

class SimdEngine final : public BoardEngine {
 public:
  SimdEngine(std::string_view name, int threads) : BoardEngine(threads), name_(name) {}

  [[nodiscard]] std::string_view name() const override { return name_; }

 private:
  int pass(const World& world, Board& next, std::uint64_t wanted) override {
    if (world.rule != rule_) kernel_rule_ = KernelRule(rule_ = world.rule);
    const int generations = std::min<std::uint64_t>(wanted, most_patch_generations);
    const Size size = world.board.size();
    const int strip_width = most_patch_width - 2 * patch_halo(world);
    const int strips = divide_up(size.width, strip_width);
    const int bands = bands_for(size.height, strips, generations, workers().threads());
    workers().run(strips * bands, [&](int job) {
      const int left = job % strips * strip_width;
      const int band = job / strips;
      const int top = band * size.height / bands;
      const int bottom = (band + 1) * size.height / bands;
      step_patch(world, kernel_rule_,
                 {{left, top}, {std::min(strip_width, size.width - left), bottom - top}},
                 generations, next);
    });
    return generations;
  }

  std::string_view name_;
  Rule rule_;
  KernelRule kernel_rule_{rule_};
};

}  // namespace

std::unique_ptr<Engine> make_simd_engine(int threads) {
  return std::make_unique<SimdEngine>("simd", threads);
}

std::unique_ptr<Engine> make_block_engine(int threads) {
  return std::make_unique<SimdEngine>("block", threads);
}

}  // namespace life
