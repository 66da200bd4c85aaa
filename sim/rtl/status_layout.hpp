// Where each member lies in life_core's status_o.
//
// Generated from settings.toml by `make generate`.
#pragma once

#include <array>

namespace life::sim::status_layout {

struct Field {
  int low;
  int width;
};

// clang-format off
inline constexpr int width = 596;

inline constexpr Field activity{514, 2};
inline constexpr Field mode{512, 2};
inline constexpr Field speed{508, 4};
inline constexpr Field zoom{504, 4};
inline constexpr Field edges{502, 2};
inline constexpr Field showing{501, 1};
inline constexpr Field showpiece{497, 4};
inline constexpr Field theme{494, 3};
inline constexpr Field fade{488, 6};
inline constexpr Field drawn_on{487, 1};
inline constexpr Field asks_clear{486, 1};
inline constexpr Field asks_reseed{485, 1};
inline constexpr Field pen_works{484, 1};
inline constexpr Field loaded_blank{483, 1};
inline constexpr Field widened{482, 1};
inline constexpr Field fault{479, 3};
inline constexpr Field family{476, 3};
inline constexpr Field birth{467, 9};
inline constexpr Field survival{458, 9};
inline constexpr Field letters{224, 234};
inline constexpr Field generation{176, 48};
inline constexpr Field population{147, 29};
inline constexpr Field waiting{146, 1};
inline constexpr Field board_width{131, 15};
inline constexpr Field board_height{116, 15};
inline constexpr Field board_generation{68, 48};
inline constexpr Field shown_x{45, 23};
inline constexpr Field shown_y{22, 23};
inline constexpr Field shown_zoom{18, 4};
inline constexpr Field pictures_begun{10, 8};
inline constexpr Field picture_shown{1, 9};
inline constexpr Field picture_late{0, 1};

// In the order of settings.toml.
inline constexpr std::array<Field, 19> settings{{
  {595, 1},  // fast_forward
  {563, 32},  // seed
  {554, 9},  // density
  {553, 1},  // plain
  {550, 3},  // theme
  {549, 1},  // borders
  {548, 1},  // status_line
  {547, 1},  // help
  {546, 1},  // show
  {543, 3},  // tool
  {540, 3},  // brush
  {538, 2},  // turn
  {537, 1},  // mirror
  {536, 1},  // restoring
  {520, 16},  // rate
  {519, 1},  // hold
  {518, 1},  // trails
  {517, 1},  // follow
  {516, 1},  // framed
}};
// clang-format on

}  // namespace life::sim::status_layout
