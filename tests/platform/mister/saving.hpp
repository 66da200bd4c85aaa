// What the tests of saves share.
#pragma once

#include "life/files.hpp"
#include "mister.hpp"

namespace life::test {

inline const std::string save_path = "saves/Life/board.sav";
inline constexpr std::size_t bytes_a_write = 4096;

class SavingTest : public MisterTest {
 protected:
  std::string load_and_save(const World& world) {
    load("games/Life/board.rle", rle_of(world));
    return save(save_path);
  }

  [[nodiscard]] testing::AssertionResult holds(const std::string& save, const World& world) const {
    return same_world(world, world_from_rle(save, board_size()));
  }

  // Its text takes so many writes, and differs from that of any other such world from the start.
  [[nodiscard]] World world_of(int writes, std::uint64_t generation) const {
    World world =
        chequered_world(board_size(), (writes - 1) * static_cast<int>(bytes_a_write) + 200);
    world.board.set(2 * static_cast<int>(generation) + 1, 0, true);
    world.generation = generation;
    return world;
  }

  [[nodiscard]] World longest_world() const {
    return chequered_world(board_size(), board_size().width * board_size().height);
  }
};

}  // namespace life::test
