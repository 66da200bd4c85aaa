// Finds a driver, and opens an OpenGL 4.3 context on it with no window or display.
#pragma once

#include <epoxy/egl.h>

#include <memory>

#include "life/gpu.hpp"

namespace life::gpu {

// Current on the thread that made it, for as long as it lasts.
class Context {
 public:
  // On the first card, or else in software. Throws EngineError if there is neither.
  [[nodiscard]] static std::unique_ptr<Context> open();

  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  [[nodiscard]] const GpuRenderer& renderer() const { return renderer_; }

 private:
  Context(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}

  // Null if the display has no OpenGL 4.3.
  static std::unique_ptr<Context> open_on(EGLDisplay display);

  EGLDisplay display_;
  EGLContext context_;
  GpuRenderer renderer_;
};

}  // namespace life::gpu
