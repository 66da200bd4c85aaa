// The software engines. The program's help, choices and refusals all come from this table.
#pragma once

#include <array>
#include <memory>

#include "life/engine.hpp"

namespace life {

[[nodiscard]] std::unique_ptr<Engine> make_block_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_gpu_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_simd_engine(int threads);
[[nodiscard]] std::unique_ptr<Engine> make_sparse_engine(int threads);

inline constexpr auto engine_table = std::to_array<EngineType>({
    {automatic_engine,
     "Takes simd, sparse or block, to suit the pattern",
     make_automatic_engine,
     {.any_rule = true, .unbounded = true}},
    {"simd", "Adders on whole vectors, for busy boards", make_simd_engine, {}},
    {"sparse",
     "Steps only the tiles that can change",
     make_sparse_engine,
     {.any_rule = true, .unbounded = true}},
    {"gpu", "OpenGL compute shaders", make_gpu_engine, {.any_rule = true}},
    {"block",
     "Looks up 2x2 cells at a time in a table",
     make_block_engine,
     {.any_rule = true, .steps_singly = true}},
    {"reference",
     "One cell at a time, to check the others",
     [](int /*threads*/) { return make_reference_engine(); },
     {.any_rule = true, .steps_singly = true}},
});

}  // namespace life
