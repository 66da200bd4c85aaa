// life_loader by itself, which takes a file in a hundredth of the time of a whole core.
#pragma once

#include <verilated.h>

#include <optional>

#include "fuzz/targets.hpp"
#include "life/core/loader.hpp"
#include "rtl/wide_port.hpp"
#include "support/dice.hpp"

namespace life::test {

template <typename Model>
class HardwareLoader {
 public:
  HardwareLoader(Size chosen, int lanes) : lanes_(lanes), model_(with_junk(context_)) {
    model_.chosen_width_i = chosen.width;
    model_.chosen_height_i = chosen.height;
  }

  HardwareLoader(const HardwareLoader&) = delete;
  HardwareLoader& operator=(const HardwareLoader&) = delete;

  // A model with assertions signs off from the thread's context, which may be another's, and gone.
  ~HardwareLoader() { Verilated::threadContextp(&context_); }

  // As load_into(). Nothing if the file asks for a board of more than `most_cells`.
  std::optional<LoadOutcome> load_into(World& world, const PatternFile& file, int most_cells) {
    Verilated::threadContextp(&context_);
    Dice dice(file.bytes.size());
    restart(file.kind);
    std::size_t sent = 0;
    for (int idle = 0; !model_.done_o; ++idle) {
      require(idle < most_idle_clocks, "the loader keeps going");
      model_.valid_i = sent <= file.bytes.size() && (model_.valid_i || !dice.one_in(8));
      model_.end_i = sent == file.bytes.size();
      model_.byte_i = sent < file.bytes.size() ? file.bytes[sent] : dice.bits();
      model_.full_i = board_ && cells_written_ == cells_of(board_->size());
      model_.room_i = !dice.one_in(8);
      const bool taken = model_.valid_i && model_.ready_o;
      const bool rewinds = model_.rewind_o;
      if (model_.word_valid_o) write_word();
      if (taken || model_.word_valid_o) idle = 0;
      tick();
      if (taken) ++sent, model_.valid_i = 0;
      if (rewinds && cells_of(size()) > most_cells) return std::nullopt;
      if (rewinds) board_.emplace(size());
    }
    require(sent > file.bytes.size(), "the loader takes every byte");
    if (model_.fault_o != 0) return {{static_cast<Cause>(model_.fault_o), !model_.touched_o}};
    put_into(world);
    return LoadOutcome{};
  }

 private:
  static constexpr int first_survival_bit = 117;
  static constexpr int clocks_to_forget = 8;
  static constexpr int most_idle_clocks = 2000;

  static VerilatedContext* with_junk(VerilatedContext& context) {
    context.threads(1);
    context.randReset(2);
    context.randSeed(1);
    return &context;
  }
  static int cells_of(Size size) { return size.width * size.height; }

  [[nodiscard]] Size size() const { return {model_.width_o, model_.height_o}; }

  void tick() {
    for (const bool level : {false, true}) {
      model_.clk_i = level;
      model_.eval();
    }
  }

  void restart(FileKind kind) {
    model_.kind_i = static_cast<std::uint8_t>(kind);
    model_.run_i = model_.valid_i = 0;
    for (int clock = 0; clock < clocks_to_forget; ++clock) tick();
    model_.run_i = 1;
    board_.reset();
    cells_written_ = 0;
  }

  void write_word() {
    require(board_ && !model_.full_i, "the loader writes only on the board");
    const int width = board_->size().width;
    for (int lane = 0; lane < lanes_; ++lane, ++cells_written_) {
      if ((model_.word_cells_o >> lane & 1U) != 0) {
        board_->set(cells_written_ % width, cells_written_ / width, true);
      }
    }
  }

  void put_into(World& world) const {
    require(board_ && cells_written_ == cells_of(board_->size()), "the loader fills the board");
    world.board = *board_;
    world.generation = model_.generation_o;
    if (model_.has_rule_o) world.edges = static_cast<Edges>(model_.edges_o);
    if (model_.has_rule_o) world.rule = rule();
  }

  [[nodiscard]] Rule rule() const {
    const Rule lettered = Rule::from_letters(sim::letters_at(model_.letters_o, 0),
                                             sim::letters_at(model_.letters_o, first_survival_bit));
    const auto family = static_cast<Family>(model_.family_o);
    return family == Family::isotropic ? lettered
                                       : Rule(lettered.birth(), lettered.survival(), family);
  }

  int lanes_;
  VerilatedContext context_;
  Model model_;
  std::optional<Board> board_;
  int cells_written_ = 0;
};

}  // namespace life::test
