#include "app/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "app/options.hpp"

namespace life::app {
namespace {

constexpr std::uint32_t largest_speed_term = (1U << 24) - 1;

template <typename Number>
std::optional<Number> whole_number(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

template <typename Number>
std::optional<std::pair<Number, Number>> two_numbers(std::string_view text, const char* between) {
  const std::size_t split = text.find_first_of(between);
  if (split == std::string_view::npos) return std::nullopt;
  const auto first = whole_number<Number>(text.substr(0, split));
  const auto second = whole_number<Number>(text.substr(split + 1));
  if (!first || !second) return std::nullopt;
  return std::pair(*first, *second);
}

// Exact, since 0.3 is not a double and frame 10 must still show generation 3.
struct Ratio {
  std::uint64_t over = 0;
  std::uint64_t under = 1;

  [[nodiscard]] double value() const {
    return static_cast<double>(over) / static_cast<double>(under);
  }
  [[nodiscard]] bool is_below(std::uint64_t other_over, std::uint64_t other_under) const {
    return __uint128_t{over} * other_under < __uint128_t{other_over} * under;
  }
};

// "3", "3/10" or "0.3".
std::optional<Ratio> ratio(std::string_view text) {
  if (const auto terms = two_numbers<std::uint64_t>(text, "/")) {
    if (terms->second == 0) return std::nullopt;
    return Ratio{terms->first, terms->second};
  }
  std::string digits(text);
  std::size_t places = 0;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    places = digits.erase(point, 1).size() - point;
  }
  const auto over = whole_number<std::uint64_t>(digits);
  const auto under = whole_number<std::uint64_t>("1" + std::string(places, '0'));
  if (!over || !under) return std::nullopt;
  return Ratio{*over, *under};
}

// `factor` times `base` to the power that `exponent` spells, if that is a whole number of 64 bits.
std::optional<std::uint64_t> scaled(Ratio factor, std::uint64_t base, std::string_view exponent) {
  const auto times = whole_number<std::uint8_t>(exponent.substr(exponent.starts_with('+') ? 1 : 0));
  if (!times) return std::nullopt;
  for (int i = 0; i < *times; ++i) {
    if (factor.under % 10 == 0) {
      factor.under /= 10;
    } else if (__builtin_mul_overflow(factor.over, base, &factor.over)) {
      return std::nullopt;
    }
  }
  if (factor.over % factor.under != 0) return std::nullopt;
  return factor.over / factor.under;
}

// "1000000", "1,000,000", "1_000_000", "1e6", "2.5e5" or "2^20".
std::optional<std::uint64_t> count_as_typed(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE^");
  if (mark == std::string_view::npos) {
    // Only between thousands, since elsewhere a comma is a decimal point.
    std::string digits(text);
    for (int at = std::ssize(digits) - 4; at > 0 && (digits[at] == ',' || digits[at] == '_');
         at -= 4) {
      digits.erase(at, 1);
    }
    return whole_number<std::uint64_t>(digits);
  }
  const std::string_view before = text.substr(0, mark);
  if (text[mark] == '^') {
    const auto base = whole_number<std::uint64_t>(before);
    return base ? scaled({1, 1}, *base, text.substr(mark + 1)) : std::nullopt;
  }
  const std::optional<Ratio> factor = ratio(before);
  return factor ? scaled(*factor, 10, text.substr(mark + 1)) : std::nullopt;
}

std::optional<Ratio> speed_of_rate(std::string_view text) {
  const auto rate = whole_number<std::uint64_t>(text);
  if (!rate) return std::nullopt;
  return Ratio{*rate, frames_in_second};
}

// The largest Speed that is not above `wanted`, in lowest terms, by a walk down the Stern-Brocot
// tree. For the first 2^24 - 1 frames or generations, floor(k x speed) is the same for both.
Speed speed_at_most(Ratio wanted) {
  Speed low{0, 1};
  Speed high{1, 0};
  for (;;) {
    const Speed middle{low.generations + high.generations, low.frames + high.frames};
    if (middle.generations > largest_speed_term || middle.frames > largest_speed_term) return low;
    (wanted.is_below(middle.generations, middle.frames) ? high : low) = middle;
    if (!Ratio{low.generations, low.frames}.is_below(wanted.over, wanted.under)) return low;
  }
}

void check_side(std::uint64_t cells) {
  if (cells <= max_board_side) return;
  throw Refusal(fmt::format("too large: a side is at most {} cells", max_board_side));
}

}  // namespace

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const std::optional<std::uint64_t> count = count_as_typed(text);
  if (count && *count >= least && *count <= most) return *count;
  throw Refusal(fmt::format("expected a whole number from {} to {}", least, most));
}

Size parse_board(std::string_view text) {
  const auto sides = two_numbers<std::uint64_t>(text, "xX");
  if (!sides || sides->first == 0 || sides->second == 0) {
    throw Refusal("expected WxH, such as 2200x1125, or unbounded");
  }
  check_side(std::max(sides->first, sides->second));
  return {static_cast<int>(sides->first), static_cast<int>(sides->second)};
}

Edges parse_edges(std::string_view text) {
  if (text == "torus") return Edges::torus;
  if (text == "dead") return Edges::dead;
  if (text == "open") return Edges::open;
  throw Refusal("expected torus, dead or open");
}

RuleText parse_rule_option(std::string_view text) {
  const RuleText rule = parse_rule(text);
  if (rule.grid) check_side(std::max(rule.grid->size.width, rule.grid->size.height));
  return rule;
}

Point parse_view(std::string_view text) {
  const auto place = two_numbers<std::int64_t>(text, ",");
  if (!place) throw Refusal("expected X,Y in whole cells, such as 140,-20");
  return {place->first, place->second};
}

int parse_density(std::string_view text) {
  const bool percent_sign = text.ends_with('%');
  if (percent_sign) text.remove_suffix(1);
  const std::optional<Ratio> number = ratio(text);
  if (!number || number->value() > 100) {
    throw Refusal("expected a share from 0 to 1, or a percentage up to 100%");
  }
  const bool percent = percent_sign || number->value() > 1;
  const double share = number->value() / (percent ? 100 : 1);
  constexpr double least_share = 0.0039;
  if ((share > 0 && share < least_share - 1e-9) || (share < 1 && share > 1 - least_share + 1e-9)) {
    throw Refusal("a soup's density goes in 256ths, so the least is 0.39% and the most 99.61%");
  }
  return static_cast<int>(std::lround(256 * share));
}

void parse_speed(std::string_view text, sim::SceneSettings& settings) {
  settings.core.fast_forward = text == "max";
  if (settings.core.fast_forward) return;
  const bool is_rate = text.ends_with("/s");
  const std::optional<Ratio> speed =
      is_rate ? speed_of_rate(text.substr(0, text.size() - 2)) : ratio(text);
  if (!speed) {
    throw Refusal(
        "expected generations a frame, such as 4, 1/8 or 0.3; a whole number a second, such as "
        "192/s; or 0 or max");
  }
  settings.playing = speed->over != 0;
  if (!settings.playing) return;
  if (speed->is_below(1, largest_speed_term) || speed->value() > largest_speed_term) {
    throw Refusal(fmt::format("expected a speed from 1/{0} to {0}", largest_speed_term));
  }
  settings.speed = speed_at_most(*speed);
  settings.core.rate = is_rate ? static_cast<int>(speed->over) : 0;
}

Zoom parse_zoom(std::string_view text) {
  const std::optional<Ratio> pixels = ratio(text);
  for (Zoom zoom = least_unbounded_zoom; zoom.code < Zoom::codes; ++zoom.code) {
    if (pixels ? pixels->value() * zoom.step() == places_in_cell
               : text == fmt::format("1/2^{}", 1 - zoom.code)) {
      return zoom;
    }
  }
  throw Refusal(
      fmt::format("expected a power of two from {} to 64", to_string(least_unbounded_zoom)));
}

std::string as_word(std::string_view name) {
  std::string word;
  for (const unsigned char c : name) word += c == ' ' ? '-' : static_cast<char>(std::tolower(c));
  return word;
}

std::string listed(std::span<const std::string> words) {
  return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

int parse_choice(std::string_view text, std::span<const std::string> words) {
  const auto word = std::ranges::find(words, as_word(text));
  if (word == words.end()) throw Refusal("expected " + listed(words));
  return static_cast<int>(word - words.begin());
}

Point parse_pixel(std::string_view text) {
  const auto pixel = two_numbers<std::uint16_t>(text, ",");
  if (!pixel) throw Refusal("expected X,Y in pixels from the picture's top left, such as 160,120");
  return {pixel->first, pixel->second};
}

}  // namespace life::app
