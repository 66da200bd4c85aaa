// Reads life_core's status_o.
#pragma once

#include <cstdint>

#include "life/core/status.hpp"
#include "rtl/device.hpp"
#include "rtl/status_layout.hpp"
#include "rtl/wide_port.hpp"

namespace life::sim {

// Every bit is passed on as it is, so that a comparison sees a wrong one.
class StatusPort {
 public:
  explicit StatusPort(const std::uint32_t* words) : words_(words) {}

  [[nodiscard]] Status status() const {
    namespace at = status_layout;
    return {
        .activity = get<Activity>(at::activity),
        .mode = get<Mode>(at::mode),
        .speed = speed_from_code(get(at::speed)),
        .rule = {.family = get<Family>(at::family),
                 .birth = get<std::uint16_t>(at::birth),
                 .survival = get<std::uint16_t>(at::survival),
                 .birth_letters = letters_at(words_, at::letters.low),
                 .survival_letters = letters_at(words_, at::letters.low + at::letters.width / 2)},
        .edges = get<Edges>(at::edges),
        .fault = get<Cause>(at::fault),
        .generation = get(at::generation),
        .population = get(at::population),
        .zoom = {get_signed(at::zoom)},
        .showing = get<bool>(at::showing),
        .showpiece = get<int>(at::showpiece),
        .theme = get<Theme>(at::theme),
        .fade = get<int>(at::fade),
        .drawn_on = get<bool>(at::drawn_on),
        .question = static_cast<Question>(get(at::asks_reseed) << 1 | get(at::asks_clear)),
        .pen_works = get<bool>(at::pen_works),
        .settings = settings()};
  }

  [[nodiscard]] CoreReport report() const {
    namespace at = status_layout;
    constexpr unsigned shows_one = 0x100;
    const std::uint64_t shown = get(at::picture_shown);
    return {
        .progress = {.pen_busy = get<bool>(at::waiting) && get(at::activity) == 0,
                     .board_generation = get(at::board_generation),
                     .pictures_begun = get<std::uint8_t>(at::pictures_begun),
                     .picture_shown = (shown & shows_one) != 0 ? std::optional<std::uint8_t>(shown)
                                                               : std::nullopt},
        .waits = get<bool>(at::waiting),
        .picture_late = get<bool>(at::picture_late),
        .board = {get<int>(at::board_width), get<int>(at::board_height)},
        .shown_corner = {get_signed(at::shown_x), get_signed(at::shown_y)},
        .shown_zoom = {get_signed(at::shown_zoom)}};
  }

 private:
  template <typename Value = std::uint64_t>
  [[nodiscard]] Value get(status_layout::Field field) const {
    return static_cast<Value>(bits_at(words_, field.low, field.width));
  }

  [[nodiscard]] int get_signed(status_layout::Field field) const {
    const int sign = 1 << (field.width - 1);
    return (get<int>(field) ^ sign) - sign;
  }

  [[nodiscard]] Settings settings() const {
    static_assert(setting_rows.size() == status_layout::settings.size());
    Settings values;
    for (std::size_t i = 0; i < setting_rows.size(); ++i) {
      setting_rows[i].write(values, get(status_layout::settings[i]));
    }
    return values;
  }

  const std::uint32_t* words_;
};

}  // namespace life::sim
