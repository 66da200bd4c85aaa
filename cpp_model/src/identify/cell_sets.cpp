#include "identify/cell_sets.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <utility>

#include "arithmetic.hpp"
#include "bits.hpp"

namespace life::fate {
namespace {

// Cells that are further apart share no neighbour.
constexpr int reach = 2;

std::uint64_t cells_in_place_of(const CellWord& word, const Plane& cells) {
  const auto place = [](const CellWord& other) { return std::pair(other.y, other.x); };
  const auto words = cells.words();
  const auto found = std::ranges::lower_bound(words, place(word), {}, place);
  return found != words.end() && place(*found) == place(word) ? found->cells : 0;
}

// A forest of runs, in which an island is a tree.
class Islands {
 public:
  explicit Islands(const Plane& envelope) : runs_(runs_of(envelope)), parents_(runs_.size()) {
    std::iota(parents_.begin(), parents_.end(), 0);
    for (int down = 0; down <= reach; ++down) {
      std::size_t first = 0;
      for (std::size_t i = 0; i < runs_.size(); ++i) {
        const Run run = runs_[i];
        const std::pair from(run.y + down, run.first - reach);
        const std::pair to(run.y + down, run.last + reach);
        while (first < runs_.size() && end_of(runs_[first]) < from) ++first;
        for (auto j = first; j < runs_.size() && std::pair(runs_[j].y, runs_[j].first) <= to; ++j) {
          parents_[root_of(j)] = root_of(i);
        }
      }
    }
  }

  std::size_t island_of(Run run) {
    return root_of(std::ranges::lower_bound(runs_, end_of(run), {}, end_of) - runs_.begin());
  }

 private:
  static std::pair<int, int> end_of(Run run) { return {run.y, run.last}; }

  std::size_t root_of(std::size_t run) {
    while (parents_[run] != run) run = parents_[run] = parents_[parents_[run]];
    return run;
  }

  std::vector<Run> runs_;
  std::vector<std::size_t> parents_;
};

}  // namespace

std::vector<Run> runs_of(const Plane& cells) {
  std::vector<Run> runs;
  for (auto [x, y, bits] : cells.words()) {
    while (bits != 0) {
      const int first = std::countr_zero(bits);
      const int end = first + std::countr_one(bits >> first);
      runs.push_back({x + first, x + end - 1, y});
      bits &= ~low_bits(end);
    }
  }
  return runs;
}

void append(std::vector<CellWord>& to, const Plane& cells, Point offset) {
  // In whole words and in order, which spares Plane a sort.
  const int shift = wrap(offset.x, 64);
  for (const CellWord& word : cells.words()) {
    const auto x = static_cast<std::int32_t>(word.x + offset.x - shift);
    const auto y = static_cast<std::int32_t>(word.y + offset.y);
    to.push_back({x, y, word.cells << shift});
    if (shift > 0) to.push_back({x + 64, y, word.cells >> (64 - shift)});
  }
}

Plane moved(const Plane& cells, Point offset) {
  std::vector<CellWord> words;
  append(words, cells, offset);
  return Plane(std::move(words));
}

Plane without(const Plane& cells, const Plane& others) {
  std::vector<CellWord> words(cells.words().begin(), cells.words().end());
  for (CellWord& word : words) word.cells &= ~cells_in_place_of(word, others);
  return Plane(std::move(words));
}

bool contains(const Plane& cells, const Plane& part) {
  return std::ranges::all_of(part.words(), [&](const CellWord& word) {
    return (word.cells & ~cells_in_place_of(word, cells)) == 0;
  });
}

bool touch(const Plane& cells, const Plane& others) {
  for (int dy = -reach; dy <= reach; ++dy) {
    for (int dx = -reach; dx <= reach; ++dx) {
      const Plane near = moved(cells, {dx, dy});
      if (without(near, others) != near) return true;
    }
  }
  return false;
}

std::vector<Plane> split_by_islands(const Plane& cells, const Plane& envelope) {
  Islands islands(envelope);
  std::map<std::size_t, std::vector<CellWord>> groups;
  for (const Run run : runs_of(cells)) {
    groups[islands.island_of(run)].push_back(
        {run.first, run.y, low_bits(run.last - run.first + 1)});
  }
  std::vector<Plane> parts;
  parts.reserve(groups.size());
  for (auto& [island, words] : groups) parts.emplace_back(std::move(words));
  return parts;
}

}  // namespace life::fate
