// life_core in Icarus Verilog, where whatever has not been given a value is X.
#pragma once

#include <memory>

#include "rtl/device.hpp"

namespace life::test {

// Its run() throws if an output has an X or a Z on any clock after a reset.
[[nodiscard]] std::unique_ptr<sim::CoreDevice> make_icarus_core(const Geometry& geometry);

}  // namespace life::test
