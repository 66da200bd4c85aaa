// Stands in for the `gpu` engine in a build without EGL.
#include "engines/engine_table.hpp"
#include "life/gpu.hpp"

namespace life {
namespace {

constexpr const char* gpu_left_out =
    "the gpu engine was left out: this was built without EGL; use the simd engine";

}  // namespace

std::unique_ptr<Engine> make_gpu_engine(int /*threads*/) { throw EngineError(gpu_left_out); }

GpuRenderer find_gpu_renderer() { throw EngineError(gpu_left_out); }

}  // namespace life
