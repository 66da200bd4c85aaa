#include "rtl/gestures.hpp"

#include <set>
#include <utility>

#include "rtl/random_commands.hpp"
#include "rtl/random_files.hpp"

namespace life::test {
namespace {

// The gestures give these settings odds of their own. Any other is set at random.
const std::set<Op> scripted_settings{Op::fast_forward, Op::seed,        Op::density,   Op::plain,
                                     Op::status_line,  Op::help,        Op::show,      Op::tool,
                                     Op::brush,        Op::orientation, Op::restoring, Op::rate,
                                     Op::hold};

// Every choice is its own statement, or within braces, so that the order of the dice is fixed.
class GestureWriter {
 public:
  GestureWriter(Dice& dice, const Geometry& geometry, const Status& status)
      : dice_(dice), geometry_(geometry), status_(status) {}

  Gesture write() {
    using G = GestureWriter;
    const auto gesture =
        dice_.pick({&G::taps,         &G::taps,   &G::pad_chords, &G::pad_chords, &G::long_hold,
                    &G::pan,          &G::pan,    &G::pan,        &G::stroke,     &G::stroke,
                    &G::stroke,       &G::stroke, &G::stamps,     &G::stamps,     &G::second_press,
                    &G::second_press, &G::show,   &G::run_rule,   &G::run_rule,   &G::run_rule,
                    &G::run_life,     &G::load,   &G::reset,      &G::follow,     &G::follow,
                    &G::trails});
    set_the_scene();
    (this->*gesture)();
    if (dice_.one_in(12)) add(save_command());
    add(buttons_command({}));
    add(pad_command({}));
    return std::move(moves_);
  }

 private:
  void add(Command command) { moves_.back().commands.push_back(command); }
  void next(int boundaries = 1) { moves_.resize(moves_.size() + boundaries); }
  [[nodiscard]] Size picture() const { return geometry_.raster.picture_size(); }

  Button any_from(Button first, Button last) {
    return static_cast<Button>(dice_.between(static_cast<int>(first), static_cast<int>(last)));
  }

  // Half are let go before the boundary that acts on them.
  void tap(Buttons buttons) {
    next();
    add(buttons_command(buttons));
    if (dice_.one_in(2)) next();
    add(buttons_command({}));
  }

  // Text and an empty board would hide most faults on these small pictures.
  void set_the_scene() {
    add(reset_command(false));
    add(help_command(dice_.one_in(25)));
    add(plain_command(dice_.one_in(15)));
    add(hold_command(dice_.one_in(15)));
    add(status_line_command(dice_.one_in(picture().width > 800 ? 2 : 8)));
    add(edges_command(dice_.pick({Edges::torus, Edges::torus, Edges::dead, Edges::open})));
    for (const SettingRow& setting : setting_rows) {
      if (scripted_settings.contains(setting.op) || !dice_.one_in(3)) continue;
      add({setting.op, dice_.bits() % (1ULL << setting.bits) << setting.low});
    }
    if (dice_.one_in(3)) add(dice_.one_in(2) ? play_command() : pause_command());
    if (geometry_.xl && dice_.one_in(3)) {
      add(random_board_command(dice_));
      new_soup();
    }
    if (geometry_.xl && dice_.one_in(4)) add(random_rate_command(dice_));
    if (status_.population < 10 && !dice_.one_in(4)) new_soup();

    zoom_ = {dice_.between(geometry_.xl ? -3 : 0, Zoom::codes - 1)};
    heading_ = {dice_.pick({-1, 1}), dice_.pick({-1, 1})};
    add(zoom_command(zoom_));
    add(view_x_command(view_before_edge(geometry_.board.width, picture().width, heading_.x)));
    add(view_y_command(view_before_edge(geometry_.board.height, picture().height, heading_.y)));
    if (dice_.one_in(5)) add(framed_command(true));
  }

  void new_soup() {
    add(seed_command(dice_.one_in(8) ? 0xFFFFFFFF : dice_.bits()));
    add(density_command(dice_.between(40, 160)));
    add(reseed_command());
  }

  // Usually puts the picture's middle just short of the board's edge that lies ahead.
  int view_before_edge(int board, int picture, std::int64_t heading) {
    if (dice_.one_in(5)) return dice_.between(-board, 2 * board);
    const int places = (picture / 2 + heading * dice_.between(1, 12)) * zoom_.step();
    return heading > 0 ? board - (places + places_in_cell - 1) / places_in_cell
                       : -(places / places_in_cell);
  }

  Buttons pans_ahead() {
    Buttons pans;
    pans.set(heading_.x > 0 ? Button::pan_right : Button::pan_left, !dice_.one_in(5));
    pans.set(heading_.y > 0 ? Button::pan_down : Button::pan_up, !dice_.one_in(5));
    pans.set(Button::fast, dice_.one_in(zoom_.code < 5 ? 6 : 2));
    return pans;
  }

  void taps() {
    for (int left = dice_.between(4, 12); left > 0; --left) {
      Buttons buttons;
      do {
        buttons.set(any_from(button_rows.front().button, button_rows.back().button));
      } while (dice_.one_in(3));
      if (dice_.one_in(5)) buttons = rivals();
      tap(buttons);
    }
  }

  // Of each set, one wins or they cancel.
  Buttons rivals() {
    using enum Button;
    return dice_.pick<Buttons>({{step, play},
                                {faster, slower},
                                {zoom_in, zoom_out},
                                {clear, reseed},
                                {dark, light, theme},
                                {light, theme},
                                {draw, erase},
                                {draw, grab},
                                {pan_left, pan_right, pan_up},
                                {cursor_up, cursor_down, cursor_left},
                                {centre, zoom_in, edges},
                                {fit, centre, follow},
                                {follow, pan_up}});
  }

  void pad_chords() {
    using enum PadButton;
    const auto column = [&] {
      return dice_.pick<PadButtons>(
          {{}, {}, {x}, {x}, {y}, {y}, {select}, {select}, {x, y}, {x, y, select}});
    };
    for (int left_to_do = dice_.between(4, 12); left_to_do > 0; --left_to_do) {
      const PadButtons modifiers = column();
      const PadButtons key{dice_.pick({right, left, down, up, a, b, l, r, start})};
      next();
      add(pad_command(modifiers));
      if (dice_.one_in(6)) next();
      add(pad_command(modifiers | key));
      if (dice_.one_in(4)) {  // the key stays down while the column changes, and changes back
        next();
        add(pad_command(column() | key));
        next();
        add(pad_command(modifiers | key));
      }
      if (dice_.one_in(4)) next();
      add(pad_command({}));
    }
  }

  // Repeats start at the 16th boundary, and come again at the 24th.
  void long_hold() {
    using enum PadButton;
    add({Op::speed, 3});
    add(zoom_command({dice_.between(3, 4)}));
    add(pointer_command({picture().width / 2, picture().height / 2}));
    next();
    Buttons held;
    if (dice_.one_in(4)) {
      add(pad_command(dice_.pick<PadButtons>({{y, a}, {y, l}, {y, r}, {l}, {r, up}, {a, left}})));
    } else {
      held = {dice_.pick({Button::faster, Button::slower}),
              dice_.pick({Button::zoom_in, Button::zoom_out}),
              any_from(Button::cursor_right, Button::cursor_up)};
      held.set(Button::step, dice_.one_in(2));
      held.set(Button::draw, dice_.one_in(4));
    }
    add(buttons_command(held));
    for (int left_to_do = dice_.pick({15, 16, 17, 19, 26}); left_to_do > 0; --left_to_do) {
      next();
      if (dice_.one_in(30)) {
        const Button other = any_from(Button::cursor_right, Button::zoom_out);
        held.set(other, !held.has(other));
        add(buttons_command(held));
      }
    }
  }

  void pan() {
    const bool grabs = dice_.one_in(3);
    add(pointer_command({picture().width / 2, picture().height / 2}));
    next();
    add(buttons_command(grabs ? Buttons{Button::grab} : pans_ahead()));
    for (int left = dice_.between(1, 4); left > 0; --left) {
      next();
      if (grabs) nudge({-heading_.x, -heading_.y});
    }
    if (dice_.one_in(2)) {
      add(pointer_command(random_pixel(dice_, picture())));
      tap({dice_.pick({Button::zoom_in, Button::zoom_out, Button::centre})});
    }
  }

  void nudge(Point heading) {
    do {
      add(nudge_command({heading.x * dice_.between(0, 14), heading.y * dice_.between(0, 14)}));
    } while (dice_.one_in(3));
  }

  void stroke() {
    const Buttons pen{dice_.one_in(3) ? Button::erase : Button::draw};
    add(dice_.one_in(8) ? Command{Op::tool, dice_.bits() % 8} : tool_command(Tool::brush));
    // Zoomed out, a large brush takes many frames.
    const int brush_codes = zoom_.code < 3 && !dice_.one_in(6) ? 2 : 6;
    add({Op::brush, dice_.bits() % brush_codes});
    add(pointer_command({picture().width / 2, picture().height / 2}));
    next();
    add(buttons_command(pen));
    if (zoom_.code >= 4 && !dice_.one_in(4)) {  // zoomed in, little else reaches the next cell
      next();
      add(buttons_command(pen | pans_ahead() | Buttons{Button::fast}));
    }
    for (int left = dice_.between(1, 4); left > 0; --left) {
      next();
      const int way = dice_.between(0, 5);
      if (way == 0) add(pointer_command(random_pixel(dice_, picture())));
      if (way == 1) nudge(heading_);
      Buttons held = way > 2 ? pen | pans_ahead() : pen;
      if (way == 2) held.set(any_from(Button::cursor_right, Button::cursor_up));
      if (dice_.one_in(12))
        held.set(dice_.pick({Button::zoom_in, Button::zoom_out, Button::edges}));
      add(buttons_command(held));
    }
    next();
  }

  void stamps() {
    add(tool_command(static_cast<Tool>(dice_.between(1, 5))));
    if (dice_.one_in(2)) add(clear_command());  // a stamp only sets cells, and here they all show
    const int first = dice_.between(0, 7);
    const int count = dice_.between(3, 8);
    for (int n = 0; n < count; ++n) {
      next();
      add({Op::orientation, (first + n) % 8U});
      add(pointer_command(random_pixel(dice_, picture())));
      add(buttons_command({Button::draw}));
      if (dice_.one_in(5)) next();  // held, it must not stamp again
      add(buttons_command({}));
    }
  }

  void second_press() {
    const int last_chance = 2 * geometry_.patience;
    add(tool_command(Tool::brush));
    add(brush_command(1));
    tap({Button::draw});
    const Button asked = dice_.pick({Button::clear, Button::reseed});
    next();
    add(buttons_command({asked}));
    add(buttons_command({}));
    if (dice_.one_in(3)) tap({dice_.pick({Button::clear, Button::reseed, Button::fast})});
    next(dice_.pick({1, 1, last_chance - 1, last_chance, last_chance + 1}));
    add(buttons_command({asked}));
    next();
  }

  void show() {
    // A thin soup soon settles, and so does any soup under a rule without births.
    add(rule_command(dice_.one_in(2) ? Rule{} : Rule(0, 0b111111100)));
    add(density_command(dice_.pick({0, 30, 50, 128})));
    add(dice_.one_in(6) ? clear_command() : reseed_command());
    add({Op::speed, dice_.pick<std::uint64_t>({5, 6, 6, 7, 12})});
    add(play_command());
    if (dice_.one_in(3)) {
      add(show_command(false));
      tap({Button::show});
    } else {
      add(show_command(true));
    }
    next(dice_.between(2, dice_.one_in(3) ? 40 : 8) * geometry_.patience + 2);
    if (dice_.one_in(2)) {
      tap({Button::fast});
    } else {
      add(random_command(dice_, geometry_, status_));
    }
    next(dice_.pick({2, 2, 16 * geometry_.patience + 4, 16 * geometry_.patience + 34}));
  }

  // A stamp at the view's middle, which is usually by a seam.
  void follow() {
    add(rule_command({}));
    if (!dice_.one_in(5)) add(clear_command());
    next();
    add(tool_command(static_cast<Tool>(dice_.pick({1, 1, 2, 2, 3, 4}))));
    add({Op::orientation, dice_.bits() % 8});
    add(pointer_command({picture().width / 2, picture().height / 2}));
    tap({Button::draw});
    if (dice_.one_in(3)) {  // the box must shrink again
      add(nudge_command({dice_.between(-2, 2), dice_.between(-2, 2)}));
      tap({Button::erase});
    }
    if (dice_.one_in(2)) tap({Button::fit});
    next();
    add({Op::speed, dice_.pick<std::uint64_t>({6, 6, 7, 8, 10})});
    add(play_command());
    if (dice_.one_in(3)) add(view_x_command(dice_.between(-3000, 3000)));
    if (dice_.one_in(2)) {
      add(follow_command(true));
    } else {
      tap({Button::follow});
    }
    next(dice_.between(4, 24));
    tap({dice_.pick({Button::pan_left, Button::zoom_out, Button::centre, Button::erase,
                     Button::follow, Button::clear, Button::fit})});
  }

  // The view moves over cells of all ages.
  void trails() {
    add(rule_command({}));
    new_soup();
    add(trails_command(true));
    add(zoom_command({dice_.pick({3, 3, 3, 4, 5})}));
    add({Op::speed, dice_.pick<std::uint64_t>({5, 6, 6, 6})});
    add(fast_forward_command(dice_.one_in(6)));
    add(play_command());
    for (int left = dice_.between(8, 22); left > 0; --left) {
      next();
      add(buttons_command(dice_.one_in(2) ? Buttons{Button::grab} : Buttons{}));
      nudge({dice_.pick({-1, 0, 1}), dice_.pick({-1, 0, 1})});
      if (dice_.one_in(8)) tap({dice_.pick({Button::zoom_in, Button::zoom_out, Button::trails})});
    }
  }

  void run_rule() {
    for (const Command command : random_rule_commands(dice_)) add(command);
    if (dice_.one_in(2)) new_soup();
    add({Op::speed, dice_.pick<std::uint64_t>({6, 6, 6, 7})});
    add(fast_forward_command(dice_.one_in(3)));
    add(play_command());
    next(dice_.between(3, 5));
  }

  void run_life() {
    add(rule_command({}));
    add({Op::speed, dice_.bits() % 16});
    add(fast_forward_command(dice_.one_in(2)));
    add(dice_.one_in(2) ? play_command() : Command{Op::run_to, dice_.bits() % 200});
    if (dice_.one_in(2)) new_soup();
    next(dice_.between(3, 6));
  }

  void load() {
    add(restoring_command(dice_.one_in(3)));
    next();
    moves_.back().file = random_small_file(dice_, geometry_);
    next(3);
    if (dice_.one_in(2)) tap({dice_.pick({Button::centre, Button::clear, Button::draw})});
  }

  void reset() {
    next();
    add(reset_command(true));
    if (dice_.one_in(3)) moves_.back().file = random_small_file(dice_, geometry_);
    next(dice_.between(0, 3));
    add(reset_command(false));
    next(2);
  }

  Dice& dice_;
  const Geometry& geometry_;
  const Status& status_;
  Gesture moves_{1};
  Zoom zoom_;
  Point heading_;  // 1 or -1 each way
};

}  // namespace

Gesture random_gesture(Dice& dice, const Geometry& geometry, const Status& status) {
  return GestureWriter(dice, geometry, status).write();
}

}  // namespace life::test
