// The values of options. Each function throws an error that says what it expected.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "life/board.hpp"
#include "life/rule.hpp"
#include "machine/settings.hpp"

namespace life::app {

inline constexpr std::string_view unbounded_word = "unbounded";

// Decimal, so 010 is ten. It may also be spelt 1,000,000, 1e6 or 2^20.
[[nodiscard]] std::uint64_t parse_count(std::string_view text, std::uint64_t least,
                                        std::uint64_t most);
// The caller must first look for `unbounded_word`.
[[nodiscard]] Size parse_board(std::string_view text);
[[nodiscard]] Edges parse_edges(std::string_view text);
[[nodiscard]] RuleText parse_rule_option(std::string_view text);
[[nodiscard]] Point parse_view(std::string_view text);
// In 256ths.
[[nodiscard]] int parse_density(std::string_view text);
// Sets `playing`, `fast_forward` and `speed`, and for generations a second `rate` too.
void parse_speed(std::string_view text, sim::SceneSettings& settings);
[[nodiscard]] Zoom parse_zoom(std::string_view text);
[[nodiscard]] Point parse_pixel(std::string_view text);
// The place of `text` among `words`, each of which is as_word().
[[nodiscard]] int parse_choice(std::string_view text, std::span<const std::string> words);

// Lower case, with a hyphen for a space, so that it needs no quotes in a shell.
[[nodiscard]] std::string as_word(std::string_view name);
// "a, b or c", of two words or more.
[[nodiscard]] std::string listed(std::span<const std::string> words);

}  // namespace life::app
