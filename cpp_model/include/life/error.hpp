// Why an input was refused.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace life {

// Up to too_large, the values are those of status_o.fault. `node` is a broken macrocell tree.
enum class Cause : std::uint8_t { none, format, rule, topology, state, too_large, gzip, node };

// "format", "rule", "topology", "state", "too large", "gzip" or "node".
[[nodiscard]] std::string_view to_string(Cause cause);

// what() is one line, "place: cause: detail", to which a caller adds the file's name.
class InputError : public std::runtime_error {
 public:
  // `place` is such as "line 3, column 7"; it is empty for a fault of the whole input.
  InputError(Cause cause, const std::string& place, const std::string& detail);

  [[nodiscard]] Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

}  // namespace life
