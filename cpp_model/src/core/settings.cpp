#include "life/core/settings.hpp"

#include <fmt/format.h>

namespace life {

std::string to_string(Speed speed) {
  if (speed.frames == 1) return fmt::to_string(speed.generations);
  return fmt::format("{}/{}", speed.generations, speed.frames);
}

Speed speed_from_code(unsigned code) {
  constexpr unsigned code_of_speed_1 = 6;
  code &= 0xFU;
  if (code < code_of_speed_1) return {1, 1U << (code_of_speed_1 - code)};
  return {1U << (code - code_of_speed_1), 1};
}

std::string to_string(Zoom zoom) {
  constexpr int most_halvings_in_full = 22;
  if (1 - zoom.code > most_halvings_in_full) return fmt::format("1/2^{}", 1 - zoom.code);
  return zoom.code < 1 ? fmt::format("1/{}", zoom.pixel_cells())
                       : fmt::to_string(zoom.cell_pixels());
}

std::string value_text(const SettingRow& setting, const Settings& settings) {
  const std::uint64_t value = setting.read(settings);
  if (setting.is_switch()) return value != 0 ? "on" : "off";
  return value < setting.values.size() ? std::string(setting.values[value]) : fmt::to_string(value);
}

}  // namespace life
