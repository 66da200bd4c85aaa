#include "viewer/overlay.hpp"

#include <algorithm>

#include "life/core/text_box.hpp"
#include "life/core/theme.hpp"
#include "output/text.hpp"

namespace life::sim {
namespace {

using namespace std::chrono_literals;

constexpr int status_columns = 108;
constexpr Size help_characters{96, 22};

constexpr int help_groups = 3;
constexpr int help_keys_column = 20;
constexpr std::size_t most_message_lines = 6;

constexpr std::string_view prompt_hint =
    "A pattern's path, a rule such as B36/S23, a size such as 640x480 or unbounded, or an engine. "
    "Esc cancels.";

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

// Stacks text boxes upwards from just above the status line.
class Stack {
 public:
  Stack(Picture& picture, Colour backdrop)
      : picture_(picture),
        backdrop_(backdrop),
        row_height_(text_layout(picture.size).character.height),
        corner_(text_layout(picture.size).status_line.corner) {}

  TextBox add(Size characters) {
    corner_.y -= characters.height * row_height_ + row_height_ * 3 / 4;
    return {picture_, corner_, characters, backdrop_, /*rim=*/row_height_ / 4};
  }

 private:
  Picture& picture_;
  Colour backdrop_;
  int row_height_;
  Point corner_;
};

void draw_prompt(Stack& stack, const Prompt& prompt, const ThemeColours& colours) {
  constexpr int first_column = 3;
  constexpr std::size_t room = status_columns - first_column - 1;
  std::string before = in_ascii(prompt.before_caret());
  before.erase(0, before.size() - std::min(before.size(), room));

  TextBox box = stack.add({status_columns, 2});
  box.write(1, 0, prompt_hint, colours.label);
  box.write(1, 1, ">", colours.cursor);
  box.write(first_column, 1, (before + in_ascii(prompt.after_caret())).substr(0, room),
            colours.text);
  box.caret(first_column + static_cast<int>(before.size()), 1, colours.cursor);
}

void draw_message(Stack& stack, std::string_view message, Colour colour) {
  std::vector<std::string_view> lines = wrap(message, status_columns - 2);
  // The cause comes last, after a name that may be of any length.
  if (lines.size() > most_message_lines) {
    lines.erase(lines.begin() + 1, lines.end() - most_message_lines + 1);
  }
  const std::size_t columns = std::ranges::max(lines, {}, &std::string_view::size).size();
  TextBox box = stack.add({static_cast<int>(columns) + 2, static_cast<int>(lines.size())});
  int row = 0;
  for (const std::string_view line : lines) box.write(1, row++, line, colour);
}

// Just above the core's help.
void draw_help(Picture& picture, const std::vector<HelpLine>& help, const ThemeColours& colours) {
  const Size character = text_layout(picture.size).character;
  const int rows = (static_cast<int>(help.size()) + help_groups - 1) / help_groups;
  const std::int64_t core_top = text_layout(picture.size).help.corner.y;
  const Point corner{(picture.size.width - help_characters.width * character.width) / 2,
                     core_top - (rows + 1) * character.height - character.height / 2};

  TextBox box(picture, corner, {help_characters.width, rows + 1}, colours.backdrop,
              /*rim=*/character.height / 4);
  box.write(2, 0, "THIS WINDOW", colours.cursor);
  for (int i = 0; i < static_cast<int>(help.size()); ++i) {
    const int column = 2 + i / rows * help_characters.width / help_groups;
    box.write(column, 1 + i % rows, help[i].meaning, colours.label);
    box.write(column + help_keys_column, 1 + i % rows, help[i].keys, colours.text);
  }
}

}  // namespace

void Overlay::say(std::string_view message, Tone tone) {
  if (message.empty() && tone_ != Tone::waiting) return;
  message_ = in_ascii(message);
  tone_ = tone;
  message_start_ = Clock::now() + (tone == Tone::waiting ? 250ms : 0ms);
  message_end_ = tone == Tone::waiting ? Clock::time_point::max()
                                       : message_start_ + (tone == Tone::error ? 12s : 4s);
}

bool Overlay::message_shows() const {
  const Clock::time_point now = Clock::now();
  return !message_.empty() && now >= message_start_ && now < message_end_;
}

const Picture& Overlay::over(const Picture& picture, const Status& status,
                             const std::optional<Prompt>& prompt) {
  message_drawn_ = message_shows();
  if (!message_drawn_ && !status.settings.help && !prompt) return picture;

  copy_ = picture;
  const ThemeColours& colours = colours_of(status.settings.theme);
  Stack stack(copy_, colours.backdrop);
  if (status.settings.help) draw_help(copy_, help_, colours);
  if (prompt) draw_prompt(stack, *prompt, colours);
  if (message_drawn_) {
    draw_message(stack, message_, tone_ == Tone::error ? colours.alert : colours.text);
  }
  return copy_;
}

}  // namespace life::sim
