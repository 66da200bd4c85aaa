#include "netlist/tour.hpp"

#include <gtest/gtest.h>

namespace life::test {
namespace {

void play_a_soup(CheckedCore& core) {
  core.frame();
  core.send({seed_command(5), speed_command({4, 1}), play_command(), view_x_command(-9)});
  core.reseed();
  core.frames(2);
  core.send({edges_command(Edges::dead), zoom_command({0}), fast_forward_command(true)});
  core.frames(2);
  EXPECT_GT(core.status().generation, 8U);
  core.send({pause_command(), fast_forward_command(false), help_command(true)});
  EXPECT_GT(core.save().board.population(), 0U);
}

void load_files(CheckedCore& core) {
  const std::string grid = to_string(Grid{Edges::torus, core.geometry().board});
  core.send({help_command(false)});
  core.load(
      {FileKind::rle, "#CXRLE Pos=-2,1 Gen=99\nx=3,y=3,rule=B3/S2-i34q:" + grid + "\nbo$2bo$3o!"});
  core.frames(2);  // the XL core's picture lags
  EXPECT_EQ(core.status().population, 5U);
  core.send({step_command()});
  core.frame();
  core.load({FileKind::rle, "!\n.O\nOx"});
  EXPECT_EQ(core.status().fault, Cause::format);
}

void draw(CheckedCore& core) {
  core.send({zoom_command({2}), pointer_command({20, 20}), buttons_command({Button::draw})});
  core.frame();
  core.send({nudge_command({15, 4})});
  core.frame();
  core.send({buttons_command({}), tool_command(Tool::glider), theme_command(Theme::light)});
  core.frame();
  core.send({buttons_command({Button::draw})});
  core.frames(2);
  EXPECT_GT(core.status().population, 5U);
}

}  // namespace

void take_the_tour(CheckedCore core) {
  play_a_soup(core);
  load_files(core);
  draw(core);
  core.send({buttons_command({}), show_command(true), play_command()});
  core.frames(2);
  core.frame(1000);
  core.power_on();
  core.frames(2);
}

}  // namespace life::test
