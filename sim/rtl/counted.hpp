// A Verilated model that, in the build for `make coverage`, writes which lines it has run.
#pragma once

#ifdef LIFE_COUNT_LINES
#include <unistd.h>

#include <string>
#endif

namespace life::sim {

#ifdef LIFE_COUNT_LINES

inline int files_of_counts = 0;

template <typename Model>
struct Counted : Model {
  using Model::Model;

  // The counters go with the model.
  ~Counted() {
    const std::string name =
        std::to_string(::getpid()) + "-" + std::to_string(++files_of_counts) + ".counts";
    this->contextp()->coveragep()->write(name.c_str());
    this->contextp()->coveragep()->clear();
  }
};

#else

template <typename Model>
using Counted = Model;

#endif

}  // namespace life::sim
