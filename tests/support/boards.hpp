// Makes and compares boards in tests.
#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string_view>
#include <vector>

#include "life/core/controls.hpp"
#include "life/world.hpp"

namespace life::test {

// Placed as read_pattern() places it. Without `edges`, they are the text's, or else a torus.
[[nodiscard]] World world_from_rle(std::string_view rle, Size board = default_board_size,
                                   std::optional<Edges> edges = std::nullopt);

// In row order, counted from the board cell `origin`.
[[nodiscard]] std::vector<Point> live_cells(const Board& board, Point origin = {});
// Counted from the corner of their box, so that it does not matter where they are.
[[nodiscard]] std::vector<Point> shape_of(const Board& board);

// For EXPECT_TRUE. A failure names the first cell that differs.
[[nodiscard]] testing::AssertionResult same_board(const Board& expected, const Board& actual);
// Also compares rule, edges and generation.
[[nodiscard]] testing::AssertionResult same_world(const World& expected, const World& actual);

}  // namespace life::test

// GoogleTest finds these by the namespace of their argument.
namespace life {

void PrintTo(Cause cause, std::ostream* out);
void PrintTo(Edges edges, std::ostream* out);
void PrintTo(Point point, std::ostream* out);
void PrintTo(Size size, std::ostream* out);
void PrintTo(const Box& box, std::ostream* out);
void PrintTo(const Rule& rule, std::ostream* out);
void PrintTo(const RuleSummary& rule, std::ostream* out);
void PrintTo(Zoom zoom, std::ostream* out);
void PrintTo(Speed speed, std::ostream* out);
void PrintTo(const Status& status, std::ostream* out);

}  // namespace life
