// Compiles shaders and runs them. Only the thread that made it may use it.
#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "engines/gpu/buffer.hpp"
#include "engines/gpu/context.hpp"
#include "engines/gpu/limits.hpp"

namespace life::gpu {

struct Setting {
  const char* name;
  std::int64_t value;  // must fit an int
};

struct Shader {
  std::string_view text;  // one of life::gpu::shaders
  std::string macros{};
  auto operator<=>(const Shader&) const = default;
};

[[nodiscard]] std::string define(std::initializer_list<Setting> macros);

class Device {
 public:
  // Throws EngineError if there is no usable driver.
  explicit Device(const Limits& ceilings);

  [[nodiscard]] const GpuRenderer& renderer() const { return context_->renderer(); }
  [[nodiscard]] const Limits& limits() const { return limits_; }

  // Compiles it, unless that was done lately. The result is good until the next forget_programs().
  [[nodiscard]] GLuint program(const Shader& shader);
  // Frees them if there are many, as there are after a tour of the rules.
  void forget_programs();

  // Queues do_job() for a grid of jobs, after all earlier work. Buffers are bound in their order.
  void run(GLuint program, Size board, Size jobs, std::initializer_list<const Buffer*> buffers,
           std::initializer_list<Setting> uniforms = {}) const;

 private:
  std::unique_ptr<Context> context_;  // which takes the programs with it
  Limits limits_;
  std::map<Shader, GLuint> programs_;
};

}  // namespace life::gpu
