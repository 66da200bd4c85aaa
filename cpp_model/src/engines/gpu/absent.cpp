// Stands in for the `gpu` engine in a build without EGL.
#include "engines/makers.hpp"

namespace life {

std::unique_ptr<Engine> make_gpu_engine() {
  throw EngineError("the gpu engine was left out: this was built without EGL; use the simd engine");
}

}  // namespace life
