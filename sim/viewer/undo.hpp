// Feeds a History from a machine, whose copies of the board may come some frames late.
#pragma once

#include <chrono>
#include <deque>
#include <future>
#include <optional>
#include <string>

#include "machine/machine.hpp"
#include "viewer/history.hpp"

namespace life::sim {

[[nodiscard]] bool has_come(const std::future<AnyWorld>& world,
                            std::chrono::milliseconds patience = {});
// Beats while it waits.
[[nodiscard]] AnyWorld await_world(std::future<AnyWorld> world, const std::function<void()>& beat);

class Undo {
 public:
  // A Snapshot whose board is on its way.
  struct Note {
    std::future<AnyWorld> world;  // not valid if the board was too large to keep
    Label label;
    std::string change;
    bool keeps_view = true;
    bool needs_live_cells = false;  // or it was no change
  };

  explicit Undo(std::function<void()> beat) : beat_(std::move(beat)) {}

  // With no copy of the board, all that came before is forgotten too.
  void add(Note note) { notes_.push_back(std::move(note)); }
  // Files the notes whose boards have come.
  void collect();
  // Files them all first.
  [[nodiscard]] History& history();
  // Of its budget, by the boards that have come.
  [[nodiscard]] std::size_t bytes_left() const;

 private:
  void file_first();

  std::function<void()> beat_;
  std::deque<Note> notes_;
  History history_;
};

}  // namespace life::sim
