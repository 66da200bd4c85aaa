// life_classic as a Machine. It has no status pins, so the status is worked out here.
#include <Vlife_classic.h>

#include <chrono>
#include <utility>

#include "life/core/classic_model.hpp"
#include "rtl/monitor.hpp"
#include "rtl/verilated_device.hpp"
#include "rtl/video_check.hpp"

namespace life::sim {
namespace {

class VerilatedClassic final : public VerilatedDevice<Vlife_classic, Device> {
 public:
  using VerilatedDevice::VerilatedDevice;

  void set(const ClassicInputs& inputs) {
    model().reseed_i = inputs.reseed;
    model().pause_i = inputs.pause;
    model().seed_i = inputs.soup.seed;
    model().density_i = inputs.soup.density;
  }
};

class ClassicMachine final : public Machine {
 public:
  explicit ClassicMachine(const RtlOptions& options)
      : device_(options), heartbeat_(options.heartbeat), video_(raster) {
    if (options.verify) model_.emplace(raster);
    signal_.pins.resize(raster.frame_clocks());
    status_.edges = Edges::dead;
    device_.power_on();
  }

  void start(const Start& start, std::span<const Command> settings) override {
    inputs_.soup = start.soup.value();
    inputs_.reseed = true;
    for (const Command command : settings) send(command);
    next_frame();
  }

  void send(Command command) override {
    if (command.op == Op::pause) status_.mode = Mode::paused;
    if (command.op == Op::play) status_.mode = Mode::playing;
    if (command.op == Op::step) status_.mode = Mode::step;
    if (command.op == Op::reseed) inputs_.reseed = true;
    if (command.op == Op::seed) inputs_.soup.seed = static_cast<std::uint32_t>(command.argument);
    if (command.op == Op::density) inputs_.soup.density = static_cast<int>(command.argument % 512);
  }

  void next_frame() override {
    inputs_.pause = status_.mode == Mode::paused;
    device_.set(inputs_);
    for (int line = 0; line < raster.v.total(); ++line) {
      device_.run(std::span(signal_.pins).subspan(line * raster.h.total(), raster.h.total()));
      if (heartbeat_) heartbeat_(status_.generation);
    }
    receive(signal_.pins, picture_);

    if (inputs_.reseed) {
      status_.generation = 0;
    } else if (!inputs_.pause) {
      ++status_.generation;
      if (status_.mode == Mode::step) status_.mode = Mode::paused;
    }
    status_.population = 0;
    for (const Colour pixel : picture_.pixels) status_.population += pixel & 1U;

    if (model_) compare_with(*model_);
    inputs_.reseed = false;
    ++signal_.frame;
    signal_.first_clock += signal_.pins.size();
  }

  RunCost advance(std::uint64_t generations) override {
    const auto began = std::chrono::steady_clock::now();
    status_.mode = Mode::playing;
    for (std::uint64_t done = 0; done < generations; ++done) next_frame();
    status_.mode = Mode::paused;
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    return {took.count(), generations * raster.frame_clocks()};
  }

  // The picture is the board.
  World save() override {
    World world{Board(picture_.size), {}, Edges::dead, status_.generation};
    for (int y = 0; y < picture_.size.height; ++y) {
      for (int x = 0; x < picture_.size.width; ++x) {
        world.board.set(x, y, picture_.pixels[y * picture_.size.width + x] != 0);
      }
    }
    return world;
  }

  [[nodiscard]] const Picture& picture() const override { return picture_; }
  [[nodiscard]] const Status& status() const override { return status_; }

 private:
  static constexpr Raster raster{};

  void compare_with(ClassicModel& model) {
    model.next_frame(inputs_);
    video_.compare(signal_, model.picture(), [&](int x, int y) {
      return PixelSource{model.world().generation, Point{x, y}};
    });
  }

  VerilatedClassic device_;
  Heartbeat heartbeat_;
  VideoCheck video_;
  std::optional<ClassicModel> model_;
  ClassicInputs inputs_;
  Signal signal_;
  Picture picture_;
  Status status_;
};

}  // namespace

std::unique_ptr<Machine> make_classic_machine(const RtlOptions& options) {
  RtlOptions own = options;
  if (own.trace && !own.trace->clocks) own.trace->clocks = Raster{}.frame_clocks();
  return std::make_unique<ClassicMachine>(own);
}

}  // namespace life::sim
