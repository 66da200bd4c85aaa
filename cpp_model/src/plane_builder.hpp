// Makes a Plane from its leaves upwards.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "life/plane.hpp"

namespace life {

// Its high bits are the best mixed.
struct ChildrenHash {
  std::uint64_t operator()(Plane::Children children) const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const auto [north, south] = std::bit_cast<std::array<std::uint64_t, 2>>(children);
    return (std::rotl(north * golden_ratio, 29) + south) * golden_ratio;
  }
};

// Equal squares get the same number. Whatever makes a node throws InputError if there is no room.
class PlaneBuilder {
 public:
  using Node = Plane::Node;
  using Children = Plane::Children;

  // The default is 2 GiB of nodes.
  explicit PlaneBuilder(std::size_t most_nodes = std::size_t{1} << 27) : most_nodes_(most_nodes) {}

  // Bit 8y + x is the cell at x,y.
  [[nodiscard]] Node leaf(std::uint64_t cells);
  // The children are of one level.
  [[nodiscard]] Node branch(Children children);
  // The branch one level up that has this one in its middle.
  [[nodiscard]] Node padded(Node node);

  [[nodiscard]] Children children(Node node) const { return nodes_[node]; }
  [[nodiscard]] std::uint64_t cells(Node node) const { return Plane::cells_in(nodes_[node]); }

  // The root is a branch of any level, at Plane::corner_of_root(). Throws InputError for a cell
  // past max_plane_coordinate, or a population past 64 bits.
  [[nodiscard]] Plane plane(Node root, int level);

 private:
  Node number_of(Children node);
  [[nodiscard]] Node& slot_for(Children node);
  Node copy(Node node, std::vector<Node>& copies, std::vector<Children>& to) const;

  std::size_t most_nodes_;
  std::vector<Children> nodes_{Children{}};
  std::vector<Node> slots_ = std::vector<Node>(64);  // a hash table, at most half full
};

// What is thrown for a cell past max_plane_coordinate.
[[noreturn]] void refuse_as_off_the_plane();

}  // namespace life
