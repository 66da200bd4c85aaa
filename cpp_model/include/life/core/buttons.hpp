// The core's buttons: docs/spec/interaction.md, "Buttons" and "The gamepad".
#pragma once

#include <cstdint>
#include <initializer_list>

#include "life/core/register_map.hpp"

namespace life {

inline constexpr int button_count = button_rows.size();
inline constexpr int pad_button_count = pad_names.size();

template <typename Key>
class KeySet {
 public:
  constexpr KeySet() = default;
  constexpr KeySet(std::initializer_list<Key> keys) {
    for (const Key key : keys) set(key);
  }
  [[nodiscard]] static constexpr KeySet from_bits(std::uint64_t bits) {
    KeySet keys;
    keys.bits_ = bits;
    return keys;
  }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
  [[nodiscard]] constexpr bool has(Key key) const { return (bits_ & bit(key)) != 0; }
  [[nodiscard]] constexpr bool has_any(KeySet keys) const { return (*this & keys).any(); }
  [[nodiscard]] constexpr KeySet without(KeySet keys) const {
    return from_bits(bits_ & ~keys.bits_);
  }
  constexpr void set(Key key, bool held = true) {
    bits_ = held ? bits_ | bit(key) : bits_ & ~bit(key);
  }

  constexpr KeySet operator|(KeySet other) const { return from_bits(bits_ | other.bits_); }
  constexpr KeySet operator&(KeySet other) const { return from_bits(bits_ & other.bits_); }
  bool operator==(const KeySet&) const = default;

 private:
  static constexpr std::uint64_t bit(Key key) { return std::uint64_t{1} << static_cast<int>(key); }

  std::uint64_t bits_ = 0;
};

using Buttons = KeySet<Button>;
using PadButtons = KeySet<PadButton>;

// Which of X, Y and Select counts, as a ButtonRow's `pad_column`.
[[nodiscard]] constexpr int pad_column(PadButtons down) {
  if (down.has(PadButton::select)) return 3;
  if (down.has(PadButton::y)) return 2;
  return down.has(PadButton::x) ? 1 : 0;
}

[[nodiscard]] constexpr Buttons pad_meaning(PadButtons keys, int column) {
  Buttons buttons;
  for (const ButtonRow& row : button_rows) {
    buttons.set(row.button, row.pad && row.pad_column == column && keys.has(*row.pad));
  }
  return buttons;
}

}  // namespace life
