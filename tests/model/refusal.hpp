// Catches a refusal so that a test can look at it.
#pragma once

#include <string>

#include "life/error.hpp"
#include "life/files.hpp"

namespace life::test {

struct Refusal {
  Cause cause = Cause::none;
  std::string message;

  [[nodiscard]] bool says(std::string_view words) const {
    return message.find(words) != std::string::npos;
  }
};

// The cause is none if nothing was refused.
template <typename Action>
Refusal refusal_of(Action action) {
  try {
    action();
    return {};
  } catch (const InputError& error) {
    return {error.cause(), error.what()};
  }
}

inline Refusal refusal_to_read(const PatternFile& file, const Overrides& overrides = {}) {
  return refusal_of([&] { return read_pattern(file, overrides); });
}

inline PatternFile rle(std::string_view text) { return {FileKind::rle, std::string(text)}; }

inline Overrides on_board(Size size) { return {size, std::nullopt, std::nullopt}; }

}  // namespace life::test
