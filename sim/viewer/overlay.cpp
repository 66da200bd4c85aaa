#include "viewer/overlay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "life/core/text_box.hpp"
#include "life/core/theme.hpp"
#include "output/text.hpp"

namespace life::sim {
namespace {

using namespace std::chrono_literals;

constexpr int most_message_characters = 640;

constexpr std::string_view prompt_hint =
    "A pattern's path, a rule such as B36/S23, a size such as 640x480 or unbounded, an engine, "
    "a generation such as 500, +10 or -10, or save NAME. Esc cancels.";

// The font has no Unicode, so each other character becomes one question mark.
std::string in_ascii(std::string_view text) {
  std::string result;
  for (const unsigned char byte : printable(text)) {
    if (byte < 0x80) result += static_cast<char>(byte);
    if (byte >= 0xC0) result += '?';
  }
  return result;
}

std::vector<std::string_view> wrap(std::string_view text, std::size_t columns) {
  std::vector<std::string_view> lines;
  while (text.size() > columns) {
    const std::size_t space = text.rfind(' ', columns);
    const bool at_space = space != std::string_view::npos;
    lines.push_back(text.substr(0, at_space ? space : columns));
    text.remove_prefix(at_space ? space + 1 : columns);
  }
  lines.push_back(text);
  return lines;
}

int rim_of(const TextLayout& layout) { return layout.character.height / 4; }

// The status line's margins are those of the safe area.
int safe_top(const Picture& picture) { return picture.size.height / 20; }

// Stacks text boxes upwards from just above the status line, as far as the label.
class Stack {
 public:
  Stack(Picture& picture, Colour backdrop)
      : picture_(picture), backdrop_(backdrop), layout_(text_layout(picture.size)) {}

  // Of text, with a blank on each side.
  [[nodiscard]] int columns() const { return layout_.status_line.characters.width - 2; }
  [[nodiscard]] int rows_left() const {
    return static_cast<int>(corner_.y - safe_top(picture_)) / layout_.character.height - 3;
  }

  TextBox add(int columns, int rows) {
    corner_.y -= rows * layout_.character.height + 3 * rim_of(layout_);
    return {picture_, corner_, {columns + 2, rows}, backdrop_, rim_of(layout_)};
  }

 private:
  Picture& picture_;
  Colour backdrop_;
  TextLayout layout_;
  Point corner_ = layout_.status_line.corner;
};

void draw_prompt(Stack& stack, const Prompt& prompt, const ThemeColours& colours) {
  constexpr int first_column = 3;
  const std::size_t room = stack.columns() + 1 - first_column;
  std::string before = in_ascii(prompt.before_caret());
  before.erase(0, before.size() - std::min(before.size(), room));

  const std::vector<std::string_view> hint = wrap(prompt_hint, stack.columns());
  TextBox box = stack.add(stack.columns(), static_cast<int>(hint.size()) + 1);
  int row = 0;
  for (const std::string_view line : hint) box.write(1, row++, line, colours.label);
  box.write(1, row, ">", colours.cursor);
  box.write(first_column, row, (before + in_ascii(prompt.after_caret())).substr(0, room),
            colours.text);
  box.caret(first_column + static_cast<int>(before.size()), row, colours.cursor);
}

void draw_message(Stack& stack, std::string_view message, Colour colour) {
  std::vector<std::string_view> lines = wrap(message, stack.columns());
  const int most_lines =
      std::max(std::min(most_message_characters / stack.columns(), stack.rows_left()), 1);
  // The cause comes last, after a name that may be of any length.
  if (std::ssize(lines) > most_lines) lines.erase(lines.begin() + 1, lines.end() - most_lines + 1);
  const std::size_t columns = std::ranges::max(lines, {}, &std::string_view::size).size();
  TextBox box = stack.add(static_cast<int>(columns), static_cast<int>(lines.size()));
  int row = 0;
  for (const std::string_view line : lines) box.write(1, row++, line, colour);
}

bool has_status_line(const Status& status) {
  return status.settings.status_line && !status.settings.plain && status.fade < full_fade;
}

// The status line stays in front.
void draw_marks(Picture& picture, const Picture& original, const Marks& marks,
                const Status& status) {
  paint_marks(marks, colours_of(status.theme), picture);
  if (!has_status_line(status)) return;
  const TextLayout layout = text_layout(picture.size);
  const auto [corner, characters] = layout.status_line;
  for (int line = 0; line < characters.height * layout.character.height; ++line) {
    const std::int64_t first = (corner.y + line) * picture.size.width + corner.x;
    std::copy_n(original.pixels.begin() + first, characters.width * layout.character.width,
                picture.pixels.begin() + first);
  }
}

// In the safe area's top right corner, or above that if the help is there.
void draw_label(Picture& picture, std::string_view name, const std::vector<HelpLine>& keys,
                const Status& status) {
  const ThemeColours& colours = colours_of(status.theme);
  std::vector<std::pair<std::string, Colour>> parts{{std::string(name), colours.cursor}};
  for (const auto& [meaning, key] : keys) {
    parts.emplace_back(fmt::format("  {}: ", key), colours.text);
    parts.emplace_back(meaning, colours.label);
  }
  int columns = 2;
  for (const auto& [text, colour] : parts) columns += static_cast<int>(text.size());

  const TextLayout layout = text_layout(picture.size);
  const auto [status_corner, status_characters] = layout.status_line;
  Point corner{status_corner.x + (status_characters.width - columns) * layout.character.width,
               safe_top(picture)};
  if (status.settings.help) {
    corner.y = std::min(corner.y, layout.help.corner.y - layout.character.height);
  }
  TextBox box(picture, corner, {columns, 1}, colours.backdrop);
  int column = 1;
  for (const auto& [text, colour] : parts) {
    box.write(column, 0, text, colour);
    column += static_cast<int>(text.size());
  }
}

}  // namespace

void Overlay::say(std::string_view message, Tone tone) {
  if (message.empty() && tone_ != Tone::waiting) return;
  const bool goes_on = tone == Tone::waiting && is_waiting();
  message_ = in_ascii(message);
  tone_ = tone;
  if (goes_on) return;
  message_start_ = Clock::now() + (tone == Tone::waiting ? 250ms : 0ms);
  message_end_ = tone == Tone::waiting ? Clock::time_point::max()
                                       : message_start_ + (tone == Tone::error ? 12s : 4s);
}

bool Overlay::message_shows() const {
  const Clock::time_point now = Clock::now();
  return !message_.empty() && now >= message_start_ && now < message_end_;
}

bool Overlay::turn_help_page() {
  if (page_ != HelpPage::core) return false;
  page_ = HelpPage::window;
  return true;
}

std::vector<HelpLine> Overlay::label_keys(Running running, bool briefly) const {
  std::vector<HelpLine> keys;
  if (running == Running::model_for_rtl) keys.push_back({briefly ? "RTL" : "back to the RTL", "E"});
  if (running == Running::rtl && !classic_) {
    keys.push_back({briefly ? "faster model" : "switch to the faster model", "E"});
  }
  if (page_ == HelpPage::none) keys.push_back({"help", "H"});
  if (page_ == HelpPage::core) keys.push_back({"more keys", "H"});
  if (page_ == HelpPage::window) keys.push_back({"close", "H"});
  return keys;
}

const Picture& Overlay::over(const Picture& picture, const Status& status, Running running,
                             const std::optional<Prompt>& prompt,
                             const std::optional<Marks>& marks) {
  if (!status.settings.help) {
    page_ = HelpPage::none;
  } else if (page_ == HelpPage::none) {
    if (tone_ == Tone::notice) message_.clear();  // which would cover it
    // Then the core draws no help.
    page_ = classic_ || status.settings.plain ? HelpPage::window : HelpPage::core;
  }
  message_drawn_ = message_shows();
  // With no RTL there is nothing to mistake the model for, so its label goes with the status line.
  const bool has_label =
      running != Running::model_alone || page_ == HelpPage::core || has_status_line(status);
  if (!has_label && !message_drawn_ && page_ == HelpPage::none && !prompt && !marks) return picture;

  copy_ = picture;
  const ThemeColours& colours = colours_of(status.theme);
  if (marks && page_ == HelpPage::none) draw_marks(copy_, picture, *marks, status);
  if (page_ == HelpPage::window) draw_help_page(copy_, classic_, colours);
  if (has_label) {
    const bool briefly = text_layout(picture.size).width == TextWidth::narrow;
    draw_label(copy_, running == Running::rtl ? "RTL" : "Model", label_keys(running, briefly),
               status);
  }
  Stack stack(copy_, colours.backdrop);
  if (prompt) draw_prompt(stack, *prompt, colours);
  if (message_drawn_) {
    draw_message(stack, message_, tone_ == Tone::error ? colours.alert : colours.text);
  }
  return copy_;
}

}  // namespace life::sim
