// The engines behind make_engine().
#pragma once

#include <memory>

#include "life/engine.hpp"

namespace life {

[[nodiscard]] std::unique_ptr<Engine> make_block_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_simd_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_sparse_engine(int threads);
// Throws EngineError if there is no usable driver.
[[nodiscard]] std::unique_ptr<Engine> make_gpu_engine();

}  // namespace life
