// A shared library that is loaded at its first call, not when the program starts.
//
// The program itself defines the library's symbols that it uses, so the linker finds no need for
// the library. If one is missing from a list, the library is linked as usual, and only time is
// lost.
#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace life::app {

// The library stays loaded.
template <typename Symbol>
Symbol* symbol_in(const char* library, const char* name) {
  void* const handle = dlopen(library, RTLD_LAZY);
  void* const symbol = handle != nullptr ? dlsym(handle, name) : nullptr;
  if (symbol == nullptr) throw std::runtime_error(std::string("cannot load ") + dlerror());
  return reinterpret_cast<Symbol*>(symbol);
}

}  // namespace life::app

// Defines a function that a header has declared. Only a friend in a template can do that without
// its parameters being written out.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LIFE_LATE_FUNCTION(library, name)                                                   \
  template <typename>                                                                       \
  struct Late_##name;                                                                       \
  template <typename Result, typename... Arguments>                                         \
  struct Late_##name<Result(Arguments...)> {                                                \
    friend Result name(Arguments... arguments) {                                            \
      static auto* const real = life::app::symbol_in<Result(Arguments...)>(library, #name); \
      return real(arguments...);                                                            \
    }                                                                                       \
  };                                                                                        \
  template struct Late_##name<decltype(name)>;                                              \
  [[gnu::used]] static auto* const use_of_##name = name;
// NOLINTEND(bugprone-macro-parentheses)
