// The Verilated cores that tests can ask for. cores.cmake builds each one and enters it here.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "rtl/device.hpp"
#include "rtl/engines.hpp"

namespace life::test {

using CoreMaker = std::function<std::unique_ptr<sim::CoreDevice>(const sim::RtlOptions&)>;

// Those linked into this program, by name.
inline std::map<std::string, CoreMaker>& cores() {
  static std::map<std::string, CoreMaker> makers;
  return makers;
}

inline std::unique_ptr<sim::CoreDevice> make_core(const std::string& name,
                                                  const sim::RtlOptions& options = {}) {
  return cores().at(name)(options);
}

}  // namespace life::test
