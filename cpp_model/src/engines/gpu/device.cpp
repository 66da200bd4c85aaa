#include "engines/gpu/device.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engines/gpu/layout.hpp"
#include "gpu_shaders.hpp"

namespace life::gpu {
namespace {

int lanes_of(const GpuRenderer& renderer) {
  if (renderer.is_software) return 16 * group_size;
  if (!epoxy_has_gl_extension("GL_NV_shader_thread_group")) return 256 * group_size;
  // The stages hold 160 words, so a multiprocessor's 65,536 registers take two groups.
  GLint multiprocessors = 0;
  glGetIntegerv(GL_SM_COUNT_NV, &multiprocessors);
  return std::max(multiprocessors, 1) * 2 * group_size;
}

GLuint compile(const Shader& shader) {
  const std::string source = fmt::format(
      "#version 430 core\n{}{}{}#line 1\n{}",
      define(
          {{"GROUP_SIZE", group_size}, {"HALO_CELLS", halo_cells}, {"STRIP_CELLS", strip_cells}}),
      shader.macros, shaders::common, shader.text);
  const char* text = source.c_str();
  const GLuint program = glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &text);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return program;

  std::array<char, 400> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  glDeleteProgram(program);
  std::ranges::replace(log, '\n', ' ');
  throw EngineError(fmt::format(
      "the gpu engine's driver cannot compile a shader ({}); use the simd engine", log.data()));
}

void set_uniforms(GLuint program, std::initializer_list<Setting> uniforms) {
  for (const auto [name, value] : uniforms) glUniform1i(glGetUniformLocation(program, name), value);
}

}  // namespace

std::string define(std::initializer_list<Setting> macros) {
  std::string lines;
  for (const Setting& macro : macros)
    lines += fmt::format("#define {} {}\n", macro.name, macro.value);
  return lines;
}

Device::Device(const Limits& ceilings) : context_(Context::open()), limits_(ceilings) {
  GLint64 block_bytes = 0;
  glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &block_bytes);
  // Some drivers let a limit of 2 GB or more overflow.
  if (block_bytes > 0) limits_.buffer_bytes = std::min<GLint64>(limits_.buffer_bytes, block_bytes);
  limits_.lanes = std::min(limits_.lanes, lanes_of(renderer()));
  check_for_gl_error();
}

GLuint Device::program(const Shader& shader) {
  const std::pair key{shader.text, shader.macros};
  const auto found = programs_.find(key);
  if (found != programs_.end()) return found->second;
  return programs_.emplace(key, compile(shader)).first->second;
}

void Device::forget_programs() {
  constexpr std::size_t most_programs = 100;
  if (programs_.size() <= most_programs) return;
  for (const auto& [key, program] : programs_) glDeleteProgram(program);
  programs_.clear();
}

void Device::run(GLuint program, Size board, Size jobs,
                 std::initializer_list<const Buffer*> buffers,
                 std::initializer_list<Setting> uniforms) const {
  glUseProgram(program);
  set_uniforms(program, {{"width", board.width},
                         {"height", board.height},
                         {"strips", strips_across(board)},
                         {"jobs_across", jobs.width},
                         {"jobs_down", jobs.height}});
  set_uniforms(program, uniforms);
  GLuint binding = 0;
  for (const Buffer* buffer : buffers) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding++, buffer->name());
  }

  const std::int64_t groups = divide_up(std::int64_t{jobs.width} * jobs.height, group_size);
  const std::int64_t groups_down = divide_up(groups, limits_.groups_across);
  glDispatchCompute(divide_up(groups, groups_down), groups_down, 1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

}  // namespace life::gpu
