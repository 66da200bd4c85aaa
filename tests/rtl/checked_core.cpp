#include "rtl/checked_core.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "output/text.hpp"
#include "rtl/mismatch.hpp"

namespace life::test {
namespace {

constexpr std::uint64_t clocks_before_mismatch = 1500;
constexpr std::uint64_t clocks_in_replay = 2000;
constexpr int most_frames_waited = 2000;

std::filesystem::path mismatch_folder() {
  const auto& test = *testing::UnitTest::GetInstance()->current_test_info();
  return std::filesystem::path(LIFE_BUILD_DIR) / "mismatch" / test.test_suite_name() / test.name();
}

std::optional<std::uint64_t> number_from_environment(const char* name) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::optional(std::stoull(text)) : std::nullopt;
}

std::string explain(const sim::Mismatch& mismatch, const InputLog& log, std::uint32_t seed) {
  const auto& test = *testing::UnitTest::GetInstance()->current_test_info();
  mismatch.write_pictures(mismatch_folder());
  const std::filesystem::path program = testing::internal::GetArgvs().front();
  // Only the quick core always has waveforms.
  const std::string rebuild =
      program.filename() == "quick_tests"
          ? ""
          : fmt::format("  cmake -DLIFE_ALL_WAVEFORMS=ON {0} && cmake --build {0} --target {1}\n",
                        sim::shell_quoted(LIFE_BUILD_DIR), program.filename().string());
  return fmt::format(
      "\nThe latest inputs:\n{}{}\nexpected.png, actual.png and difference.png are in {}\n"
      "To replay it, with a waveform round that clock in the same folder:\n"
      "{}  LIFE_SEED={} LIFE_TRACE_AT={} {} --gtest_filter={}.{}\n",
      log.text(), mismatch.what(), mismatch_folder().string(), rebuild, seed, mismatch.clock(),
      sim::shell_quoted(program.string()), test.test_suite_name(), test.name());
}

}  // namespace

std::optional<std::uint32_t> seed_to_replay() { return number_from_environment("LIFE_SEED"); }

sim::RtlOptions options_for(std::uint32_t seed) {
  sim::RtlOptions options;
  options.power_on_seed = seed;
  if (const auto clock = number_from_environment("LIFE_TRACE_AT")) {
    std::filesystem::create_directories(mismatch_folder());
    options.trace = {mismatch_folder() / "replay.fst",
                     *clock - std::min(*clock, clocks_before_mismatch), clocks_in_replay};
  }
  return options;
}

CheckedCore::CheckedCore(std::unique_ptr<sim::CoreDevice> device, std::uint32_t seed)
    : driver_(std::move(device), nullptr), lockstep_(geometry()), seed_(seed) {}

const sim::FrameRecord& CheckedCore::frame(std::optional<int> clocks) {
  const sim::FrameRecord& record = driver_.run_frame(clocks);
  log_.add(record);
  try {
    lockstep_.check(record);
  } catch (const sim::Mismatch& mismatch) {
    throw std::runtime_error(explain(mismatch, log_, seed_));
  }
  status_ = record.status;
  report_ = record.report;
  if (record.saved) saved_ = record.saved;
  return record;
}

void CheckedCore::frames(int count) {
  for (int n = 0; n < count; ++n) frame();
}

void CheckedCore::frames_until(const std::function<bool()>& done) {
  for (int n = 0; n < most_frames_waited; ++n) {
    frame();
    if (done()) return;
  }
  report_hang();
}

void CheckedCore::power_on() {
  driver_.power_on();
  lockstep_ = sim::Lockstep(geometry());
  log_ = {};
  status_ = {};
}

void CheckedCore::send(const std::vector<Command>& commands) {
  for (const Command command : commands) driver_.send(command);
}

void CheckedCore::load(const PatternFile& file) {
  driver_.offer(file);
  finish_job(Activity::loading);
}

void CheckedCore::reseed() {
  driver_.send({Op::reseed});
  finish_job(Activity::seeding);
}

void CheckedCore::run_to(std::uint64_t generation) {
  send({run_to_command(generation)});
  frames_until([&] { return status_.mode == Mode::paused; });
}

World CheckedCore::save() {
  driver_.send({Op::save});
  finish_job(Activity::saving);
  // No port gives a table back.
  const Rule rule = Rule::from_summary(status_.rule).value_or(model().world().rule);
  return {saved_.value(), rule, status_.edges, report_.progress.board_generation};
}

void CheckedCore::finish_job(Activity job) {
  // Filling a whole board is the longest that any job goes without taking or giving a beat.
  const Size board = geometry().board;
  const int patience = 4 + 4 * board.width * board.height / geometry().raster.frame_clocks();
  const sim::Ddr3* const memory = driver_.device().memory();
  const auto moved = [&] {
    return driver_.transfers() + (memory != nullptr ? memory->words_moved() : 0);
  };
  bool began = false;
  for (int idle = 0; !began || status_.activity == job; ++idle) {
    if (idle > patience) report_hang();
    const std::uint64_t transfers = moved();
    frame();
    began = began || status_.activity == job;
    if (moved() != transfers) idle = 0;
  }
}

void CheckedCore::report_hang() const {
  throw std::runtime_error(
      fmt::format("the core hangs: {}\nThe latest inputs:\n{}", to_string(status_), log_.text()));
}

}  // namespace life::test
