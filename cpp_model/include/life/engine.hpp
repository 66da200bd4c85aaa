// The software engines: docs/spec/engines.md. They all give the same cells.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>

#include "life/world.hpp"

namespace life {

using Seconds = std::chrono::duration<double>;

// An engine cannot do what was asked. what() says why, and names one that can, if any.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A grid of squares of cells, for a picture with many cells to a pixel. It lies within
// 2^61 + 2^57 cells of 0,0.
struct Sampling {
  Point corner;  // the top left cell of the first square
  Size squares;
  std::int64_t side = 1;  // of a square: a power of two
};

// Holds a world, in whatever form it steps best. One thread at a time may use it.
// Nothing but name(), the checks and load() may be called while it holds none.
class Engine {
 public:
  virtual ~Engine() = default;

  [[nodiscard]] virtual std::string_view name() const = 0;
  // Throws EngineError unless it can run such a world. By default its Abilities decide.
  virtual void check(const WorldInfo& info) const;
  // Throws EngineError if it would have to unpack more of these cells than it has room for.
  virtual void check_room(const Plane& /*plane*/) const {}

  // Checks the world first. If that fails, the old one stays.
  virtual void load(AnyWorld world) = 0;
  [[nodiscard]] virtual AnyWorld save() const = 0;
  // Like save(), but it gives the world up, which spares a copy.
  [[nodiscard]] virtual AnyWorld unload() = 0;

  // The generation wraps after max_generation. Throws EngineError if the pattern outgrows the
  // engine, the plane, or a population of 64 bits.
  virtual void advance(std::uint64_t generations) = 0;
  // For an engine whose time does not follow the generations. It works towards `wanted` more for
  // about `time`, and says how many it made. That may be 0: the next call carries on. By default it
  // does nothing and gives none, so that the caller cuts the run into slices, as Pace does.
  virtual std::optional<std::uint64_t> advance_for(std::uint64_t /*wanted*/, Seconds /*time*/) {
    return std::nullopt;
  }
  // The cells must be on the board.
  virtual void set_cells(std::span<const Point> cells, bool alive) = 0;

  [[nodiscard]] virtual WorldInfo info() const = 0;
  [[nodiscard]] virtual std::uint64_t population() const = 0;
  // 0x0 if nothing is alive.
  [[nodiscard]] virtual Box live_box() const = 0;

  // These two do not wrap: what lies off the board is dead.
  [[nodiscard]] virtual Board read(Box box) const = 0;
  // Adds the live cells of each square to its entry, in row order. A sum stops at 2^32 - 1.
  virtual void count(const Sampling& sampling, std::span<std::uint32_t> counts) const = 0;
};

// Every engine runs every rule.
struct Abilities {
  bool bounded = true;  // a strip needs both this and the next
  bool unbounded = false;
  bool steps_singly = false;  // it gains nothing from long calls of advance(), and is slow in them
};

struct EngineType {
  std::string_view name;
  std::string_view help;
  std::unique_ptr<Engine> (*make)(int threads);
  Abilities abilities;
};

// The name of make_automatic_engine()'s type.
inline constexpr std::string_view automatic_engine = "auto";

// In the order in which to offer them, the slowest last.
[[nodiscard]] std::span<const EngineType> engine_types();
// Throws EngineError if there is none of that name.
[[nodiscard]] const EngineType& engine_type(std::string_view name);

// As `threads`: one for each core.
inline constexpr int all_cores = 0;

// By a name in engine_types(). Throws EngineError for another name, or for `gpu` with no usable
// driver.
[[nodiscard]] std::unique_ptr<Engine> make_engine(std::string_view name, int threads = all_cores);
// Takes `simd`, `sparse` or `hashlife` to suit the world, and changes over as the pattern develops.
// Its name() is that of the one in use.
[[nodiscard]] std::unique_ptr<Engine> make_automatic_engine(int threads = all_cores);
// One cell at a time, written to be checked by eye. Everything faster is tested against it.
[[nodiscard]] std::unique_ptr<Engine> make_reference_engine();

// Loads, advances and unloads.
void advance(Engine& engine, World& world, std::uint64_t generations);

}  // namespace life
