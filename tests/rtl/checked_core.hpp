// A Verilated core that is checked against the model in every frame.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rtl/core_driver.hpp"
#include "rtl/engines.hpp"
#include "rtl/input_log.hpp"
#include "rtl/lockstep.hpp"

namespace life::test {

// Set by the replay command that a failure prints.
[[nodiscard]] std::optional<std::uint32_t> seed_to_replay();

// For a core that starts with this seed's junk. In a replay they also ask for the waveform.
[[nodiscard]] sim::RtlOptions options_for(std::uint32_t seed = 1);

class CheckedCore {
 public:
  // `seed` is the one given to options_for().
  explicit CheckedCore(std::unique_ptr<sim::CoreDevice> device, std::uint32_t seed = 1);

  [[nodiscard]] sim::CoreDriver& driver() { return driver_; }
  [[nodiscard]] const Geometry& geometry() const { return driver_.device().geometry(); }
  [[nodiscard]] const Status& status() const { return status_; }
  [[nodiscard]] const sim::CoreReport& report() const { return report_; }
  [[nodiscard]] const CoreModel& model() const { return lockstep_.model(); }

  // On a difference this writes the three pictures, and throws with the latest inputs and the
  // command that replays it.
  const sim::FrameRecord& frame(std::optional<int> clocks = std::nullopt);
  void frames(int count);
  // At least one. It throws if the core seems to hang.
  void frames_until(const std::function<bool()>& done);
  void power_on();
  // In order, at the next frame's boundary.
  void send(const std::vector<Command>& commands);

  // Each of these runs until its job is over. A load's outcome is in status().
  void load(const PatternFile& file);
  void reseed();
  void run_to(std::uint64_t generation);
  [[nodiscard]] World save();

 private:
  void finish_job(Activity job);
  [[noreturn]] void report_hang() const;

  sim::CoreDriver driver_;
  sim::Lockstep lockstep_;
  InputLog log_;
  std::uint32_t seed_;
  Status status_;
  sim::CoreReport report_;
  std::optional<Board> saved_;
};

}  // namespace life::test
