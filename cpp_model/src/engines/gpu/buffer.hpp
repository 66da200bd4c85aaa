// Memory on the GPU.
#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <span>

namespace life::gpu {

class Buffer {
 public:
  Buffer() { glGenBuffers(1, &name_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { glDeleteBuffers(1, &name_); }

  [[nodiscard]] GLuint name() const { return name_; }

  // Its contents are then undefined.
  void resize(std::size_t bytes) { replace(bytes, nullptr); }
  // It takes their size.
  void upload(std::span<const std::byte> bytes) { replace(bytes.size(), bytes.data()); }
  // Waits for the shaders that write it.
  void download(std::span<std::byte> bytes) const;

 private:
  void replace(std::size_t bytes, const void* contents);

  GLuint name_ = 0;
};

// Throws EngineError if any OpenGL call has failed since the last check.
void check_for_gl_error();

}  // namespace life::gpu
