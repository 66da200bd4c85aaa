// Chooses an engine. A board gets `sparse` while most of it is at rest, and otherwise `simd`.
// PlaneChoice decides for the plane.
#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

#include "arithmetic.hpp"
#include "engines/abilities.hpp"
#include "engines/engine_table.hpp"
#include "engines/plane_choice.hpp"
#include "engines/sparse.hpp"

namespace life {
namespace {

struct ReviewPolicy {
  // The gap between these stops a to and fro.
  double most_awake_to_go_sparse;
  double most_awake_to_stay_sparse;
  // A pass of `simd`, and a multiple of every period that lets a tile sleep.
  std::uint64_t probe_generations;
  std::uint64_t least_interval;
};

// The two engines are about as fast with a quarter of the tiles awake.
constexpr ReviewPolicy b_s_policy{0.2, 0.33, 64, 256};
// A slower kernel hides more of what tiles cost, and more of what a review does.
constexpr ReviewPolicy other_policy{0.5, 0.7, 48, 48};

// Squares as large as a tile with its halo, on an even grid over the board.
std::vector<Board> samples_of(const Engine& engine, Size board) {
  constexpr int side = 64;
  constexpr int most_across = 20;
  const int columns = std::clamp(board.width / side, 1, most_across);
  const int rows = std::clamp(board.height / side, 1, most_across);
  std::vector<Board> samples;
  for (int i = 0; i < columns * rows; ++i) {
    const Point middle{(2 * (i % columns) + 1) * board.width / (2 * columns),
                       (2 * (i / columns) + 1) * board.height / (2 * rows)};
    samples.push_back(engine.read({{middle.x - side / 2, middle.y - side / 2}, {side, side}}));
  }
  return samples;
}

class AutomaticEngine final : public Engine {
 public:
  explicit AutomaticEngine(int threads) : simd_(make_simd_engine(threads)), sparse_(threads) {}

  [[nodiscard]] std::string_view name() const override { return engine().name(); }
  void check(const WorldInfo& /*info*/) const override {}

  void load(AnyWorld world) override {
    const WorldInfo info = info_of(world);
    const bool is_plane = !info.board && !is_strip(info);
    Engine& able = is_plane     ? plane_.load(std::get<UnboundedWorld>(world))
                   : info.board ? *simd_
                                : sparse_;
    if (!is_plane) {
      able.load(std::move(world));
      plane_.forget();
    }
    // The old world's memory is freed by one that takes none.
    if (in_use_ != &able && (in_use_ == simd_.get() || in_use_ == &sparse_)) {
      in_use_->load(World{Board({1, 1})});
    }
    in_use_ = &able;

    is_plane_ = is_plane;
    has_choice_ = info.board.has_value();
    age_ = 0;
    policy_ = is_b_s(info.rule) ? b_s_policy : other_policy;
    next_review_ = policy_.least_interval;
    before_.clear();
    if (!has_choice_) return;
    const std::vector<Board> samples = samples_of(*simd_, *info.board);
    const auto occupied =
        std::ranges::count_if(samples, [](const Board& part) { return part.population() > 0; });
    if (occupied < policy_.most_awake_to_stay_sparse * samples.size()) change_to(sparse_);
  }
  [[nodiscard]] AnyWorld save() const override { return engine().save(); }
  [[nodiscard]] AnyWorld unload() override { return std::exchange(in_use_, nullptr)->unload(); }

  void advance(std::uint64_t generations) override {
    if (is_plane_) {
      while (generations > 0) generations -= plane_.run_slice(in_use_, generations, Seconds(1));
    }
    if (!has_choice_) return in_use_->advance(generations);
    while (generations > 0) {
      const std::uint64_t slice = in_use_ == &sparse_ ? slice_for_sparse(generations)
                                                      : std::min(generations, next_review_ - age_);
      in_use_->advance(slice);
      generations -= slice;
      age_ += slice;
      if (age_ >= next_review_) in_use_ == &sparse_ ? review_sparse() : review_simd();
    }
  }
  std::optional<std::uint64_t> advance_for(std::uint64_t wanted, Seconds time) override {
    return is_plane_ ? std::optional(plane_.run_slice(in_use_, wanted, time)) : std::nullopt;
  }
  void set_cells(std::span<const Point> cells, bool alive) override {
    in_use_->set_cells(cells, alive);
  }

  [[nodiscard]] WorldInfo info() const override { return engine().info(); }
  [[nodiscard]] std::uint64_t population() const override { return engine().population(); }
  [[nodiscard]] Box live_box() const override { return engine().live_box(); }
  [[nodiscard]] Board read(Box box) const override { return engine().read(box); }
  void count(const Sampling& sampling, std::span<std::uint32_t> counts) const override {
    engine().count(sampling, counts);
  }

 private:
  [[nodiscard]] const Engine& engine() const { return in_use_ != nullptr ? *in_use_ : *simd_; }
  [[nodiscard]] Size board() const { return info().board.value_or(Size{}); }

  void change_to(Engine& other) {
    other.load(in_use_->unload());
    in_use_ = &other;
  }

  // Ever more rarely, so that reviews and changes stay a small part of a run.
  void plan_review() { next_review_ = age_ + std::max(policy_.least_interval, age_ / 256 * 64); }

  // A change in the length of its steps wakes every tile. So its review may come late, and never
  // follows a short rest of a long call.
  [[nodiscard]] std::uint64_t slice_for_sparse(std::uint64_t wanted) const {
    constexpr std::uint64_t whole_steps = 48;  // of six generations or of eight
    const std::uint64_t usual = std::max<std::uint64_t>(6, age_ / 4 / whole_steps) * whole_steps;
    return wanted < 2 * usual ? wanted : usual;
  }

  void review_sparse() {
    const double tiles =
        divide_up(board().width, most_tile_side) * divide_up(board().height, most_tile_side);
    if (sparse_.tiles().tiles_awake() > policy_.most_awake_to_stay_sparse * tiles)
      change_to(*simd_);
    plan_review();
  }

  // In two halves, probe_generations apart.
  void review_simd() {
    std::vector<Board> samples = samples_of(*simd_, board());
    if (before_.empty()) {
      before_ = std::move(samples);
      next_review_ = age_ + policy_.probe_generations;
      return;
    }
    const int changed = std::inner_product(samples.begin(), samples.end(), before_.begin(), 0,
                                           std::plus(), std::not_equal_to());
    if (changed < policy_.most_awake_to_go_sparse * samples.size()) change_to(sparse_);
    before_.clear();
    plan_review();
  }

  std::unique_ptr<Engine> simd_;
  SparseEngine sparse_;
  PlaneChoice plane_{sparse_};
  Engine* in_use_ = nullptr;

  bool is_plane_ = false;
  bool has_choice_ = false;
  ReviewPolicy policy_ = b_s_policy;
  std::uint64_t age_ = 0;  // generations since the load
  std::uint64_t next_review_ = 0;
  std::vector<Board> before_;
};

}  // namespace

std::unique_ptr<Engine> make_automatic_engine(int threads) {
  return std::make_unique<AutomaticEngine>(threads);
}

}  // namespace life
