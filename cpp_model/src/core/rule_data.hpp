// What a `rule` command means: docs/spec/core.md, "Rules".
#pragma once

#include <array>
#include <cstdint>

#include "life/rule.hpp"

namespace life {

class RuleData {
 public:
  // Takes the argument of a `rule_data` command.
  void store(std::uint64_t argument);
  // Takes the argument of a `rule` command.
  [[nodiscard]] Rule rule(std::uint64_t argument) const;

 private:
  [[nodiscard]] Letters letters(int lowest_bit) const;
  [[nodiscard]] RuleTable table() const;

  std::array<std::uint32_t, 16> words_{};
};

}  // namespace life
