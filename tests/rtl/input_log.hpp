// The latest inputs to a core, for the report of a failure.
#pragma once

#include <deque>
#include <string>

#include "rtl/core_driver.hpp"

namespace life::test {

class InputLog {
 public:
  void add(const sim::FrameRecord& frame);

  // One input a line, oldest first.
  [[nodiscard]] std::string text() const;

 private:
  std::deque<std::string> lines_;
};

}  // namespace life::test
