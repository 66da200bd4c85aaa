#include "menu_string.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "string_parameter.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

}  // namespace

std::uint32_t StatusItem::entry_in(std::uint64_t status) const {
  return (status >> low_bit) % (1U << bits);
}

std::uint64_t StatusItem::with_entry(std::uint64_t status, std::uint32_t entry) const {
  if (entry >= 1U << bits) throw std::runtime_error("an option has more values than its bits hold");
  return status ^ std::uint64_t{entry_in(status) ^ entry} << low_bit;
}

std::uint32_t StatusItem::entry_named(std::string_view value) const {
  const auto found = std::ranges::find(values, value);
  if (found == values.end()) throw std::runtime_error("no such value: " + std::string(value));
  return found - values.begin();
}

bool FileItem::lists(std::string_view path) const {
  std::string extension(path.substr(path.rfind('.') + 1));
  for (char& c : extension) c = static_cast<char>(std::toupper(c));
  for (std::size_t group = 0; group < extensions.size(); group += 3) {
    const std::string wanted = extensions.substr(group, 3);
    const std::size_t star = wanted.find('*');
    if (wanted.substr(0, star) == extension.substr(0, star)) return true;
  }
  return false;
}

MenuString::MenuString(bool xl) {
  const std::string items =
      string_parameter(read_file(LIFE_MENU_SOURCE), xl ? "XL_ITEMS" : "ITEMS");
  for (const std::string& item : split(items, ';')) {
    // The page that an item is on makes no difference to what it does.
    const bool has_page = !items_.empty() && item.starts_with('P');
    items_.push_back(split(item.substr(has_page ? 2 : 0), ','));
  }
}

StatusItem MenuString::status_item(std::string_view label) const {
  const Fields& fields = find("OTR", 1, label);
  const std::string& code = fields[0];  // "O[9:6]" or "T[24]"
  const int high = std::stoi(code.substr(2));
  const int low = std::stoi(code.substr(code.find_last_of("[:") + 1));
  return {code[0], low, high - low + 1, {fields.begin() + 2, fields.end()}};
}

FileItem MenuString::file_item(std::string_view label) const {
  const Fields& fields = find("F", 2, label);
  return {fields[0].back() - '0', fields[0].starts_with("FS"), fields[1]};
}

const std::string& MenuString::message(std::uint32_t number) const {
  return find("I", 0, "").at(number);
}

int MenuString::joystick_bit(std::string_view button) const {
  Fields names{"Right", "Left", "Down", "Up"};
  const Fields& defaults = find("j", 0, "jn");
  names.insert(names.end(), defaults.begin() + 1, defaults.end());
  const auto found = std::ranges::find(names, button);
  if (found == names.end()) throw std::runtime_error("not mapped: " + std::string(button));
  return static_cast<int>(found - names.begin());
}

const MenuString::Fields& MenuString::find(std::string_view kinds, std::size_t field,
                                           std::string_view text) const {
  // The first two items are not part of the menu.
  const auto found = std::find_if(items_.begin() + 2, items_.end(), [&](const Fields& fields) {
    return fields[0].find_first_of(kinds) == 0 && field < fields.size() &&
           (text.empty() || fields[field] == text);
  });
  if (found == items_.end()) throw std::runtime_error("not in the menu: " + std::string(text));
  return *found;
}

}  // namespace life::test
