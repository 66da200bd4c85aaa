#include "life_test.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

#include "life/engine.hpp"
#include "life/files.hpp"

namespace life::test {
namespace {

// Of the square of `side` cells from (left, top).
Colour colour_of(const World& world, std::int64_t left, std::int64_t top, int side, bool plain) {
  const auto [width, height] = world.board.size();
  bool on_board = false;
  for (int i = 0; i < side * side; ++i) {
    std::int64_t x = left + i % side;
    std::int64_t y = top + i / side;
    if (world.edges == Edges::torus) {
      x = (x % width + width) % width;
      y = (y % height + height) % height;
    }
    if (x < 0 || x >= width || y < 0 || y >= height) continue;
    if (world.board.get(x, y)) return plain ? 0xFFFFFF : 0x38C6B4;
    on_board = true;
  }
  if (plain) return 0;
  return on_board ? 0x0B101C : 0x2A2F3C;
}

}  // namespace

Words LifeTest::command(const std::string& line, const Words& more) {
  Words words{LIFE_PROGRAM};
  std::istringstream in(line);
  for (std::string word; in >> word;) words.push_back(word);
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Outcome LifeTest::life(const std::string& line, const Words& more) {
  return Process(command(line, more), path()).wait();
}

Outcome LifeTest::succeed(const std::string& line, const Words& more) {
  Outcome outcome = life(line, more);
  EXPECT_EQ(outcome.status, 0) << "life " << line << "\n" << outcome.out << outcome.err;
  return outcome;
}

Json LifeTest::json(const std::string& line, const Words& more) {
  const auto object = nlohmann::json::parse(succeed(line + " --json", more).out);
  Json members;
  for (const auto& member : object.items()) members[member.key()] = member.value().dump();
  return members;
}

void LifeTest::expect_refusal(const std::string& line, const Words& parts, const Words& more) {
  SCOPED_TRACE("life " + line);
  const Words before = files_in();
  const Outcome outcome = life(line, more);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, testing::MatchesRegex("life: [^\n]+\n"));
  for (const std::string& part : parts) EXPECT_THAT(outcome.err, testing::HasSubstr(part));
  EXPECT_EQ(files_in(), before);
}

std::filesystem::path LifeTest::path(const std::string& name) const {
  return folder_.path() / name;
}

void LifeTest::write(const std::string& name, std::string_view bytes) const {
  write_file(path(name), bytes);
}

Words LifeTest::files_in(const std::string& folder) const {
  Words names;
  for (const auto& entry : std::filesystem::directory_iterator(path(folder))) {
    names.push_back(entry.path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

bool LifeTest::has_half_written_file() const {
  const Words names = files_in();
  return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
    std::error_code gone;
    return name.ends_with(".tmp") && std::filesystem::file_size(path(name), gone) > 0 && !gone;
  });
}

World LifeTest::read_world(const std::string& name) const {
  return read_pattern(read_pattern_file(path(name))).world;
}

Picture LifeTest::read_frame(const std::string& folder, int frame) const {
  return read_picture(fmt::format("{}/frame-{:04}.png", folder, frame));
}

Picture LifeTest::read_picture(const std::string& name) const {
  const std::filesystem::path file = path(name);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_file(&image, file.c_str()) == 0) {
    throw std::runtime_error(file.string() + ": " + image.message);
  }
  image.format = PNG_FORMAT_RGB;
  std::vector<std::uint8_t> rgb(PNG_IMAGE_SIZE(image));
  if (png_image_finish_read(&image, nullptr, rgb.data(), 0, nullptr) == 0) {
    throw std::runtime_error(file.string() + ": " + image.message);
  }
  Picture picture{{static_cast<int>(image.width), static_cast<int>(image.height)}, {}};
  for (std::size_t i = 0; i < rgb.size(); i += 3) {
    picture.pixels.push_back(rgb[i] << 16 | rgb[i + 1] << 8 | rgb[i + 2]);
  }
  return picture;
}

World advanced(World world, std::uint64_t generations) {
  advance(*make_reference_engine(), world, generations);
  return world;
}

testing::AssertionResult shows(const Picture& picture, const World& world, Point view, bool plain,
                               double zoom, Size size) {
  if (picture.size != size) {
    return testing::AssertionFailure() << "the picture is " << to_string(picture.size);
  }
  for (int y = 0; y < picture.size.height; ++y) {
    for (int x = 0; x < picture.size.width; ++x) {
      const Colour expected =
          colour_of(world, view.x + static_cast<int>(x / zoom), view.y + static_cast<int>(y / zoom),
                    zoom < 1 ? static_cast<int>(1 / zoom) : 1, plain);
      const Colour actual = picture.pixels[y * picture.size.width + x];
      if (actual == expected) continue;
      return testing::AssertionFailure()
             << fmt::format("pixel {},{} is {:06X}, but generation {} has {:06X}", x, y, actual,
                            world.generation, expected);
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace life::test
