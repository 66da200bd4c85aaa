// The kinds of row in the tables of register_map.hpp, which is generated from settings.toml.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace life {

enum class Op : std::uint8_t;
enum class Button : std::uint8_t;
enum class PadButton : std::uint8_t;
struct Settings;

struct Command {
  Op op{};
  std::uint64_t argument = 0;
  bool operator==(const Command&) const = default;
};

// The one kind of core that knows a command, if not all do.
enum class Only : std::uint8_t { none, xl, software };

struct CommandRow {
  Op op;
  std::string_view name;
  Only only = Only::none;
};

// Of the `life` program.
struct SettingOption {
  std::string_view name;
  std::string_view help;
  std::string_view value_name;
  bool is_for_pen = false;  // else for the picture
};

struct SettingRow {
  std::string_view name;
  Op op;        // writes it
  int low = 0;  // its place in that command's argument
  int bits;
  std::span<const std::string_view> values{};  // none for a switch or a number
  std::optional<Button> button{};              // moves it to its next value
  std::optional<SettingOption> option{};
  std::uint64_t (*read)(const Settings&);
  void (*write)(Settings&, std::uint64_t);

  [[nodiscard]] constexpr bool is_switch() const { return bits == 1 && values.empty(); }
  // How many values it has.
  [[nodiscard]] constexpr std::uint64_t count() const {
    return values.empty() ? std::uint64_t{1} << bits : values.size();
  }
};

struct ButtonRow {
  Button button;
  std::string_view name;
  bool repeats = false;
  std::optional<PadButton> pad{};
  int pad_column = 0;  // alone, with X, with Y or with Select
};

struct KeyRow {
  std::string_view key;  // such as "R" or "Keypad +"
  Button button;
};

struct ShowpieceRow {
  std::string_view name;
  std::string_view cells;  // RLE with no header
};

template <auto member>
constexpr std::uint64_t read_member(const Settings& settings) {
  return static_cast<std::uint64_t>(settings.*member);
}

template <auto member>
constexpr void write_member(Settings& settings, std::uint64_t value) {
  settings.*member = static_cast<std::remove_reference_t<decltype(settings.*member)>>(value);
}

// A number that does not fit becomes the nearest that does.
template <typename Value>
constexpr std::uint64_t argument_field(Value value, int low, int bits) {
  const std::int64_t most = (std::int64_t{1} << bits) - 1;
  return std::clamp<std::int64_t>(static_cast<std::int64_t>(value), 0, most) << low;
}

}  // namespace life
