// The values of options. Each function throws an error that says what it expected.
#pragma once

#include <cstdint>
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
void parse_speed(std::string_view text, sim::Settings& settings);
[[nodiscard]] Zoom parse_zoom(std::string_view text);
[[nodiscard]] Theme parse_theme(std::string_view text);
[[nodiscard]] Tool parse_tool(std::string_view text);
[[nodiscard]] Brush parse_brush(std::string_view text);
// From degrees.
[[nodiscard]] int parse_quarter_turns(std::string_view text);
[[nodiscard]] Point parse_pixel(std::string_view text);

}  // namespace life::app
