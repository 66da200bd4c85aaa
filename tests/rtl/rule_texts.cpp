#include "rtl/rule_texts.hpp"

#include <cctype>

namespace life::test {
namespace {

struct Style {
  int highest_count = 8;
  bool hensel = false;
};

std::string random_letters(Dice& dice, int count) {
  const std::string_view own = letters_of_count.at(count);
  const std::string_view choices = dice.one_in(60) ? letters_of_count[4] : own;
  if (choices.empty() || dice.one_in(4)) return "";

  std::string text = dice.one_in(3) ? "-" : "";
  // With every letter, a count is the same as a bare digit, or as none.
  if (dice.one_in(8)) return text += own;
  for (int left = dice.between(1, static_cast<int>(choices.size())); left > 0; --left) {
    text += choices[dice.bits() % choices.size()];
  }
  return text;
}

std::string random_counts(Dice& dice, Style style) {
  std::string text;
  for (int left = dice.between(0, dice.one_in(8) ? 12 : 4); left > 0; --left) {
    const int count = dice.between(0, dice.one_in(30) ? 8 : style.highest_count);
    text += std::to_string(count);
    if (style.hensel) text += random_letters(dice, count);
  }
  return text;
}

std::string with_blanks_and_either_case(Dice& dice, const std::string& text) {
  std::string result;
  for (const char character : text) {
    result += static_cast<char>(dice.one_in(2) ? std::toupper(character) : std::tolower(character));
    if (dice.one_in(10)) result += dice.pick({' ', '\t'});
  }
  return result;
}

}  // namespace

std::string random_rule_text(Dice& dice) {
  if (dice.one_in(8)) {
    return dice.pick({"",      "345/2/4", "B39/S",    "Lif",     "Life2",  "23",
                      "B3/B3", "B2-/S",   "B2--a/S",  "B2a-c/S", "B-a/S",  "Ba/S",
                      "B0c/S", "B3/S8-e", "B3/S2-",   "B2/S3VH", "B2V/S3", "B2/S3H4",
                      "V",     "LifeV",   "HighLife", "MAPAAAA"});
  }
  const std::string suffix = dice.pick({"", "", "", "", "V", "H"});
  Style style;
  if (!suffix.empty()) style.highest_count = suffix == "V" ? 4 : 6;
  style.hensel = suffix.empty() ? !dice.one_in(3) : dice.one_in(20);

  const bool usual = !dice.one_in(3);
  std::string text = usual ? "B" : dice.pick({"", "", "B", "S"});
  text += random_counts(dice, style);
  text += dice.pick({"/", "/", "_", ""});
  text += usual ? "S" : dice.pick({"", "", "B", "S"});
  text += random_counts(dice, style);
  text += suffix;
  return dice.one_in(3) ? with_blanks_and_either_case(dice, text) : text;
}

}  // namespace life::test
