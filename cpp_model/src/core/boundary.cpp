// The part of CoreModel that follows docs/core.md, "What happens at a boundary", step by step.
#include <algorithm>
#include <numeric>
#include <utility>

#include "life/core/core_model.hpp"
#include "life/core/loader.hpp"

namespace life {
namespace {

// A software engine seeds any board in the time that the default core takes.
constexpr int software_seeding_frames = 2;

constexpr std::uint64_t field(std::uint64_t argument, int lowest_bit, int bits) {
  return argument >> lowest_bit & ((std::uint64_t{1} << bits) - 1);
}

constexpr std::int64_t signed_field(std::uint64_t argument, int bits) {
  return static_cast<std::int64_t>(argument << (64 - bits)) >> (64 - bits);
}

Speed speed_from_ratio(std::uint64_t argument) {
  const std::uint32_t generations = std::max<std::uint32_t>(field(argument, 24, 24), 1);
  const std::uint32_t frames = std::max<std::uint32_t>(field(argument, 0, 24), 1);
  const std::uint32_t common = std::gcd(generations, frames);
  return {generations / common, frames / common};
}

}  // namespace

bool CoreModel::cross_boundary() {
  Activity ended = std::exchange(world_replaced_, false) ? Activity::loading : Activity::none;
  if (job_.activity != Activity::none) {
    if (!job_ends_here()) return false;
    ended = job_.activity;
    finish_job();
  }

  std::optional<Op> board_command;
  bool rule_command = false;
  for (const Command& command : waiting_.take_all_but_save()) {
    apply(command);
    if (command.op == Op::clear || command.op == Op::reseed) board_command = command.op;
    if (command.op == Op::rule) rule_command = true;
  }

  const bool started = start_work(board_command, ended);
  return ended == Activity::none && !started && !rule_command && !reset_pressed_;
}

bool CoreModel::job_ends_here() {
  return job_.activity == Activity::seeding ? --job_.boundaries_left == 0 : job_.finished;
}

void CoreModel::finish_job() {
  if (job_.activity == Activity::seeding) {
    world_.board = make_soup(world_.board.size(), soup_);
    world_.generation = 0;
  }
  if (job_.activity == Activity::loading) finish_load();
  job_ = {};
}

void CoreModel::finish_load() {
  const LoadOutcome outcome = load_into(world_, files_.front());
  files_.pop_front();
  fault_ = outcome.fault;
  waiting_.drop_reseed_of_reset();
  if (outcome.fault != Cause::none && !outcome.in_header) {
    empty_board();
    mode_ = Mode::paused;
    waiting_.drop_mode_command();
  }
}

void CoreModel::apply(Command command) {
  const std::uint64_t argument = command.argument;
  const bool on = field(argument, 0, 1) != 0;
  const int view_bits = schedule_ ? 16 : 48;
  switch (command.op) {
    case Op::pause:
      mode_ = Mode::paused;
      break;
    case Op::play:
      mode_ = Mode::playing;
      break;
    case Op::step:
      mode_ = Mode::step;
      break;
    case Op::run_to:
      mode_ = Mode::running_to;
      target_generation_ = field(argument, 0, 48);
      break;
    case Op::speed:
      speed_ = speed_from_code(field(argument, 0, 4));
      break;
    case Op::speed_ratio:
      speed_ = speed_from_ratio(argument);
      break;
    case Op::fast_forward:
      fast_forward_ = on;
      break;
    case Op::seed:
      soup_.seed = field(argument, 0, 32);
      break;
    case Op::density:
      soup_.density = static_cast<int>(field(argument, 0, 9));
      break;
    case Op::rule:
      world_.rule.birth = field(argument, 0, 9);
      world_.rule.survival = field(argument, 9, 9);
      break;
    case Op::edges:
      world_.edges = on ? Edges::torus : Edges::dead;
      break;
    case Op::view_x:
      view_.origin.x = signed_field(argument, view_bits);
      break;
    case Op::view_y:
      view_.origin.y = signed_field(argument, view_bits);
      break;
    case Op::plain:
      view_.plain = on;
      break;
    case Op::reset:
      reset_pressed_ = on;
      break;
    case Op::clear:
    case Op::reseed:
    case Op::save:
      break;  // start_work() chooses among these
  }
}

bool CoreModel::start_work(std::optional<Op> board_command, Activity ended) {
  if (board_command && ended != Activity::loading) fault_ = Cause::none;

  const bool may_transfer = ended == Activity::none;
  if (board_command == Op::clear) {
    empty_board();
  } else if (board_command == Op::reseed) {
    job_ = {Activity::seeding, schedule_ ? schedule_->seeding_frames() : software_seeding_frames};
  } else if (may_transfer && !files_.empty()) {
    job_ = {Activity::loading};
  } else if (may_transfer && waiting_.take_save()) {
    job_ = {Activity::saving};
  } else {
    return false;
  }
  return true;
}

void CoreModel::empty_board() {
  world_.board = Board(world_.board.size());
  world_.generation = 0;
}

}  // namespace life
