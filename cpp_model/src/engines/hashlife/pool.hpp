// Numbers squares, so that equal ones get the same number.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "engines/hashlife/huge_pages.hpp"

namespace life::hashlife {

// Each 16 bytes take one wide multiplication, and none waits for another.
template <typename Key>
[[nodiscard]] std::uint64_t hash_of(const Key& key) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  std::uint64_t salt = golden_ratio;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < key.size(); i += 4) {
    std::array<std::uint64_t, 2> words;
    std::memcpy(words.data(), &key[i], sizeof(words));
    const __uint128_t product = __uint128_t{words[0] ^ salt} * (words[1] ^ salt * golden_ratio);
    hash += static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product);
    salt *= golden_ratio * golden_ratio;
  }
  return hash * golden_ratio;
}

// An Item has a `key`, which is an array of 32-bit words. Item 0 has the key of all zeros.
// The items lie in the order of their making, so those that are used together are close together.
template <typename Item>
class Pool {
 public:
  using Key = decltype(Item::key);

  static constexpr int number_bits = 26;
  // With its share of a table that is at least a quarter full.
  static constexpr std::size_t bytes_of_item = sizeof(Item) + 4 * sizeof(std::uint32_t);

  explicit Pool(std::size_t most_items) : most_items_(most_items), items_(1) { index(); }

  [[nodiscard]] std::uint32_t size() const { return items_.size(); }
  // Making an item may move them all.
  [[nodiscard]] Item& operator[](std::uint32_t number) { return items_[number]; }
  [[nodiscard]] const Item& operator[](std::uint32_t number) const { return items_[number]; }

  // For many keys, these two go in turn before number_of(), so that all wait for memory at once.
  // GCC drops a call that only prefetches, unless it is inlined first.
  [[gnu::always_inline]] void prefetch_slot(std::uint64_t hash) const {
    __builtin_prefetch(&slots_[hash >> shift_]);
  }
  [[gnu::always_inline]] void prefetch_item(std::uint64_t hash) const {
    const std::size_t slot = hash >> shift_;
    const std::uint32_t first = slots_[slot] ^ tag_of(hash);
    const std::uint32_t second = slots_[after(slot)] ^ tag_of(hash);
    const std::uint32_t likely = std::min(first, second);
    __builtin_prefetch(&items_[likely < size() ? likely : 0]);
  }

  // The key must not be all zeros.
  [[nodiscard, gnu::always_inline]] std::uint32_t number_of(const Key& key, std::uint64_t hash) {
    const std::uint32_t tag = tag_of(hash);
    std::size_t slot = hash >> shift_;
    for (; slots_[slot] != vacant; slot = after(slot)) {
      const std::uint32_t number = slots_[slot] ^ tag;
      if (number >> number_bits == 0 && are_equal(items_[number].key, key)) return number;
    }
    const std::uint32_t number = size();
    if (items_.size() == items_.capacity()) make_room();
    items_.emplace_back(key);
    slots_[slot] = tag | number;
    if (2 * items_.size() > slots_.size()) index();
    return number;
  }

  // Calls change(items), which may rewrite, move and drop them. It has the table's memory to use.
  template <typename Change>
  void rearrange(const Change& change) {
    change(items_);
    index();
  }

 private:
  static constexpr std::uint32_t vacant = 0;
  static constexpr std::size_t least_slots = 1024;

  // A slot's spare bits hold more of the hash, which spares most reads of a wrong item.
  static std::uint32_t tag_of(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash) >> number_bits << number_bits;
  }
  static bool are_equal(const Key& a, const Key& b) {
    return std::memcmp(a.data(), b.data(), sizeof(Key)) == 0;
  }
  [[nodiscard]] std::size_t after(std::size_t slot) const {
    return (slot + 1) & (slots_.size() - 1);
  }

  // Fourfold, and ending at the most, so that the last copy is of only a quarter of that.
  [[gnu::noinline]] void make_room() {
    std::size_t room = std::max(most_items_, 2 * items_.size());
    while (room / 4 > std::max(items_.size(), least_slots / 8)) room /= 4;
    items_.reserve(room);
  }

  [[gnu::noinline]] void index() {
    const std::size_t slots = std::max(least_slots, std::bit_ceil(2 * items_.size() + 1));
    slots_ = HugeVector<std::uint32_t>();
    slots_.resize(slots);
    shift_ = std::countl_zero(std::uint64_t{slots - 1});
    std::array<std::uint64_t, 32> hashes;
    for (std::uint32_t first = 1; first < size(); first += hashes.size()) {
      const std::uint32_t count = std::min<std::uint32_t>(hashes.size(), size() - first);
      for (std::uint32_t i = 0; i < count; ++i) {
        hashes[i] = hash_of(items_[first + i].key);
        prefetch_slot(hashes[i]);
      }
      for (std::uint32_t i = 0; i < count; ++i) {
        std::size_t slot = hashes[i] >> shift_;
        while (slots_[slot] != vacant) slot = after(slot);
        slots_[slot] = tag_of(hashes[i]) | (first + i);
      }
    }
  }

  std::size_t most_items_;
  HugeVector<Item> items_;
  HugeVector<std::uint32_t> slots_;  // open addressing, at most half full
  int shift_ = 0;
};

}  // namespace life::hashlife
