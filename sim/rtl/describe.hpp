// The lines of a mismatch report that describe the state of the core.
#pragma once

#include <string>

#include "life/core/core_model.hpp"

namespace life::sim {

// Both in full, after the name and raw values of each member that differs.
[[nodiscard]] std::string describe_statuses(const Status& model, const Status& rtl);

// What no port shows, and so only the model can tell.
[[nodiscard]] std::string describe(const Interaction& interaction);

}  // namespace life::sim
