// The software engines. The program's help, choices and refusals all come from this table.
#pragma once

#include <array>
#include <memory>

#include "life/engine.hpp"

namespace life {

[[nodiscard]] std::unique_ptr<Engine> make_block_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_gpu_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_hashlife_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_simd_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_sparse_engine(int threads);

inline constexpr auto engine_table = std::to_array<EngineType>({
    {automatic_engine,
     "Takes simd, sparse or hashlife, to suit the pattern",
     make_automatic_engine,
     {.unbounded = true}},
    {"simd", "Steps whole vectors of cells, for busy boards", make_simd_engine, {}},
    {"sparse", "Steps only the tiles that can change", make_sparse_engine, {.unbounded = true}},
    {"hashlife",
     "Leaps through regular patterns on the plane",
     make_hashlife_engine,
     {.bounded = false, .unbounded = true}},
    {"gpu", "OpenGL compute shaders", make_gpu_engine, {}},
    {"block", "Another name for simd", make_block_engine, {}},
    {"reference",
     "One cell at a time, to check the others",
     [](int /*threads*/) { return make_reference_engine(); },
     {.steps_singly = true}},
});

}  // namespace life
