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

std::uint64_t cells_in_place_of(const CellWord& word, const CellSet& cells) {
  const auto place = [](const CellWord& other) { return std::pair(other.y, other.x); };
  const auto words = cells.words();
  const auto found = std::ranges::lower_bound(words, place(word), {}, place);
  return found != words.end() && place(*found) == place(word) ? found->cells : 0;
}

// A forest of runs, in which an island is a tree.
class Islands {
 public:
  explicit Islands(const CellSet& envelope) : runs_(runs_of(envelope)), parents_(runs_.size()) {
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
  static std::pair<std::int64_t, std::int64_t> end_of(Run run) { return {run.y, run.last}; }

  std::size_t root_of(std::size_t run) {
    while (parents_[run] != run) run = parents_[run] = parents_[parents_[run]];
    return run;
  }

  std::vector<Run> runs_;
  std::vector<std::size_t> parents_;
};

}  // namespace

CellSet::CellSet(std::vector<CellWord> words) : words_(std::move(words)) {
  for (std::size_t i = 0, given = words_.size(); i < given; ++i) {
    const auto [x, y, cells] = words_[i];
    const int shift = wrap(x, 64);
    if (shift == 0) continue;
    words_[i] = {x - shift, y, cells << shift};
    if (const std::uint64_t rest = cells >> (64 - shift))
      words_.push_back({x - shift + 64, y, rest});
  }
  std::erase_if(words_, [](const CellWord& word) { return word.cells == 0; });

  const auto place = [](const CellWord& word) { return std::pair(word.y, word.x); };
  // They mostly come as a few sorted stretches, which suits a merge.
  if (!std::ranges::is_sorted(words_, {}, place)) std::ranges::stable_sort(words_, {}, place);
  std::size_t kept = 0;
  for (const CellWord word : words_) {
    if (kept > 0 && place(words_[kept - 1]) == place(word)) {
      words_[kept - 1].cells |= word.cells;
    } else {
      words_[kept++] = word;
    }
  }
  words_.resize(kept);
}

std::uint64_t CellSet::population() const {
  std::uint64_t count = 0;
  for (const CellWord& word : words_) count += std::popcount(word.cells);
  return count;
}

Box CellSet::live_box() const {
  BoxFinder finder;
  for (const CellWord& word : words_) finder.add({word.x, word.y}, word.cells);
  return finder.box();
}

std::vector<Run> runs_of(const CellSet& cells) {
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

void append(std::vector<CellWord>& to, const CellSet& cells, Point offset) {
  // In whole words and in order, which spares CellSet a sort.
  const int shift = wrap(offset.x, 64);
  for (const CellWord& word : cells.words()) {
    const std::int64_t x = word.x + offset.x - shift;
    const std::int64_t y = word.y + offset.y;
    to.push_back({x, y, word.cells << shift});
    if (shift > 0) to.push_back({x + 64, y, word.cells >> (64 - shift)});
  }
}

CellSet moved(const CellSet& cells, Point offset) {
  std::vector<CellWord> words;
  append(words, cells, offset);
  return CellSet(std::move(words));
}

CellSet without(const CellSet& cells, const CellSet& others) {
  std::vector<CellWord> words(cells.words().begin(), cells.words().end());
  for (CellWord& word : words) word.cells &= ~cells_in_place_of(word, others);
  return CellSet(std::move(words));
}

bool contains(const CellSet& cells, const CellSet& part) {
  return std::ranges::all_of(part.words(), [&](const CellWord& word) {
    return (word.cells & ~cells_in_place_of(word, cells)) == 0;
  });
}

bool touch(const CellSet& cells, const CellSet& others) {
  for (int dy = -reach; dy <= reach; ++dy) {
    for (int dx = -reach; dx <= reach; ++dx) {
      const CellSet near = moved(cells, {dx, dy});
      if (without(near, others) != near) return true;
    }
  }
  return false;
}

std::vector<CellSet> split_by_islands(const CellSet& cells, const CellSet& envelope) {
  Islands islands(envelope);
  std::map<std::size_t, std::vector<CellWord>> groups;
  for (const Run run : runs_of(cells)) {
    groups[islands.island_of(run)].push_back(
        {run.first, run.y, low_bits(run.last - run.first + 1)});
  }
  std::vector<CellSet> parts;
  parts.reserve(groups.size());
  for (auto& [island, words] : groups) parts.emplace_back(std::move(words));
  return parts;
}

}  // namespace life::fate
