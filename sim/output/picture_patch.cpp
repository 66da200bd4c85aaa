#include "output/picture_patch.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <span>

namespace life::sim {
namespace {

constexpr std::size_t most_entries = 256;

// A picture has long runs of one colour, so the last answer is kept.
template <typename Value>
class ByColour {
 public:
  Value& operator[](Colour colour) {
    if (last_ == nullptr || last_->first != colour) last_ = &*all_.try_emplace(colour).first;
    return last_->second;
  }
  [[nodiscard]] const std::map<Colour, Value>& all() const { return all_; }

 private:
  std::map<Colour, Value> all_;
  std::pair<const Colour, Value>* last_ = nullptr;
};

Box changed_box(const Picture& shown, const Picture& wanted) {
  const auto [width, height] = wanted.size;
  int left = width;
  int right = 0;
  int top = height;
  int bottom = 0;
  for (int y = 0; y < height; ++y) {
    const std::span before(&shown.pixels[y * width], width);
    const std::span after(&wanted.pixels[y * width], width);
    if (std::ranges::equal(before, after)) continue;
    left = std::min<int>(left, std::ranges::mismatch(before, after).in1 - before.begin());
    right = std::max<int>(
        right, before.rend() - std::mismatch(before.rbegin(), before.rend(), after.rbegin()).first);
    top = std::min(top, y);
    bottom = y + 1;
  }
  return bottom == 0 ? Box{{}, {1, 1}} : Box{{left, top}, {right - left, bottom - top}};
}

template <typename Visit>
void for_each_pixel(Box box, Picture& shown, const Picture& wanted, Visit visit) {
  for (int y = 0; y < box.size.height; ++y) {
    const std::size_t first = (box.corner.y + y) * wanted.size.width + box.corner.x;
    for (int x = 0; x < box.size.width; ++x) {
      visit(shown.pixels[first + x], wanted.pixels[first + x]);
    }
  }
}

int colour_distance(Colour a, Colour b) {
  int sum = 0;
  for (const int shift : {16, 8, 0}) {
    const int difference = static_cast<int>(a >> shift & 0xFF) - (b >> shift & 0xFF);
    sum += difference * difference;
  }
  return sum;
}

// The commonest colour, and then always the one that is worst served, so that a few pixels of text
// keep their colour beside many shades.
std::vector<Colour> choose_palette(const std::map<Colour, int>& counts, std::size_t room) {
  std::vector<Colour> palette;
  std::map<Colour, int> errors;
  for (const auto& [colour, count] : counts) errors[colour] = std::numeric_limits<int>::max();
  while (palette.size() < std::min(room, counts.size())) {
    palette.push_back(std::ranges::max_element(palette.empty() ? counts : errors, {},
                                               &std::pair<const Colour, int>::second)
                          ->first);
    for (auto& [colour, error] : errors) {
      error = std::min(error, colour_distance(colour, palette.back()));
    }
  }
  return palette;
}

}  // namespace

PicturePatch take_patch(Picture& shown, const Picture& wanted) {
  PicturePatch patch{changed_box(shown, wanted), {}, {}, {}};
  ByColour<int> changed;
  for_each_pixel(patch.box, shown, wanted, [&](Colour before, Colour after) {
    if (before != after) ++changed[after];
  });

  // To keep just 256 exact there is no entry to spare, and the rest of the box is painted again.
  const auto has_changed = [&](Colour colour) { return changed.all().contains(colour); };
  const bool is_full =
      changed.all().size() == most_entries && std::ranges::all_of(wanted.pixels, has_changed);
  patch.palette = choose_palette(changed.all(), is_full ? most_entries : most_entries - 1);
  ByColour<std::optional<std::uint8_t>> known;
  const auto entry_for = [&, colours = patch.palette](Colour colour) {
    std::optional<std::uint8_t>& entry = known[colour];
    if (!entry) {
      const auto error = [&](Colour other) { return colour_distance(colour, other); };
      entry = std::ranges::min_element(colours, {}, error) - colours.begin();
    }
    return *entry;
  };
  if (!is_full) {
    patch.unchanged = patch.palette.size();
    patch.palette.push_back(0);
  }

  for_each_pixel(patch.box, shown, wanted, [&](Colour& before, Colour after) {
    if (before == after && patch.unchanged) return patch.entries.push_back(*patch.unchanged);
    patch.entries.push_back(entry_for(after));
    before = patch.palette[patch.entries.back()];
  });
  return patch;
}

}  // namespace life::sim
