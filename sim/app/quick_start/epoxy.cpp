// libepoxy has thousands of pointers to relocate, and only the gpu engine needs it.
#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include "app/quick_start/late_library.hpp"

namespace {
constexpr const char* library = "libepoxy.so.0";
}

LIFE_LATE_FUNCTION(library, epoxy_has_egl_extension)
LIFE_LATE_FUNCTION(library, epoxy_has_gl_extension)

// Each OpenGL function is a pointer in libepoxy, which its first call changes.
#define LATE(name)                                                             \
  decltype(epoxy_##name) epoxy_##name = [](auto... arguments) {                \
    static auto* const real =                                                  \
        life::app::symbol_in<decltype(epoxy_##name)>(library, "epoxy_" #name); \
    return (*real)(arguments...);                                              \
  };

LATE(eglBindAPI)
LATE(eglChooseConfig)
LATE(eglCreateContext)
LATE(eglDestroyContext)
LATE(eglGetPlatformDisplayEXT)
LATE(eglInitialize)
LATE(eglMakeCurrent)
LATE(eglQueryDevicesEXT)
LATE(eglReleaseThread)
LATE(glBindBuffer)
LATE(glBindBufferBase)
LATE(glBufferData)
LATE(glCreateShaderProgramv)
LATE(glDeleteBuffers)
LATE(glDeleteProgram)
LATE(glDispatchCompute)
LATE(glFinish)
LATE(glFlush)
LATE(glGenBuffers)
LATE(glGetBufferSubData)
LATE(glGetError)
LATE(glGetInteger64v)
LATE(glGetIntegerv)
LATE(glGetProgramInfoLog)
LATE(glGetProgramiv)
LATE(glGetString)
LATE(glGetUniformLocation)
LATE(glMemoryBarrier)
LATE(glUniform1i)
LATE(glUseProgram)
