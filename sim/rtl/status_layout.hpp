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
inline constexpr int width = 580;

inline constexpr Field activity{501, 2};
inline constexpr Field mode{499, 2};
inline constexpr Field speed{495, 4};
inline constexpr Field zoom{491, 4};
inline constexpr Field edges{489, 2};
inline constexpr Field showing{488, 1};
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
inline constexpr std::array<Field, 16> settings{{
  {579, 1},  // fast_forward
  {547, 32},  // seed
  {538, 9},  // density
  {537, 1},  // plain
  {534, 3},  // theme
  {533, 1},  // borders
  {532, 1},  // status_line
  {531, 1},  // help
  {530, 1},  // show
  {527, 3},  // tool
  {524, 3},  // brush
  {522, 2},  // turn
  {521, 1},  // mirror
  {520, 1},  // restoring
  {504, 16},  // rate
  {503, 1},  // hold
}};
// clang-format on

}  // namespace life::sim::status_layout
