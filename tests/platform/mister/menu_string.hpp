// The design's menu string, as the firmware understands it. Tests name entries as a user would,
// so a string that disagrees with the logic behind it fails them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace life::test {

// An O, T or R item.
struct StatusItem {
  char kind = 'O';
  int low_bit = 0;
  int bits = 1;
  std::vector<std::string> values;

  [[nodiscard]] std::uint32_t entry_in(std::uint64_t status) const;
  [[nodiscard]] std::uint64_t with_entry(std::uint64_t status, std::uint32_t entry) const;
  [[nodiscard]] std::uint32_t entry_named(std::string_view value) const;
};

// An F item.
struct FileItem {
  int index = 0;
  bool mounts_save = false;
  std::string extensions;

  // Whether the browser offers this file.
  [[nodiscard]] bool lists(std::string_view path) const;
};

// Every look-up throws if the string has no such thing.
class MenuString {
 public:
  // From the design's source.
  explicit MenuString(bool xl);

  [[nodiscard]] const std::string& core_name() const { return items_.front().front(); }
  [[nodiscard]] StatusItem status_item(std::string_view label) const;
  [[nodiscard]] FileItem file_item(std::string_view label) const;
  [[nodiscard]] const std::string& message(std::uint32_t number) const;
  // The joystick bit of a direction, such as "Left", or of the button that `jn` maps by default to
  // this one of the user's pad.
  [[nodiscard]] int joystick_bit(std::string_view button) const;

 private:
  using Fields = std::vector<std::string>;

  // An empty `text` matches any item of these kinds.
  [[nodiscard]] const Fields& find(std::string_view kinds, std::size_t field,
                                   std::string_view text) const;

  std::vector<Fields> items_;
};

}  // namespace life::test
