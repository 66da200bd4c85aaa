#include "life/error.hpp"

#include <fmt/format.h>

namespace life {

std::string_view to_string(Cause cause) {
  switch (cause) {
    case Cause::none:
      return "none";
    case Cause::format:
      return "format";
    case Cause::rule:
      return "rule";
    case Cause::topology:
      return "topology";
    case Cause::state:
      return "state";
    case Cause::too_large:
      return "too large";
    case Cause::gzip:
      return "gzip";
    case Cause::node:
      return "node";
  }
  return "unknown";
}

InputError::InputError(Cause cause, const std::string& place, const std::string& detail)
    : std::runtime_error(
          fmt::format("{}{}{}: {}", place, place.empty() ? "" : ": ", to_string(cause), detail)),
      cause_(cause) {}

}  // namespace life
