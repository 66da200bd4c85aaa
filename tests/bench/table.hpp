// Prints figures, and judges them against their targets.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace life::test {

class Table {
 public:
  static void show(std::string_view what, double value, std::string_view verdict = "") {
    fmt::print("{:<58} {:>8.2f}  {}\n", what, value, verdict);
  }
  void unmeasured(std::string_view what, std::string_view why) {
    fmt::print("{:<58} {:>8}  NOT MEASURED: {}\n", what, "-", why);
    ++unmeasured_;
  }
  void at_least(std::string_view what, double value, double target) {
    judge(what, value, fmt::format("at least {}", target), value >= target);
  }
  void under(std::string_view what, double value, double target) {
    judge(what, value, fmt::format("under {}", target), value < target);
  }
  [[nodiscard]] bool all_met() const { return all_met_; }
  void show_verdict() const {
    fmt::print("\n{}; {} left out\n",
               all_met_ ? "Every target that was measured is met" : "A target is missed",
               unmeasured_);
  }

 private:
  void judge(std::string_view what, double value, const std::string& target, bool met) {
    show(what, value, fmt::format("{}: {}", target, met ? "met" : "MISSED"));
    all_met_ = all_met_ && met;
  }

  bool all_met_ = true;
  int unmeasured_ = 0;
};

void measure_core(Table& table);
void measure_xl(Table& table);
void measure_engines(Table& table);
void measure_hashlife(Table& table);
void measure_chaos(Table& table);

}  // namespace life::test
