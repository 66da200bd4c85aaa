#include "engines/gpu/context.hpp"

#include <dlfcn.h>
#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>
#include <string_view>
#include <vector>

#include "life/engine.hpp"

namespace life::gpu {
namespace {

[[noreturn]] void refuse_driver(std::string_view reason) {
  throw EngineError(
      fmt::format("the gpu engine has no usable driver: {}; use the simd engine", reason));
}

// It stays loaded, for libepoxy.
bool can_load(const char* library) { return dlopen(library, RTLD_LAZY | RTLD_LOCAL) != nullptr; }

// libepoxy aborts when a library that it wants is missing.
void require_libraries() {
  if (!can_load("libEGL.so.1")) refuse_driver("libEGL.so.1 cannot be loaded");
  if (!can_load("libGL.so.1") && !can_load("libOpenGL.so.0")) {
    refuse_driver("neither libGL.so.1 nor libOpenGL.so.0 can be loaded");
  }
}

bool egl_offers(const char* extension) {
  return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension);
}

// Never the default display, which needs a window system and may be the viewer's own.
std::vector<EGLDisplay> windowless_displays() {
  std::vector<EGLDisplay> displays;
  if (!egl_offers("EGL_EXT_platform_base")) return displays;
  if (egl_offers("EGL_EXT_platform_device")) {
    std::array<EGLDeviceEXT, 64> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLint i = 0; i < count; ++i) {
      displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
  }
  if (egl_offers("EGL_MESA_platform_surfaceless")) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  return displays;
}

bool names_software(std::string_view renderer) {
  constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Basic Render Driver"};
  return std::ranges::any_of(
      names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

}  // namespace

std::unique_ptr<Context> Context::open() {
  // Drivers do not all stand being started from two threads at once.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  require_libraries();

  const char* setting = std::getenv("LIFE_GPU_RENDERER");
  const std::string wanted = setting == nullptr ? "" : setting;
  std::vector<std::string> others;
  EGLDisplay in_software = EGL_NO_DISPLAY;
  for (EGLDisplay display : windowless_displays()) {
    std::unique_ptr<Context> context = open_on(display);
    if (!context) continue;
    const auto& [name, is_software] = context->renderer();
    if (name.find(wanted) == std::string::npos) {
      if (std::ranges::count(others, name) == 0) others.push_back(name);
    } else if (!is_software) {
      return context;
    } else if (in_software == EGL_NO_DISPLAY) {
      in_software = display;
    }
  }
  if (std::unique_ptr<Context> context = open_on(in_software)) return context;
  if (others.empty()) refuse_driver("EGL has no device with OpenGL 4.3");
  refuse_driver(fmt::format("LIFE_GPU_RENDERER matches none of: {}", fmt::join(others, ", ")));
}

std::unique_ptr<Context> Context::open_on(EGLDisplay display) {
  // A display is shared by the whole process and has no count of users, so it is never terminated.
  if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr)) return nullptr;
  if (!eglBindAPI(EGL_OPENGL_API)) return nullptr;

  constexpr std::array<EGLint, 5> any_surface{EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE,
                                              EGL_OPENGL_BIT, EGL_NONE};
  EGLConfig config = EGL_NO_CONFIG_KHR;  // stays so on a device that cannot draw
  EGLint configs = 0;
  eglChooseConfig(display, any_surface.data(), &config, 1, &configs);

  constexpr std::array<EGLint, 7> version{EGL_CONTEXT_MAJOR_VERSION,
                                          4,
                                          EGL_CONTEXT_MINOR_VERSION,
                                          3,
                                          EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                          EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                          EGL_NONE};
  EGLContext handle = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
  if (handle == EGL_NO_CONTEXT) return nullptr;
  std::unique_ptr<Context> context(new Context(display, handle));
  if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, handle)) return nullptr;

  const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  if (name == nullptr) return nullptr;
  context->renderer_ = {name, names_software(name)};
  return context;
}

Context::~Context() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
  eglReleaseThread();
}

}  // namespace life::gpu
