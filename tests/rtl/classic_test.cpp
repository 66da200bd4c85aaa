// life_classic at 1080p.
#include <gtest/gtest.h>

#include "life/soup.hpp"
#include "rtl/checked_core.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

constexpr Size classic_board{1920, 1080};

std::unique_ptr<sim::Machine> power_on_classic(std::uint32_t power_on_seed) {
  sim::RtlOptions options = options_for(power_on_seed);
  options.verify = true;
  return sim::make_classic_machine(options);
}

std::unique_ptr<sim::Machine> start_classic(Soup soup, std::uint32_t power_on_seed) {
  auto machine = power_on_classic(power_on_seed);
  machine->start({World{Board(classic_board)}, {}, soup}, {});
  return machine;
}

TEST(Classic, EqualsTheModelThroughPlayPauseAndReseed) {
  const auto classic = start_classic({1, 128}, 1);
  std::vector<std::uint64_t> generations;
  for (const Command command : {Command{Op::play},
                                {Op::seed, 99},
                                {Op::pause},
                                {Op::density, 30},
                                {Op::step},
                                {Op::reseed},
                                {Op::play}}) {
    classic->send(command);
    classic->next_frame();
    generations.push_back(classic->status().generation);
  }
  EXPECT_EQ(generations, (std::vector<std::uint64_t>{1, 2, 2, 2, 3, 0, 1}));
}

TEST(Classic, ShowsASoupAfterResetWithoutBeingAsked) {
  for (std::uint32_t power_on_seed = 1; power_on_seed <= 6; ++power_on_seed) {
    const auto classic = power_on_classic(power_on_seed);
    classic->next_frame();
    EXPECT_TRUE(same_board(make_soup(classic_board, {}), classic->save().board));
  }
}

TEST(Classic, EqualsBgollyWithDeadEdges) {
  const Soup soup{5, 90};
  const auto classic = start_classic(soup, 2);
  const World start = classic->save();
  EXPECT_TRUE(same_board(make_soup(classic_board, soup), start.board));
  classic->advance(12);
  EXPECT_TRUE(same_board(bgolly_advance(start, 12), classic->save().board));
}

}  // namespace
}  // namespace life::test
