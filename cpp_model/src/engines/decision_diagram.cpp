#include "engines/decision_diagram.hpp"

#include <algorithm>

namespace life {

// Each round halves the table, by deciding on the lowest bit of its index.
DecisionDiagram::DecisionDiagram(const RuleTable& table) {
  std::vector<std::uint8_t> values(table.size());
  for (std::size_t index = 0; index < table.size(); ++index) values[index] = table[index] ? 1 : 0;

  for (std::uint8_t cell = 0; values.size() > 1; ++cell) {
    for (std::size_t index = 0; index < values.size() / 2; ++index) {
      const Node node{cell, values[2 * index], values[2 * index + 1]};
      values[index] = node.if_dead;
      if (node.if_dead == node.if_alive) continue;
      const auto known = std::ranges::find(nodes, node);
      values[index] = constants + (known - nodes.begin());
      if (known == nodes.end()) nodes.push_back(node);
    }
    values.resize(values.size() / 2);
  }
  result = values.front();
}

}  // namespace life
