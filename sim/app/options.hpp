// What the command line asks for. Each value is valid, but they may not suit each other.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/engine_choice.hpp"
#include "life/files.hpp"
#include "machine/settings.hpp"
#include "rtl/engines.hpp"

namespace life::app {

enum class ExitStatus : std::uint8_t { done = 0, difference = 1, refused = 2 };

// In place of a file's name.
inline constexpr const char* standard_stream = "-";

// what() is the one line for the user.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Options {
  std::vector<std::string> words;  // as typed
  ExitStatus (*command)(const Options&) = nullptr;
  EngineChoice engine;
  int threads = all_cores;
  sim::Ddr3Timing memory;  // of rtl-xl

  std::optional<std::filesystem::path> file;  // with none, the soup
  Soup soup;
  bool names_soup = false;  // its seed or its density was given
  Overrides overrides;      // a board's side is 0 where a grid suffix left it open
  bool unbounded = false;   // then the overrides have no board and no edges

  sim::SceneSettings settings;      // with the zoom and the view only if they were given
  bool views_board_corner = false;  // --plain alone: then the view is on the usual board
  bool names_follow = false;        // --follow or --no-follow was given

  std::uint64_t generations = 0;
  std::uint64_t frames = 0;
  std::optional<std::filesystem::path> out;
  std::optional<sim::TraceRequest> trace;
  bool json = false;
};

}  // namespace life::app
