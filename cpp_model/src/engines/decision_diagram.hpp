// A rule's table as a binary decision diagram: a chain of multiplexers, which works on every bit of
// a word at once.
#pragma once

#include <cstdint>
#include <vector>

#include "life/rule.hpp"

namespace life {

struct DecisionDiagram {
  // Values 0 and 1 are those constants, and each node makes the next value.
  struct Node {
    std::uint8_t cell;  // a bit of the table's index
    std::uint8_t if_dead;
    std::uint8_t if_alive;

    bool operator==(const Node&) const = default;
  };

  static constexpr int constants = 2;
  // The levels have at most 1, 2, 4, 8, 16, 32, 64, 12 and 2 different nodes.
  static constexpr int most_values = constants + 141;

  explicit DecisionDiagram(const RuleTable& table);

  std::vector<Node> nodes;
  std::uint8_t result = 0;
};

}  // namespace life
