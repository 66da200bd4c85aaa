#include "rtl/core_machine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "rtl/core_driver.hpp"
#include "rtl/delivery.hpp"
#include "rtl/lockstep.hpp"
#include "rtl/monitor.hpp"

namespace life::sim {
namespace {

class CoreMachine final : public Machine {
 public:
  CoreMachine(std::unique_ptr<CoreDevice> device, const RtlOptions& options)
      : driver_(std::move(device), [this, heartbeat = options.heartbeat] {
          if (heartbeat) heartbeat(status_.generation);
        }) {
    if (options.verify) lockstep_.emplace(driver_.device().geometry());
  }

  void start(const Start& start, std::span<const Command> settings) override {
    run_until([&] { return status_.activity == Activity::none; });
    const WorldInfo info = info_of(start.world);
    if (is_xl()) send(board_command(info.board.value()));
    if (start.soup) {
      send({Op::seed, start.soup->seed});
      send({Op::density, static_cast<std::uint64_t>(start.soup->density)});
      for (const Command command : rule_commands(info.rule)) send(command);
      send(edges_command(info.edges));
      send({Op::reseed});
      run_until([&] { return status_.activity == Activity::seeding; });
    } else {
      Delivery delivery = plan_delivery(start, is_xl());
      for (const Command command : delivery.preparations) send(command);
      driver_.offer(std::move(delivery.file));
      run_until([&] { return status_.activity == Activity::loading; });
      for (const Command command : delivery.corrections) send(command);
    }
    // These wait for the job's end, and so act in the frame that first shows the board.
    // An XL core shows it some frames later, and must not play until then.
    const auto waits_for_picture = [&](Command command) {
      return is_xl() && (command.op == Op::play || command.op == Op::show);
    };
    for (const Command command : settings) {
      if (!waits_for_picture(command)) send(command);
    }
    run_until([&] { return status_.activity == Activity::none; });
    if (status_.fault != Cause::none) {
      throw InputError(status_.fault, "", "the core's loader refused the file");
    }
    if (is_xl()) run_until([&] { return report_.progress.picture_shown.has_value(); });
    for (const Command command : settings) {
      if (waits_for_picture(command)) send(command);
    }
  }

  void send(Command command) override {
    driver_.send(command);
    if (command.op == Op::rule_data) note_rule_data(command.argument);
    if (command.op == Op::rule) table_ = rule_data_;
    if (command.op == Op::buttons || command.op == Op::pad) pen_may_work_ = true;
  }

  void next_frame() override {
    frame_ = &driver_.run_frame();
    status_ = frame_->status;
    report_ = frame_->report;
    receive(frame_->signal.pins, picture_, driver_.device().geometry().raster);
    if (report_.picture_late) ++late_frames_;
    if (lockstep_) lockstep_->check(*frame_);
  }

  RunCost advance(std::uint64_t generations) override {
    const std::uint64_t goal = report_.progress.board_generation + generations;
    send({Op::run_to, goal});

    RunCost cost{0, 0};
    std::optional<std::uint64_t> first_clock;
    auto frame_began = std::chrono::steady_clock::now();
    frame_ = nullptr;  // what it stepped is not part of this
    run_until([&] {
      const auto now = std::chrono::steady_clock::now();
      const std::chrono::duration<double> took = now - std::exchange(frame_began, now);
      if (const auto stepping = stepping_clocks(); stepping) {
        if (!first_clock) first_clock = stepping->first;
        cost = {cost.seconds + took.count(), stepping->second - *first_clock};
      }
      return status_.generation == goal;
    });
    return cost;
  }

  World save() override {
    send({Op::save});
    do {
      run_frame_expecting_progress();
    } while (!frame_->saved);
    const Rule rule = Rule::from_summary(status_.rule).value_or(Rule::from_table(table_));
    return {*frame_->saved, rule, status_.edges, report_.progress.board_generation};
  }

  View present_view() override {
    // The XL core reports only its picture's view, and begins pictures until one is up to date.
    const Progress& progress = report_.progress;
    std::optional<std::uint8_t> begun;
    run_until([&] {
      const bool began_none =
          std::exchange(begun, progress.pictures_begun) == progress.pictures_begun;
      const auto newest = static_cast<std::uint8_t>(progress.pictures_begun - 1);
      return !is_xl() || (began_none && progress.picture_shown == newest);
    });
    return reported_view();
  }

  void check(const WorldInfo& info) override {
    const Size built = driver_.device().geometry().board;
    const Size wanted = info.board.value_or(built);
    Machine::check(info);
    if (is_xl() ? is_xl_size(wanted) : wanted == built) return;
    throw EngineError(fmt::format(
        "a {} board: topology: {}", to_string(wanted),
        is_xl() ? std::string(xl_size_limits) : "the RTL is built for " + to_string(built)));
  }

  [[nodiscard]] const Picture& picture() const override { return picture_; }
  [[nodiscard]] const Status& status() const override { return status_; }
  [[nodiscard]] std::optional<std::uint64_t> board_generation() const override {
    return report_.progress.board_generation;
  }
  [[nodiscard]] bool pen_was_busy() const override { return report_.progress.pen_busy; }

  [[nodiscard]] std::uint64_t late_frames() const override { return late_frames_; }

  [[nodiscard]] std::optional<View> shown_view() const override {
    return is_xl() ? std::optional(reported_view()) : std::nullopt;
  }

 private:
  [[nodiscard]] View reported_view() const {
    const Size picture = driver_.device().geometry().raster.picture_size();
    const std::int64_t step = report_.shown_zoom.step();
    const auto [x, y] = report_.shown_corner;
    return View{
        picture, {x + picture.width / 2 * step, y + picture.height / 2 * step}, report_.shown_zoom};
  }

  [[nodiscard]] bool is_xl() const { return driver_.device().geometry().xl; }

  void note_rule_data(std::uint64_t argument) {
    const std::size_t first_entry = 32 * (argument >> 32 & 15U);
    for (int bit = 0; bit < 32; ++bit) rule_data_[first_entry + bit] = (argument >> bit & 1U) != 0;
  }

  template <typename Condition>
  void run_until(Condition done) {
    idle_clocks_ = 0;
    while (!done()) run_frame_expecting_progress();
  }

  // A fault in the RTL must give an error, not an endless run.
  void run_frame_expecting_progress() {
    const Ddr3* const memory = driver_.device().memory();
    const auto progress = [&] {
      return std::tuple(status_.generation, driver_.transfers(),
                        memory != nullptr ? memory->words_moved() : 0);
    };
    const auto before = progress();
    next_frame();
    idle_clocks_ = progress() == before ? idle_clocks_ + frame_->signal.pins.size() : 0;
    if (idle_clocks_ > longest_silence()) {
      throw std::runtime_error("the core has stopped making progress: " + to_string(status_));
    }
  }

  // In clocks: a job that fills the board, after a stroke of the largest brush over the whole view.
  [[nodiscard]] std::uint64_t longest_silence() const {
    const Geometry& geometry = driver_.device().geometry();
    const std::uint64_t frame = geometry.raster.frame_clocks();
    const std::uint64_t job = 8 * (frame + geometry.board.width * geometry.board.height);
    if (!pen_may_work_ || is_xl()) return job;
    const Size picture = geometry.raster.picture_size();
    const int steps = 2 * (std::max(picture.width, picture.height) + 64);  // zoom 1/2, fast pan
    return job + frame * (2 * 16 * steps / Schedule(geometry).pen_cells());
  }

  // From the first clock with stepping_o in the latest frame, to the one after the last.
  [[nodiscard]] std::optional<std::pair<std::uint64_t, std::uint64_t>> stepping_clocks() const {
    if (frame_ == nullptr) return std::nullopt;
    const auto& [frame, first_clock, pins] = frame_->signal;
    const auto steps = [](Pins clock) { return (clock & pin_stepping) != 0; };
    const auto first = std::find_if(pins.begin(), pins.end(), steps);
    if (first == pins.end()) return std::nullopt;
    const auto last = std::find_if(pins.rbegin(), pins.rend(), steps).base();
    return {{first_clock + (first - pins.begin()), first_clock + (last - pins.begin())}};
  }

  Status status_;
  CoreReport report_;
  Picture picture_;
  CoreDriver driver_;
  std::optional<Lockstep> lockstep_;
  const FrameRecord* frame_ = nullptr;
  std::uint64_t idle_clocks_ = 0;
  std::uint64_t late_frames_ = 0;
  bool pen_may_work_ = false;
  // No port gives a table back, so a save takes it from what was sent.
  RuleTable rule_data_;
  RuleTable table_;
};

}  // namespace

std::unique_ptr<Machine> make_core_machine(std::unique_ptr<CoreDevice> device,
                                           const RtlOptions& options) {
  return std::make_unique<CoreMachine>(std::move(device), options);
}

}  // namespace life::sim
