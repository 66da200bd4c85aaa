// Reads life_core's status ports.
#pragma once

#include <cstdint>

#include "life/core/status.hpp"
#include "rtl/device.hpp"

namespace life::sim {

[[nodiscard]] constexpr int signed_bits(std::uint64_t port, int lowest, int bits) {
  return static_cast<int>(static_cast<std::int64_t>(port << (64 - lowest - bits)) >> (64 - bits));
}

inline constexpr int first_survival_bit = 117;

// `words` is letters_o, 32 bits at a time.
template <typename Words>
[[nodiscard]] Letters letters_from_bit(const Words& words, int bit) {
  Letters letters{};
  for (std::uint16_t& of_count : letters) {
    for (std::size_t letter = 0; letter < hensel_letters.size(); ++letter, ++bit) {
      of_count |= (words[bit / 32] >> bit % 32 & 1U) << letter;
    }
  }
  return letters;
}

// Every bit is passed on as it is, so that a comparison sees a wrong one.
template <typename Model>
[[nodiscard]] Status status_of(const Model& m) {
  return {.activity = static_cast<Activity>(m.activity_o),
          .mode = static_cast<Mode>(m.mode_o),
          .speed = speed_from_code(m.speed_o),
          .fast_forward = m.fast_forward_o != 0,
          .rule = {.family = static_cast<Family>(m.family_o),
                   .birth = m.birth_o,
                   .survival = m.survival_o,
                   .birth_letters = letters_from_bit(m.letters_o, 0),
                   .survival_letters = letters_from_bit(m.letters_o, first_survival_bit)},
          .edges = static_cast<Edges>(m.open_edges_o << 1 | m.torus_o),
          .fault = static_cast<Cause>(m.fault_o),
          .generation = m.generation_o,
          .population = m.population_o,
          .zoom = {signed_bits(m.zoom_o, 0, 4)},
          .theme = static_cast<Theme>(m.theme_o),
          .borders = m.borders_o != 0,
          .status_line = m.status_line_o != 0,
          .help = m.help_o != 0,
          .show = m.show_o != 0,
          .showing = m.showing_o != 0,
          .tool = static_cast<Tool>(m.tool_o),
          .brush = {m.brush_o},
          .orientation = Orientation::from_code(m.orientation_o),
          .rate = m.rate_o};
}

template <typename Model>
[[nodiscard]] CoreReport report_of(const Model& m) {
  constexpr unsigned shows_one = 0x100;
  return {
      .progress = {.pen_busy = m.waiting_o != 0 && m.activity_o == 0,
                   .board_generation = m.board_generation_o,
                   .pictures_begun = m.pictures_begun_o,
                   .picture_shown = (m.picture_shown_o & shows_one) != 0
                                        ? std::optional<std::uint8_t>(m.picture_shown_o)
                                        : std::nullopt},
      .waits = m.waiting_o != 0,
      .picture_late = m.picture_late_o != 0,
      .drawn_on = m.drawn_on_o != 0,
      .board = {m.board_width_o, m.board_height_o},
      .shown_corner = {signed_bits(m.shown_corner_o, 0, 23), signed_bits(m.shown_corner_o, 23, 23)},
      .shown_zoom = {signed_bits(m.shown_zoom_o, 0, 4)}};
}

}  // namespace life::sim
