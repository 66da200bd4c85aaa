// What the `gpu` engine runs on: docs/spec/gpu.md.
#pragma once

#include <string>

namespace life {

struct GpuRenderer {
  std::string name;          // as OpenGL gives it, such as "llvmpipe (LLVM 15.0.6, 256 bits)"
  bool is_software = false;  // it runs on the CPU, so its speed says nothing about a card
};

// The one that make_engine("gpu") takes. Throws the same EngineError if there is none.
[[nodiscard]] GpuRenderer find_gpu_renderer();

}  // namespace life
