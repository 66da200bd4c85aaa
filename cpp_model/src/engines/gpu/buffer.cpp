#include "engines/gpu/buffer.hpp"

#include <fmt/core.h>

#include "life/engine.hpp"

namespace life::gpu {

void Buffer::download(std::span<std::byte> bytes) const {
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  glBindBuffer(GL_SHADER_STORAGE_BUFFER, name_);
  glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, bytes.size(), bytes.data());
  check_for_gl_error();
}

void Buffer::replace(std::size_t bytes, const void* contents) {
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
  glBindBuffer(GL_SHADER_STORAGE_BUFFER, name_);
  // A _READ or _DRAW hint may put it in the CPU's memory.
  glBufferData(GL_SHADER_STORAGE_BUFFER, bytes, contents, GL_DYNAMIC_COPY);
  check_for_gl_error();
}

void check_for_gl_error() {
  const GLenum error = glGetError();
  if (error == GL_NO_ERROR) return;
  if (error == GL_OUT_OF_MEMORY) {
    throw EngineError("too large: the GPU is out of memory; use the simd engine");
  }
  throw EngineError(
      fmt::format("the gpu engine's driver failed with error {:#x}; use the simd engine", error));
}

}  // namespace life::gpu
