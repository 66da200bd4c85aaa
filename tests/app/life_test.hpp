// A base for tests of the real `life` program, each in an empty folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "life/core/raster.hpp"
#include "life/world.hpp"
#include "support/process.hpp"

namespace life::test {

inline constexpr const char* glider_rle = "x = 3, y = 3\nbo$2bo$3o!\n";

// The members of a JSON object, each as JSON text.
using Json = std::map<std::string, std::string>;

class LifeTest : public testing::Test {
 protected:
  // `line` is split at its spaces; `more` are further words.
  [[nodiscard]] static Words command(const std::string& line, const Words& more = {});
  Outcome life(const std::string& line, const Words& more = {});

  // These also expect exit status 0.
  Outcome succeed(const std::string& line, const Words& more = {});
  Json json(const std::string& line, const Words& more = {});

  // Expects exit status 2, no output, no new file, and one line of error with all these parts.
  void expect_refusal(const std::string& line, const Words& parts, const Words& more = {});

  [[nodiscard]] std::filesystem::path path(const std::string& name = "") const;
  void write(const std::string& name, std::string_view bytes) const;
  // Sorted, with hidden ones.
  [[nodiscard]] Words files_in(const std::string& folder = "") const;
  [[nodiscard]] bool has_half_written_file() const;
  [[nodiscard]] World read_world(const std::string& name) const;
  [[nodiscard]] Picture read_picture(const std::string& name) const;
  [[nodiscard]] Picture read_frame(const std::string& folder, int frame) const;

 private:
  TempFolder folder_;
};

[[nodiscard]] World advanced(World world, std::uint64_t generations);

// Whether pixel (x, y) has the colour of cell (view.x + x / zoom, view.y + y / zoom), worked out
// without the model's renderer. It knows the dark theme, but no border, status line or cursor.
[[nodiscard]] testing::AssertionResult shows(const Picture& picture, const World& world, Point view,
                                             bool plain, double zoom = 1, Size size = {1920, 1080});

}  // namespace life::test
