// What holds for every row of settings.toml, so that a new setting is tested without a line here.
#include <gtest/gtest.h>

#include "life/core/core_model.hpp"

namespace life {
namespace {

class EverySetting : public testing::TestWithParam<std::size_t> {
 protected:
  static const SettingRow& row() { return setting_rows.at(GetParam()); }

  Settings after(Command command) {
    core_.send(command);
    core_.next_frame();
    return core_.status().settings;
  }

  static Settings with_value(std::uint64_t value) {
    Settings settings;
    row().write(settings, value);
    return settings;
  }

 private:
  // The XL core knows every setting.
  CoreModel core_{Geometry{.board = {64, 8}, .raster = {{1, 1, 1, 64}, {1, 1, 1, 8}}, .xl = true}};
};

TEST_P(EverySetting, IsWrittenByItsCommandAndLeavesTheOthers) {
  const SettingRow& setting = row();
  for (const std::uint64_t value : {setting.count() - 1, std::uint64_t{0}}) {
    EXPECT_EQ(setting.read(with_value(value)), value);
    EXPECT_EQ(after(settings_command(setting.op, with_value(value))), with_value(value));
  }
  const std::uint64_t all_ones = (std::uint64_t{1} << setting.bits) - 1;
  EXPECT_EQ(after({setting.op, all_ones << setting.low}),
            with_value(all_ones < setting.count() ? all_ones : 0));
}

INSTANTIATE_TEST_SUITE_P(RegisterMap, EverySetting,
                         testing::Range<std::size_t>(0, setting_rows.size()),
                         [](const auto& place) {
                           return std::string(setting_rows.at(place.param).name);
                         });

TEST(RegisterMap, ANumberTooLargeForItsCommandBecomesTheLargest) {
  EXPECT_EQ(rate_command(max_rate + 1).argument, max_rate);
  EXPECT_EQ(rate_command(-1).argument, 0);
}

}  // namespace
}  // namespace life
