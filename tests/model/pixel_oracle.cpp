#include "model/pixel_oracle.hpp"

#include <cmath>
#include <sstream>

#include "support/disk.hpp"

namespace life::test {
namespace {

// A theme's row is "| 0 | dark | FFF3B0 | ...".
std::vector<std::vector<Colour>> read_themes() {
  const std::string page = read_file(LIFE_SOURCE_DIR "/docs/spec/picture.md");
  std::vector<std::vector<Colour>> themes(6);
  for (std::size_t theme = 0; theme < themes.size(); ++theme) {
    std::istringstream row(page.substr(page.find("\n| " + std::to_string(theme) + " | ")));
    std::string word;
    row >> word >> word >> word >> word;
    themes[theme].resize(static_cast<int>(Role::alert) + 1);
    for (Colour& colour : themes[theme]) row >> word >> std::hex >> colour;
  }
  return themes;
}

std::int64_t cell_of(std::int64_t place) { return std::floor(static_cast<double>(place) / 64); }

// None off the board.
std::optional<bool> state_of(const World& world, std::int64_t x, std::int64_t y) {
  const auto [width, height] = world.board.size();
  if (world.edges == Edges::torus) {
    return world.board.get((x + 99999 * width) % width, (y + 99999 * height) % height);
  }
  if (x < 0 || x >= width || y < 0 || y >= height) return std::nullopt;
  return world.board.get(x, y);
}

bool on_cross(Point pixel, Point cursor) {
  const std::int64_t across = std::abs(pixel.x - cursor.x);
  const std::int64_t down = std::abs(pixel.y - cursor.y);
  return std::min(across, down) <= 1 && std::max(across, down) >= 4 && std::max(across, down) <= 12;
}

Colour of_age(Colour young, Colour old, int age) {
  const auto part = [&](Colour unit) {
    return (young / unit % 256 * (15 - age) + old / unit % 256 * age) / 15 * unit;
  };
  return part(0x10000) + part(0x100) + part(1);
}

bool is_beyond_torus(std::int64_t pixel, int picture, int board, int step) {
  const double reach = std::ceil(32.0 * board / step);
  const std::int64_t from_half = pixel - picture / 2;
  return from_half < -reach || from_half > reach - 1;
}

Colour colour_of(const World& world, const Scene& scene, Size picture, Point pixel) {
  const int step = 1024 >> (scene.zoom_code + 3);
  const Point place{scene.origin.x + pixel.x * step, scene.origin.y + pixel.y * step};
  const Point cell{cell_of(place.x), cell_of(place.y)};

  bool on_board = false;
  bool lit = false;
  const int side = std::max(step / 64, 1);
  for (int i = 0; i < side * side; ++i) {
    const std::optional<bool> state = state_of(world, cell.x + i % side, cell.y + i / side);
    on_board |= state.has_value();
    lit |= state.value_or(false);
  }
  if (scene.framed && world.edges == Edges::torus) {
    on_board = !is_beyond_torus(pixel.x, picture.width, world.board.size().width, step) &&
               !is_beyond_torus(pixel.y, picture.height, world.board.size().height, step);
  }
  const int age = scene.ages != nullptr ? scene.ages->age_at(pixel, cell, lit) : 15;
  const bool first = place.x - 64 * cell.x < step || place.y - 64 * cell.y < step;
  const auto in_brush = [&](std::int64_t Point::*axis) {
    const std::int64_t middle = scene.brush_cell
                                    ? *scene.brush_cell.*axis
                                    : cell_of(scene.origin.*axis + *scene.cursor.*axis * step);
    const std::int64_t start = middle - scene.brush_side / 2;
    return cell.*axis >= start && cell.*axis < start + scene.brush_side;
  };
  const auto colour = [&](Role name) { return documented_colour(scene.theme, name); };

  if (scene.plain) return lit ? 0xFFFFFF : 0x000000;
  if (scene.cursor && on_cross(pixel, *scene.cursor)) return colour(Role::cursor);
  if (!on_board) return colour(Role::outside);
  if (scene.borders && step <= 16 && first) return colour(Role::border);
  if (scene.cursor && in_brush(&Point::x) && in_brush(&Point::y)) {
    return colour(lit ? Role::cursor : Role::ghost);
  }
  if (!scene.trails) return colour(lit ? Role::live : Role::dead);
  return lit ? of_age(colour(Role::born), colour(Role::live), age)
             : of_age(colour(Role::trail), colour(Role::dead), age);
}

}  // namespace

void AgeOracle::begin_frame(bool stepped) {
  before_ = std::exchange(now_, {});
  stepped_ = stepped;
}

int AgeOracle::age_at(Point pixel, Point cell, bool lit) {
  Remembered now{lit, 15, false, pixel};
  if (const auto known = before_.find({cell.x, cell.y}); known != before_.end()) {
    const Remembered& was = known->second;
    if (was.lit == lit) now.age = stepped_ ? std::min(was.age + 1, 15) : was.age;
    if (was.lit != lit && stepped_) now.age = 0;
    now.is_action = lit && now.age == 0 && !was.lit && was.age >= 4;
  }
  now_[{cell.x, cell.y}] = now;
  return now.age;
}

std::vector<Point> AgeOracle::action() const {
  std::vector<Point> pixels;
  for (const auto& [cell, remembered] : now_) {
    if (remembered.is_action) pixels.push_back(remembered.pixel);
  }
  return pixels;
}

Colour documented_colour(int theme, Role role) {
  static const std::vector<std::vector<Colour>> themes = read_themes();
  return themes[theme][static_cast<int>(role)];
}

testing::AssertionResult row_shows(const Picture& picture, int y, const World& world,
                                   const Scene& scene) {
  for (int x = 0; x < picture.size.width; ++x) {
    const Colour expected = colour_of(world, scene, picture.size, {x, y});
    const Colour actual = picture.pixels.at(y * picture.size.width + x);
    if (actual == expected) continue;
    return testing::AssertionFailure()
           << (testing::Message() << "pixel " << x << "," << y << " is " << std::hex << actual
                                  << " and should be " << expected);
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult shows(const Picture& picture, const World& world, const Scene& scene) {
  for (int y = 0; y < picture.size.height; ++y) {
    if (auto result = row_shows(picture, y, world, scene); !result) return result;
  }
  return testing::AssertionSuccess();
}

}  // namespace life::test
