#include "picture/status_line.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "life/core/text_box.hpp"
#include "life/core/theme.hpp"
#include "picture/canvas.hpp"

namespace life {
namespace {

constexpr int blanks_between_fields = 2;

struct Slot {
  int row;
  int column;
};

// Of each field in turn, for each TextWidth.
constexpr Slot places[][8] = {
    {{0, 1}, {0, 15}, {0, 28}, {0, 41}, {0, 53}, {0, 63}, {0, 76}, {0, 76}},
    {{0, 1}, {0, 15}, {0, 33}, {0, 51}, {1, 1}, {1, 15}, {1, 33}, {1, 51}},
    {{0, 1}, {0, 15}, {1, 1}, {1, 15}, {2, 1}, {2, 15}, {3, 1}, {3, 15}}};

std::string_view state_of(const Status& status) {
  if (status.activity == Activity::seeding) return "seeding";
  if (status.activity == Activity::loading) return "loading";
  if (status.activity == Activity::saving) return "saving";
  const Mode mode = mode_in_force(status.mode, status.settings);
  if (mode == Mode::paused || mode == Mode::step) return "paused";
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
        layout_(text_layout(picture.size)),
        box_(picture, layout_.status_line.corner, layout_.status_line.characters,
             colours.backdrop) {}

  void field(std::string_view text, Colour colour) {
    const Slot place = places[static_cast<int>(layout_.width)][fields_++];
    const int first_free = place.row == next_.row ? next_.column + blanks_between_fields : 0;
    next_ = {place.row, std::max(place.column, first_free)};
    append(text, colour);
  }

  void labelled(std::string_view label, std::string_view value) {
    field(label, colours_.label);
    ++next_.column;
    append(value, colours_.text);
  }

 private:
  void append(std::string_view text, Colour colour) {
    const int room = std::max(layout_.status_line.characters.width - 1 - next_.column, 0);
    box_.write(next_.column, next_.row, text.substr(0, room), colour);
    next_.column += static_cast<int>(text.size());
  }

  const ThemeColours& colours_;
  TextLayout layout_;
  TextBox box_;
  int fields_ = 0;
  Slot next_{-1, 0};
};

void write_fields(const Status& status, Picture& picture) {
  const ThemeColours& colours = colours_of(status.theme);
  LineWriter line(colours, picture);
  line.field(state_of(status), colours.cursor);
  line.labelled("gen", std::to_string(status.generation));
  line.labelled("pop", std::to_string(status.population));
  line.labelled("speed", speed_of(status));
  line.labelled("zoom", to_string(status.zoom));
  if (status.showpiece != 0) {
    line.field(showpiece_rows.at(status.showpiece - 1).name, colours.cursor);
  } else if (status.settings.tool == Tool::brush) {
    line.labelled("brush", std::to_string(brush_side(status.settings)));
  } else {
    line.field(to_string(status.settings.tool), colours.text);
  }
  if (const auto alert = alert_of(status)) {
    line.field(*alert, colours.alert);
  } else {
    line.field(label_of(status.edges), colours.label);
  }
  line.field(to_string(status.rule), colours.text);
}

}  // namespace

void paint_status_line(const Status& status, Picture& picture) {
  if (status.fade == full_fade) return;
  if (status.fade == 0) return write_fields(status, picture);

  constexpr int last_fade_shown[4][4] = {
      {0, 16, 4, 20}, {24, 8, 28, 12}, {6, 22, 2, 18}, {30, 14, 26, 10}};
  const TextLayout layout = text_layout(picture.size);
  const auto [corner, characters] = layout.status_line;
  const Box line{
      corner,
      {characters.width * layout.character.width, characters.height * layout.character.height}};
  std::vector<std::pair<Colour*, Colour>> left_out;
  for_each_row_in(line, picture, [&](std::span<Colour> pixels) {
    for (Colour& pixel : pixels) {
      const int x = (&pixel - picture.pixels.data()) % picture.size.width;
      const int y = (&pixel - picture.pixels.data()) / picture.size.width;
      if (status.fade > last_fade_shown[y % 4][x % 4]) left_out.emplace_back(&pixel, pixel);
    }
  });
  write_fields(status, picture);
  for (const auto& [pixel, colour] : left_out) *pixel = colour;
}

}  // namespace life
