// Every goal is named on every call, reached or not, so that none can be left off a list.
#include "rtl/goals.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <utility>

#include "life/core/theme.hpp"

namespace life::test {
namespace {

constexpr int families = 5;
constexpr int stamps = 5;
constexpr int orientations = 8;
constexpr int oldest = 15;

struct Chord {
  int column;  // alone, with X, with Y, with Select
  PadButton key;
  Button button;
};

using B = Button;
using P = PadButton;
constexpr std::array<Chord, 33> chords{{
    {0, P::right, B::cursor_right},
    {0, P::left, B::cursor_left},
    {0, P::down, B::cursor_down},
    {0, P::up, B::cursor_up},
    {0, P::a, B::draw},
    {0, P::b, B::erase},
    {0, P::l, B::zoom_out},
    {0, P::r, B::zoom_in},
    {0, P::start, B::play},
    {1, P::right, B::pan_right},
    {1, P::left, B::pan_left},
    {1, P::down, B::pan_down},
    {1, P::up, B::pan_up},
    {1, P::a, B::centre},
    {1, P::b, B::borders},
    {1, P::l, B::theme},
    {1, P::r, B::status_line},
    {1, P::start, B::fit},
    {2, P::right, B::turn},
    {2, P::left, B::mirror},
    {2, P::down, B::tool},
    {2, P::up, B::brush},
    {2, P::a, B::step},
    {2, P::b, B::fast_forward},
    {2, P::l, B::slower},
    {2, P::r, B::faster},
    {2, P::start, B::follow},
    {3, P::up, B::trails},
    {3, P::a, B::reseed},
    {3, P::b, B::clear},
    {3, P::l, B::edges},
    {3, P::r, B::show},
    {3, P::start, B::help},
}};

int column_of(PadButtons down) {
  return down.has(P::select) ? 3 : down.has(P::y) ? 2 : down.has(P::x) ? 1 : 0;
}

// Whether a seam lies between two places on a line of boards of this size.
bool seam_between(std::int64_t from, std::int64_t to, std::int64_t size) {
  const auto board_of = [&](std::int64_t at) { return at / size - (at % size < 0 ? 1 : 0); };
  return board_of(from) != board_of(to);
}

Colour blend(Colour from, Colour to, int age) {
  Colour colour = 0;
  for (const int shift : {0, 8, 16}) {
    colour |= ((from >> shift & 255) * (oldest - age) + (to >> shift & 255) * age) / oldest
              << shift;
  }
  return colour;
}

bool strobes(const RuleSummary& rule) {
  const int all = rule.family == Family::von_neumann ? 4 : rule.family == Family::hexagonal ? 6 : 8;
  return (rule.birth & 1U) != 0 && (rule.survival >> all & 1U) == 0;
}

}  // namespace

Goals::Goals(Depth depth, bool has_trails) : depth_(depth), has_trails_(has_trails) {
  goal("power-on in mid-frame", false);
}

void Goals::note_power_on_in_mid_frame() { goal("power-on in mid-frame", true); }

void Goals::goal(const std::string& name, bool reached, int which, int count) {
  std::vector<bool>& cases = goals_[name];
  cases.resize(count);
  if (reached) cases.at(which) = true;
}

std::vector<std::string> Goals::missing() const {
  std::vector<std::string> names;
  for (const auto& [name, cases] : goals_) {
    const auto reached = std::count(cases.begin(), cases.end(), true);
    if (reached == 0) names.push_back(name);
    if (reached == 0 || depth_ == Depth::basics) continue;
    for (std::size_t which = 0; which < cases.size(); ++which) {
      if (!cases[which]) names.push_back(name + " " + std::to_string(which));
    }
  }
  return names;
}

void Goals::note_frame(const sim::FrameRecord& frame, const CoreModel& model) {
  const Status& status = model.status();
  const ThemeColours& colours = colours_of(status.theme);
  const auto shows = [&](Colour colour) {
    return !status.settings.help &&
           std::ranges::find(model.picture().pixels, colour) != model.picture().pixels.end();
  };
  const bool cells = shows(colours.live) && shows(colours.dead);
  const int zoom = status.zoom.code;
  goal("cells on a torus at zoom code", cells && status.edges == Edges::torus, zoom, Zoom::codes);
  goal("the outside at zoom code", shows(colours.outside), zoom, Zoom::codes);
  goal("the tool's ghost at zoom code", shows(colours.ghost), zoom, Zoom::codes);
  goal("cells in theme", cells, static_cast<int>(status.theme), theme_names.size());
  goal("borders off, on", cells && zoom >= 3, status.settings.borders, 2);
  goal("plain", colours.dead != 0 && shows(0xFFFFFF) && shows(0));
  goal("the status line", status.settings.status_line && shows(colours.backdrop));
  goal("a framed torus", status.edges == Edges::torus && shows(colours.outside));
  goal("help", status.settings.help);
  goal("a save", frame.saved && status.population > 0);
  goal("inverted cells in family",
       cells && model.world().rule.strobes() && status.generation % 2 == 1,
       static_cast<int>(status.rule.family), families);
  if (depth_ == Depth::basics) return;
  goal("a fading status line", status.fade > 0 && shows(colours.backdrop));
  if (has_trails_) note_ages(model);
}

void Goals::note_ages(const CoreModel& model) {
  const ThemeColours& colours = colours_of(model.status().theme);
  const std::set<Colour> shown(model.picture().pixels.begin(), model.picture().pixels.end());
  for (int age = 0; age < oldest; ++age) {
    goal("a live cell of age", shown.contains(blend(colours.born, colours.live, age)), age, oldest);
    goal("a trail of age", shown.contains(blend(colours.trail, colours.dead, age)), age, oldest);
  }
  const Point middle = narrowed(model.shown_view().middle);
  const Point before = std::exchange(middle_before_, middle);
  const bool trails = shown.contains(blend(colours.trail, colours.dead, 2));
  goal("trails as the view moves left, right", trails && middle.x != before.x, middle.x > before.x,
       2);
  goal("trails as the view moves up, down", trails && middle.y != before.y, middle.y > before.y, 2);
}

void Goals::note_transition(const Transition& transition) {
  note_stepping(transition);
  if (depth_ == Depth::basics) return;
  note_commands(transition);
  note_buttons(transition);
  note_pad(transition);
  note_view(transition);
  note_following(transition);
  note_pen(transition);
  note_questions(transition);
  note_show(transition);
  note_load(transition);
}

void Goals::note_commands(const Transition& t) {
  std::set<Op> unknown = t.commands;
  for (const CommandRow& row : command_rows) {
    if (row.only == Only::none)
      goal("the command " + std::string(row.name), unknown.erase(row.op) > 0);
  }
  goal("an unknown command", !unknown.empty());
  goal("a reset's reseed", t.commands.contains(Op::reset) && !t.commands.contains(Op::reseed) &&
                               t.after.edit == Edit::reseed && t.after.view.middle == t.after.home);
}

void Goals::note_buttons(const Transition& t) {
  const bool only_buttons = t.by_hand() && !t.pad.down().any();
  bool short_press = false;
  for (int bit = 0; bit < button_count; ++bit) {
    const auto button = static_cast<Button>(bit);
    const bool acts = only_buttons && t.buttons.down().has(button) && t.shows_effect_of(button);
    const bool pressed = t.buttons.pressed.has(button);
    goal("the effect of button", acts, bit, button_count);
    short_press = short_press || (acts && !t.buttons.held.has(button));
    if (button >= B::step && button <= B::zoom_out) {
      goal("a repeat of button 12 +", acts && !pressed, bit - static_cast<int>(B::step), 5);
    }
  }
  goal("a press that is over before its boundary", short_press);
  goal("a gliding cursor",
       only_buttons && t.commands.empty() &&
           (t.after.cursor.x != t.before.cursor.x || t.after.cursor.y != t.before.cursor.y));
}

void Goals::note_pad(const Transition& t) {
  const bool only_pad = t.by_hand() && !t.buttons.down().any();
  for (std::size_t n = 0; n < chords.size(); ++n) {
    const auto [column, key, button] = chords.at(n);
    const bool in_column = only_pad && column_of(t.pad.down()) == column;
    goal("the effect of pad chord",
         in_column && t.pad.pressed.has(key) && t.shows_effect_of(button), n, chords.size());
  }
  const bool key_stays = (t.pad.held.without(t.pad.pressed)).has_any({P::a, P::b, P::right, P::up});
  goal("a pad button held into another column",
       only_pad && key_stays && t.pad.pressed.has_any({P::x, P::y, P::select}));
}

void Goals::note_view(const Transition& t) {
  const bool pans = t.by_hand() && t.after.zoom == t.before.zoom && t.moved() != Point{} &&
                    t.after.view.middle != t.after.home;
  const bool on_torus = pans && t.after.edges == Edges::torus;
  const Point from = narrowed(t.view_before().middle);
  const Point to = narrowed(t.after.view.middle);
  const Point places{places_in_cell * t.board.width, places_in_cell * t.board.height};
  const bool sideways = on_torus && seam_between(from.x, to.x, places.x);
  const bool upright = on_torus && seam_between(from.y, to.y, places.y);
  const int zoom = t.after.zoom.code;
  goal("a pan across the side seam at zoom code", sideways, zoom, Zoom::codes);
  goal("a pan across the top seam at zoom code", upright, zoom, Zoom::codes);
  goal("a pan across the side seam, left or right", sideways, to.x > from.x, 2);
  goal("a pan across the top seam, up or down", upright, to.y > from.y, 2);
  goal("a pan that stops at a dead edge",
       pans && t.after.edges == Edges::dead && (to.x == 0 || to.x == places.x - 1));
  goal("a zoom button that reaches zoom code", t.by_hand() && t.after.zoom != t.before.zoom, zoom,
       Zoom::codes);
}

void Goals::note_following(const Transition& t) {
  const bool alone = t.before.settings.follow && t.after.settings.follow && t.by_hand() &&
                     !t.buttons.down().any() && !t.pad.down().any();
  const Point from = narrowed(t.before.view.middle);
  const Point to = narrowed(t.after.view.middle);
  goal("a glide left or right", alone && to.x != from.x, to.x > from.x, 2);
  goal("a glide up or down", alone && to.y != from.y, to.y > from.y, 2);
  goal("following out or in", alone && t.after.zoom != t.before.zoom,
       t.after.zoom.code > t.before.zoom.code, 2);
  goal("following over the seam", alone && t.after.edges == Edges::torus &&
                                      std::abs(to.x - from.x) > places_in_cell * t.board.width / 2);
  goal("following ended by a command or a button",
       t.before.settings.follow && !t.after.settings.follow && !t.commands.contains(Op::follow) &&
           !t.buttons.pressed.has(B::follow) && !t.pad.down().any(),
       t.by_hand(), 2);
}

void Goals::note_pen(const Transition& t) {
  const int zoom = t.after.zoom.code;
  const bool torus = t.after.edges == Edges::torus;
  const bool changes = t.after.population != t.before.population;
  const bool stamp = t.after.edit == Edit::stamp;
  const bool stroke = t.after.edit == Edit::stroke || t.after.edit == Edit::more_stroke;
  const bool drag = t.after.edit == Edit::more_stroke && t.by_hand();
  const Point start = t.view_before().cell_at(t.before.cursor);
  const Point end = t.after.view.cell_at(t.after.cursor);
  const bool sideways = drag && seam_between(start.x, end.x, t.board.width);
  const bool upright = drag && seam_between(start.y, end.y, t.board.height);

  goal("a stroke across the side seam at zoom code", sideways && torus, zoom, Zoom::codes);
  goal("a stroke across the top seam at zoom code", upright && torus, zoom, Zoom::codes);
  goal("a stroke over a dead edge, side or top", (sideways || upright) && !torus, upright, 2);
  goal("drawing with brush code", stroke && !t.buttons.down().has(B::erase), t.after.settings.brush,
       std::ssize(brush_names));
  goal("erasing with brush code", stroke && t.buttons.down().has(B::erase), t.after.settings.brush,
       std::ssize(brush_names));
  goal("a stroke longer than a frame, paused or not", stroke && t.after.pen_busy,
       t.after.mode != Mode::paused, 2);
  goal("the pen and passes in one frame", stroke && t.after.generation > t.before.generation);
  goal("the pen on an inverted board",
       stroke && changes && strobes(t.after.rule) && t.before.generation % 2 == 1);

  goal("a stamp at zoom code", stamp && changes, zoom, Zoom::codes);
  goal("8 x (tool - 1) + orientation of a stamp:", stamp,
       orientations * (static_cast<int>(t.after.settings.tool) - 1) +
           settings_command(Op::orientation, t.after.settings).argument,
       stamps * orientations);
  goal("a stamp on the side edge, dead or torus",
       stamp && seam_between(end.x - 1, end.x + 1, t.board.width), torus, 2);
  goal("a stamp on the top edge, dead or torus",
       stamp && seam_between(end.y - 1, end.y + 1, t.board.height), torus, 2);
}

void Goals::note_questions(const Transition& t) {
  const bool closed =
      t.before.question != Question::none && t.after.question == Question::none && t.by_hand();
  const bool answered = t.after.edit == Edit::clear || t.after.edit == Edit::reseed;
  const bool pressed = t.buttons.pressed.any() || t.pad.pressed.any();
  goal("a second press of clear or reseed", closed && answered, t.after.edit == Edit::reseed, 2);
  goal("a question closed by time or by a button", closed && !answered, pressed, 2);
}

void Goals::note_show(const Transition& t) {
  const bool wanders = t.before.showing && t.after.showing && t.before.zoom == t.after.zoom;
  const Point moved = t.moved();
  const int pixel = t.after.zoom.step();
  goal("wandering left or right", wanders && std::abs(moved.x) == pixel, moved.x > 0, 2);
  goal("wandering up or down", wanders && std::abs(moved.y) == pixel, moved.y > 0, 2);
  goal("the show's reseed of an empty or a settled board", t.after.edit == Edit::show_reseed,
       t.before.population > 0, 2);
  goal("a showpiece after a soup, and a soup after it",
       t.after.showing && t.after.edit != Edit::none && t.after.showpiece != t.before.showpiece,
       t.after.showpiece == 0, 2);
  goal("a theme of the show's", t.after.theme != t.after.settings.theme);
  goal("taking control from the show", t.before.showing && !t.after.showing &&
                                           t.after.settings.show && t.after.mode == Mode::playing);
  goal("the show's return when left alone", !t.before.showing && t.after.showing &&
                                                t.commands.empty() &&
                                                t.before.activity == Activity::none);
}

void Goals::note_stepping(const Transition& t) {
  const bool steps = t.before.activity == Activity::none && t.after.population > 0 &&
                     t.after.generation > t.before.generation;
  const Edges edges = t.after.edges;
  const int family = static_cast<int>(t.after.rule.family);
  const bool is_life = t.after.rule == RuleSummary{};
  goal("Life with edges", steps && is_life, static_cast<int>(edges), 3);
  goal("a torus under family", steps && !is_life && edges == Edges::torus, family, families);
  goal("dead edges under family", steps && !is_life && edges == Edges::dead, family, families);
  goal("open edges under family", steps && !is_life && edges == Edges::open, family, families);
  goal("fast-forward of another rule or Life", steps && t.after.settings.fast_forward, is_life, 2);
  goal("a run to a generation", steps && t.after.mode == Mode::running_to);
}

void Goals::note_load(const Transition& t) {
  const bool ended = t.before.activity == Activity::loading;
  const bool loaded = ended && t.after.fault == Cause::none && t.after.population > 0;
  goal("a refused file", ended && t.after.fault != Cause::none);
  goal("a framed load", loaded && t.after.view.middle == t.after.home && !t.after.drawn_on);
  goal("a load that restores a drawing", loaded && t.after.drawn_on);
}

}  // namespace life::test
