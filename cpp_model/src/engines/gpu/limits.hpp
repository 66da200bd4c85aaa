// How much the `gpu` engine asks of a driver at a time.
#pragma once

#include <cstdint>
#include <memory>

#include "life/engine.hpp"

namespace life::gpu {

// As given here they are ceilings. The driver's own limits lower them.
struct Limits {
  std::int64_t buffer_bytes = INT32_MAX;
  std::int64_t transfer_bytes = 16 << 20;  // to or from the CPU, though never less than a row
  int groups_across = 65535;               // of one dispatch; every driver allows this many
  int lanes = 1 << 20;                     // invocations of the pipeline that run at once
};

// Tests lower the ceilings, to reach on small boards what otherwise only huge ones do.
[[nodiscard]] std::unique_ptr<Engine> make_engine_within(const Limits& ceilings);

}  // namespace life::gpu
