#include "machine/classic_buttons.hpp"

#include <utility>

namespace life::sim {
namespace {

// What the `reseed` button makes of a seed: docs/spec/interaction.md, "Buttons".
constexpr std::uint32_t seed_after(std::uint32_t seed) {
  constexpr std::uint32_t counted_bits = 0xFFFFFF;
  return (seed & ~counted_bits) | ((seed + 1) & counted_bits);
}

class ClassicButtons final : public Machine {
 public:
  explicit ClassicButtons(std::unique_ptr<Machine> classic) : classic_(std::move(classic)) {}

  void start(const Start& start, std::span<const Command> settings) override {
    seed_ = start.soup.value_or(Soup{}).seed;
    classic_->start(start, settings);
    report();
  }

  void send(Command command) override {
    if (command.op == Op::help) help_ = command.argument != 0;
    if (command.op == Op::buttons) {
      const Buttons held = Buttons::from_bits(command.argument);
      press(held.without(std::exchange(held_, held)));
    }
    classic_->send(command);
  }

  void next_frame() override {
    classic_->next_frame();
    report();
  }

  RunCost advance(std::uint64_t generations) override {
    const RunCost cost = classic_->advance(generations);
    report();
    return cost;
  }

  World save() override { return classic_->save(); }

  [[nodiscard]] const Picture& picture() const override { return classic_->picture(); }
  [[nodiscard]] const Status& status() const override { return status_; }

 private:
  void press(Buttons pressed) {
    if (pressed.has(Button::play)) {
      classic_->send(status_.mode == Mode::paused ? play_command() : pause_command());
    }
    if (pressed.has(Button::step)) classic_->send(step_command());
    if (pressed.has(Button::help)) help_ = !help_;
    if (pressed.has(Button::reseed)) {
      seed_ = seed_after(seed_);
      classic_->send(seed_command(seed_));
      classic_->send(reseed_command());
      seeding_ = true;
    }
  }

  void report() {
    status_ = classic_->status();
    status_.settings.help = help_;
    status_.settings.seed = seed_;
    if (std::exchange(seeding_, false)) status_.activity = Activity::seeding;
  }

  std::unique_ptr<Machine> classic_;
  Status status_;
  Buttons held_;
  std::uint32_t seed_ = 0;
  bool help_ = false;
  bool seeding_ = false;
};

}  // namespace

std::unique_ptr<Machine> with_classic_buttons(std::unique_ptr<Machine> classic) {
  return std::make_unique<ClassicButtons>(std::move(classic));
}

}  // namespace life::sim
