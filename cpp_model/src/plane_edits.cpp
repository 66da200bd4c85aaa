#include "life/plane_edits.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "bits.hpp"
#include "life/error.hpp"
#include "plane_builder.hpp"

namespace life {
namespace {

using Node = Plane::Node;
using Children = Plane::Children;

constexpr std::uint64_t first_column = 0x0101010101010101;

// Of the 8x8 cells that start at `offset` in four leaves.
std::uint64_t cells_between(const std::array<std::uint64_t, 4>& leaves, Point offset) {
  const std::uint64_t from_west = first_column * low_bits(8 - offset.x);
  const auto across = [&](std::uint64_t west, std::uint64_t east) {
    return (west >> offset.x & from_west) | (east << (8 - offset.x) & ~from_west);
  };
  const std::uint64_t north = across(leaves[0], leaves[1]);
  const std::uint64_t south = across(leaves[2], leaves[3]);
  return offset.y == 0 ? north : north >> 8 * offset.y | south << (64 - 8 * offset.y);
}

std::uint64_t transposed_cells(std::uint64_t cells) {
  std::uint64_t result = 0;
  for (; cells != 0; cells &= cells - 1) {
    const int bit = std::countr_zero(cells);
    result |= std::uint64_t{1} << (bit % 8 * 8 + bit / 8);
  }
  return result;
}

// For one edit. A square that recurs is worked on once, which is what keeps the cells packed.
class Workshop {
 public:
  Node add(const Plane& plane, int level) {
    std::vector<Node> copies(plane.root() + 1);
    for (Node node = 1; node <= plane.root(); ++node) {
      copies[node] = plane.is_leaf(node)
                         ? builder_.leaf(plane.cells(node))
                         : branch_of([&](int i) { return copies[plane.children(node)[i]]; });
    }
    return padded(copies.back(), plane.level(), level);
  }

  Plane plane(Node root, int level) { return builder_.plane(root, level); }

  // Cells that go more than twice as far as the plane reaches are lost.
  Plane moved(Node root, int level, Point by) {
    constexpr int wide = Plane::most_level + 1;
    constexpr std::int64_t half = std::int64_t{1} << (wide - 1);
    answers_.clear();
    const Children quarters = children(padded(root, level, wide + 1));
    return plane(between(quarters, wide, {half - by.x, half - by.y}), wide);
  }

  // The square that starts within the first of four, by the low `level` bits of `offset`.
  Node between(Children four, int level, Point offset) {
    const auto within = [&](std::int64_t cells) -> std::int64_t { return cells & low_bits(level); };
    offset = {within(offset.x), within(offset.y)};
    if (four == Children{} || offset == Point{}) return four[0];
    if (level == Plane::leaf_level) {
      return builder_.leaf(
          cells_between({cells(four[0]), cells(four[1]), cells(four[2]), cells(four[3])}, offset));
    }
    return remembered(four, level, [&](int i) {
      Children next;
      for (int j = 0; j < 4; ++j) {
        const int x = (offset.x >> (level - 1)) + i % 2 + j % 2;
        const int y = (offset.y >> (level - 1)) + i / 2 + j / 2;
        next[j] = children(four[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2];
      }
      return between(next, level - 1, offset);
    });
  }

  Node united(Node one, Node other, int level) {
    if (one == Plane::no_cells || other == Plane::no_cells) return std::max(one, other);
    if (level == Plane::leaf_level) return builder_.leaf(cells(one) | cells(other));
    return remembered({one, other}, level, [&](int i) {
      return united(children(one)[i], children(other)[i], level - 1);
    });
  }

  // Keeps what is inside the box, or else what is outside.
  Node cropped(Node node, Point corner, int level, Box box, bool keeps_inside) {
    const std::int64_t side = std::int64_t{1} << level;
    if (node == Plane::no_cells || !overlap({corner, {side, side}}, box)) {
      return keeps_inside ? Plane::no_cells : node;
    }
    const Point first{box.corner.x - corner.x, box.corner.y - corner.y};
    const Point end{first.x + box.size.width, first.y + box.size.height};
    // A side of the box cuts all the nodes of one level in the same place.
    const Node cuts =
        (first.x > 0) | (first.y > 0) << 1 | (end.x < side) << 2 | (end.y < side) << 3;
    if (cuts == 0) return keeps_inside ? node : Plane::no_cells;
    if (level == Plane::leaf_level) {
      const auto bits = [](std::int64_t from, std::int64_t to, int each) {
        return low_bits(each * std::min<std::int64_t>(to, 8)) &
               ~low_bits(each * std::max<std::int64_t>(from, 0));
      };
      const std::uint64_t mask = first_column * bits(first.x, end.x, 1) & bits(first.y, end.y, 8);
      return builder_.leaf(cells(node) & (keeps_inside ? mask : ~mask));
    }
    return remembered({node, cuts}, level, [&](int i) {
      return cropped(children(node)[i], corner_of_child(corner, level, i), level - 1, box,
                     keeps_inside);
    });
  }

  // Within its own square: top to bottom, or else about the main diagonal.
  Node reflected(Node node, int level, bool flips) {
    if (node == Plane::no_cells) return node;
    if (level == Plane::leaf_level) {
      return builder_.leaf(flips ? __builtin_bswap64(cells(node)) : transposed_cells(cells(node)));
    }
    return remembered({node}, level, [&](int i) {
      return reflected(children(node)[flips ? i ^ 2 : i % 2 * 2 + i / 2], level - 1, flips);
    });
  }

 private:
  // Each of these two comes to about 512 MiB.
  static constexpr std::size_t most_nodes = 1 << 25;
  static constexpr std::size_t most_remembered = 1 << 23;
  // A smaller square is made faster than it is looked up.
  static constexpr int least_level_remembered = 5;

  [[nodiscard]] std::uint64_t cells(Node leaf) const { return builder_.cells(leaf); }
  [[nodiscard]] Children children(Node branch) const { return builder_.children(branch); }

  Node padded(Node root, int level, int wanted) {
    for (; level < wanted; ++level) root = builder_.padded(root);
    return root;
  }

  Node branch_of(const auto& child) {
    return builder_.branch({child(0), child(1), child(2), child(3)});
  }

  Node remembered(Children question, int level, const auto& child) {
    if (level < least_level_remembered) return branch_of(child);
    if (const auto known = answers_.find(question); known != answers_.end()) return known->second;
    if (answers_.size() >= most_remembered) {
      throw InputError(Cause::too_large, "", "there is no room to work on that many cells");
    }
    const Node answer = branch_of(child);
    return answers_[question] = answer;
  }

  PlaneBuilder builder_{most_nodes};
  std::unordered_map<Children, Node, ChildrenHash> answers_;
};

Plane cropped(const Plane& plane, Box box, bool keeps_inside) {
  if (box.size.width <= 0 || box.size.height <= 0) return keeps_inside ? Plane() : plane;
  const int level = plane.level();
  Workshop shop;
  const Node root = shop.add(plane, level);
  return shop.plane(shop.cropped(root, Plane::corner_of_root(level), level, box, keeps_inside),
                    level);
}

// The root's middle lies between rows 0 and 1, so its own reflection is a cell out.
Plane reflected(const Plane& plane, bool flips) {
  Workshop shop;
  const Node root = shop.reflected(shop.add(plane, plane.level()), plane.level(), flips);
  return shop.moved(root, plane.level(), {flips ? 0 : 1, -1});
}

}  // namespace

Plane moved(const Plane& plane, Point by) {
  if (by == Point{} || plane.population() == 0) return plane;
  const auto is_too_far = [](std::int64_t cells) {
    return cells < -2 * max_plane_coordinate || cells > 2 * max_plane_coordinate;
  };
  if (is_too_far(by.x) || is_too_far(by.y)) refuse_as_off_the_plane();
  Workshop shop;
  const Plane result = shop.moved(shop.add(plane, plane.level()), plane.level(), by);
  if (result.population() != plane.population()) refuse_as_off_the_plane();
  return result;
}

Plane united(const Plane& one, const Plane& other) {
  const int level = std::max(one.level(), other.level());
  Workshop shop;
  return shop.plane(shop.united(shop.add(one, level), shop.add(other, level), level), level);
}

Plane inside(const Plane& plane, Box box) { return cropped(plane, box, true); }
Plane outside(const Plane& plane, Box box) { return cropped(plane, box, false); }
Plane flipped(const Plane& plane) { return reflected(plane, true); }
Plane transposed(const Plane& plane) { return reflected(plane, false); }

}  // namespace life
