#include "picture/status_line.hpp"

#include <algorithm>
#include <string>

#include "life/core/text_box.hpp"
#include "life/core/theme.hpp"

namespace life {
namespace {

constexpr int blanks_between_fields = 2;

std::string_view state_of(const Status& status) {
  if (status.activity == Activity::seeding) return "seeding";
  if (status.activity == Activity::loading) return "loading";
  if (status.activity == Activity::saving) return "saving";
  if (status.mode == Mode::paused || status.mode == Mode::step) return "paused";
  if (status.showing) return "show";
  return status.settings.fast_forward || status.mode == Mode::running_to ? "fast-forward"
                                                                         : "playing";
}

std::string speed_of(const Status& status) {
  if (status.settings.fast_forward) return "max";
  return status.settings.rate == 0 ? to_string(status.speed)
                                   : std::to_string(status.settings.rate) + "/s";
}

std::optional<std::string> alert_of(const Status& status) {
  if (status.question == Question::clear) return "press again to clear";
  if (status.question == Question::reseed) return "press again to reseed";
  if (status.fault == Cause::none) return std::nullopt;
  return "refused: " + std::string(to_string(status.fault));
}

class LineWriter {
 public:
  LineWriter(const ThemeColours& colours, Picture& picture)
      : colours_(colours),
        box_(picture, TextBox::status_line_corner(picture.size), status_line_characters,
             colours.backdrop) {}

  void field(int column, std::string_view text, Colour colour) {
    column_ = std::max(column, column_ + blanks_between_fields);
    append(text, colour);
  }

  void labelled(int column, std::string_view label, std::string_view value) {
    field(column, label, colours_.label);
    ++column_;
    append(value, colours_.text);
  }

 private:
  void append(std::string_view text, Colour colour) {
    const int room = std::max(status_line_characters.width - 1 - column_, 0);
    box_.write(column_, 0, text.substr(0, room), colour);
    column_ += static_cast<int>(text.size());
  }

  const ThemeColours& colours_;
  TextBox box_;
  int column_ = -blanks_between_fields;
};

}  // namespace

void paint_status_line(const Status& status, Picture& picture) {
  const ThemeColours& colours = colours_of(status.settings.theme);
  LineWriter line(colours, picture);
  line.field(1, state_of(status), colours.cursor);
  line.labelled(15, "gen", std::to_string(status.generation));
  line.labelled(28, "pop", std::to_string(status.population));
  line.labelled(41, "speed", speed_of(status));
  line.labelled(53, "zoom", to_string(status.zoom));
  if (status.settings.tool == Tool::brush) {
    line.labelled(63, "brush", std::to_string(brush_side(status.settings)));
  } else {
    line.field(63, to_string(status.settings.tool), colours.text);
  }
  if (const auto alert = alert_of(status)) {
    line.field(76, *alert, colours.alert);
  } else {
    line.field(76, label_of(status.edges), colours.label);
  }
  line.field(76, to_string(status.rule), colours.text);
}

}  // namespace life
