// life_core as a Machine.
#pragma once

#include <memory>

#include "rtl/device.hpp"
#include "rtl/engines.hpp"

namespace life::sim {

[[nodiscard]] std::unique_ptr<Machine> make_core_machine(std::unique_ptr<CoreDevice> device,
                                                         const RtlOptions& options);

}  // namespace life::sim
