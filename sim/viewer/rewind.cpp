#include "viewer/rewind.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "output/text.hpp"
#include "viewer/editor.hpp"

namespace life::sim::tasks {
namespace {

struct Present {
  AnyWorld world;
  Moment moment;
};

// The timeline then has it too.
Present present_of(Editor& editor) {
  AnyWorld world = editor.board_to_edit();
  const std::uint64_t generation = info_of(world).generation;
  std::shared_ptr<Era>& era = editor.label().era;
  editor.timeline().settle();
  if (generation < era->began.value_or(0)) era = std::make_shared<Era>();  // the count has wrapped
  editor.timeline().keep(era, world);
  return {std::move(world), {era, generation}};
}

[[noreturn]] void refuse_before(std::uint64_t earliest) {
  throw std::runtime_error(fmt::format(
      "cannot go back before generation {}: no earlier board is kept", with_commas(earliest)));
}

Reply go(Editor& editor, Present now, const Moment& goal, std::uint64_t wanted) {
  AnyWorld world = editor.replay(goal);
  const std::uint64_t reached = info_of(world).generation;
  // A stop on the way there may be much further back than the user wanted.
  if (reached != goal.generation && reached < now.moment.generation) {
    return {"Stopped; the board is as it was"};
  }

  std::string message = fmt::format(
      "{} {}", reached == goal.generation ? "Generation" : "Stopped at", with_commas(reached));
  if (goal.generation < wanted) message += ", as those during an edit were not kept";
  std::optional<AnyWorld> undone_to;
  if (goal.era != now.moment.era) {
    message += ". This is before an edit; Ctrl+Z brings that back";
    undone_to = std::move(now.world);
  }
  editor.rewind(std::move(undone_to), std::move(world), goal.era);
  return {message};
}

}  // namespace

Task step_back(StepBack step) {
  return [step](Editor& editor) -> Reply {
    Present now = present_of(editor);
    const auto [era, generation] = now.moment;
    std::uint64_t wanted = generation - std::min(generation, step.generations);
    if (step.is_repeat) wanted = std::max(wanted, era->boards.begin()->first);
    const Moment goal = nearest_kept({era, wanted});
    if (goal.generation < generation) return go(editor, std::move(now), goal, wanted);
    if (nearest_kept({era, 0}).generation == generation) refuse_before(generation);
    return {fmt::format("Generation {}, as last edited. Press the key again to go back past that",
                        with_commas(generation))};
  };
}

Task go_to(GoTo goal) {
  return [goal](Editor& editor) {
    Present now = present_of(editor);
    const auto [era, generation] = now.moment;
    const bool goes_back = goal.from == GoTo::From::here_backwards;
    if (goes_back && goal.generations > generation)
      refuse_before(nearest_kept({era, 0}).generation);
    const std::uint64_t start = goal.from == GoTo::From::zero ? 0 : generation;
    const std::uint64_t wanted = goes_back ? start - goal.generations : start + goal.generations;
    if (wanted > max_generation) {
      throw std::runtime_error("too large: the count ends at " + with_commas(max_generation));
    }
    const Moment nearest = nearest_kept({era, wanted});
    if (nearest.generation > wanted) refuse_before(nearest.generation);
    return go(editor, std::move(now), nearest, wanted);
  };
}

Task return_to_edited() {
  return [](Editor& editor) -> Reply {
    Present now = present_of(editor);
    const std::shared_ptr<Era> era = now.moment.era;
    const std::uint64_t first = era->boards.begin()->first;
    if (era->began != first) refuse_before(first);
    return {go(editor, std::move(now), {era, first}, first).message + ", as last edited"};
  };
}

}  // namespace life::sim::tasks
