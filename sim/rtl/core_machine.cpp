#include "rtl/core_machine.hpp"

#include <algorithm>
#include <chrono>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "life/core/loader.hpp"
#include "rtl/core_driver.hpp"
#include "rtl/lockstep.hpp"
#include "rtl/monitor.hpp"

namespace life::sim {
namespace {

struct Delivery {
  PatternFile file;
  std::vector<Command> corrections;  // for what the file leaves open, or the user overrides
};

// The user's own bytes, unless an override makes the core read other cells from them.
Delivery plan_delivery(const Start& start) {
  const World& wanted = start.world;
  if (start.file) {
    // Starting from the opposite of each setting shows which ones the file sets.
    World loaded{Board(wanted.board.size()),
                 {static_cast<std::uint16_t>(wanted.rule.birth ^ 1U), wanted.rule.survival},
                 wanted.edges == Edges::torus ? Edges::dead : Edges::torus};
    if (load_into(loaded, *start.file).fault == Cause::none && loaded.board == wanted.board) {
      Delivery delivery{*start.file, {}};
      if (loaded.rule != wanted.rule) delivery.corrections.push_back(rule_command(wanted.rule));
      if (loaded.edges != wanted.edges) delivery.corrections.push_back(edges_command(wanted.edges));
      return delivery;
    }
  }
  std::ostringstream text;
  write_rle(text, wanted);
  return {{FileKind::rle, text.str()}, {}};
}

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
    if (start.soup) {
      send({Op::seed, start.soup->seed});
      send({Op::density, static_cast<std::uint64_t>(start.soup->density)});
      send(rule_command(start.world.rule));
      send(edges_command(start.world.edges));
      send({Op::reseed});
      next_frame();
    } else {
      Delivery delivery = plan_delivery(start);
      driver_.offer(std::move(delivery.file));
      run_until([&] { return status_.activity == Activity::loading; });
      for (const Command command : delivery.corrections) send(command);
    }
    // These wait for the job's end, and so act in the frame that first shows the board.
    for (const Command command : settings) send(command);
    run_until([&] { return status_.activity == Activity::none; });
    if (status_.fault != Cause::none) {
      throw InputError(status_.fault, "", "the core's loader refused the file");
    }
  }

  void send(Command command) override { driver_.send(command); }

  void next_frame() override {
    frame_ = &driver_.run_frame();
    status_ = frame_->status;
    receive(frame_->signal.pins, picture_);
    if (lockstep_) lockstep_->check(*frame_);
  }

  RunCost advance(std::uint64_t generations) override {
    // In fast-forward the status is that of the top band, not of the frame's end.
    if (stepping_clocks()) {
      send({Op::pause});
      next_frame();
    }
    const std::uint64_t goal = status_.generation + generations;
    send({Op::run_to, goal});

    RunCost cost{0, 0};
    std::optional<std::uint64_t> first_clock;
    auto frame_began = std::chrono::steady_clock::now();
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
    return {*frame_->saved, status_.rule, status_.edges, status_.generation};
  }

  [[nodiscard]] const Picture& picture() const override { return picture_; }
  [[nodiscard]] const Status& status() const override { return status_; }

 private:
  template <typename Condition>
  void run_until(Condition done) {
    idle_clocks_ = 0;
    while (!done()) run_frame_expecting_progress();
  }

  // A fault in the RTL must give an error, not an endless run.
  void run_frame_expecting_progress() {
    const auto progress = [&] { return std::pair(status_.generation, driver_.transfers()); };
    const auto before = progress();
    next_frame();
    const Geometry& geometry = driver_.device().geometry();
    const std::uint64_t longest_job =
        8ULL * (geometry.raster.frame_clocks() + geometry.board.width * geometry.board.height);
    idle_clocks_ = progress() == before ? idle_clocks_ + frame_->signal.pins.size() : 0;
    if (idle_clocks_ > longest_job) {
      throw std::runtime_error("the core has stopped making progress: " + to_string(status_));
    }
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
  Picture picture_;
  CoreDriver driver_;
  std::optional<Lockstep> lockstep_;
  const FrameRecord* frame_ = nullptr;
  std::uint64_t idle_clocks_ = 0;
};

}  // namespace

std::unique_ptr<Machine> make_core_machine(std::unique_ptr<CoreDevice> device,
                                           const RtlOptions& options) {
  return std::make_unique<CoreMachine>(std::move(device), options);
}

}  // namespace life::sim
