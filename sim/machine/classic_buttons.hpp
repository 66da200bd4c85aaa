// life_classic has no `buttons` command, so this works its few inputs from one.
#pragma once

#include <memory>

#include "machine/machine.hpp"

namespace life::sim {

// Adds the `play`, `step`, `reseed` and `help` buttons. The help only shows in the status.
[[nodiscard]] std::unique_ptr<Machine> with_classic_buttons(std::unique_ptr<Machine> classic);

}  // namespace life::sim
