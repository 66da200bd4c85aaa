#include "support/bgolly.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <sstream>
#include <stdexcept>

#include "support/boards.hpp"
#include "support/disk.hpp"
#include "support/process.hpp"

namespace life::test {
namespace {

// Farther from Golly's 0,0 than any cell of any board.
constexpr int reach = 2 * max_board_side;

// Both of its streams are in `out`. Working in the folder keeps its path out of the arguments.
Outcome try_bgolly(const TempFolder& folder, Words words) {
  words.insert(words.begin(), "bgolly");
  const auto in_child = [] {
    lift_time_limit();
    ::dup2(STDOUT_FILENO, STDERR_FILENO);
  };
  return Process(words, folder.path(), in_child).wait();
}

std::string log_of(const Outcome& outcome) {
  if (outcome.status == 0) return outcome.out;
  throw std::runtime_error("bgolly, of the golly package, failed: " + outcome.out);
}

// bgolly's RLE output loses the position, but the clipboard of its script language keeps it.
std::vector<Point> cells_after(const TempFolder& folder, std::string script, Words options = {}) {
  script += fmt::format("copy {0} {0} {1} {1}\nshowcut\n", -reach, reach);
  write_file(folder.path() / "script", script);

  options.insert(options.end(), {"--exec", "script", "pattern"});
  const std::string log = log_of(try_bgolly(folder, options));
  const std::string_view before_cells = "pixels copied.";
  const std::size_t found = log.find(before_cells);
  if (found == std::string::npos) throw std::runtime_error("bgolly listed no cells: " + log);
  std::istringstream pairs(log.substr(found + before_cells.size()));
  std::vector<Point> cells;
  for (Point cell; pairs >> cell.x >> cell.y;) cells.push_back({cell.x - reach, cell.y - reach});
  return cells;
}

void set_checked(Board& board, std::int64_t x, std::int64_t y) {
  if (x < 0 || x >= board.size().width || y < 0 || y >= board.size().height) {
    throw std::runtime_error(fmt::format("bgolly has a live cell off the board, at {},{}", x, y));
  }
  board.set(x, y, true);
}

Board board_of(const std::vector<Point>& cells, Size size) {
  Board board(size);
  for (const Point cell : cells)
    set_checked(board, cell.x + size.width / 2, cell.y + size.height / 2);
  return board;
}

// A header as large as the grid lands on the grid's corner. This avoids write_rle() on purpose.
std::string whole_board_rle(const World& world, const std::string& rule) {
  const auto [width, height] = world.board.size();
  std::string rle =
      fmt::format("#CXRLE Gen={4}\nx = {0}, y = {1}, rule = {2}:{3}{0},{1}\n", width, height, rule,
                  world.edges == Edges::torus ? 'T' : 'P', world.generation);
  for (int y = 0; y < height; ++y) {
    int length = 0;
    for (int x = 0; x < width; ++x) {
      ++length;
      const bool cell = world.board.get(x, y);
      if (x + 1 < width && world.board.get(x + 1, y) == cell) continue;
      rle += fmt::format("{}{}\n", length, cell ? 'o' : 'b');
      length = 0;
    }
    rle += y + 1 < height ? "$\n" : "!\n";
  }
  return rle;
}

// Golly has no open edges. It runs dead ones, and this takes away the survivors at the edge.
Board advance_with_open_edges(World world, const std::string& rule, int generations) {
  const auto [width, height] = world.board.size();
  world.edges = Edges::dead;
  for (int i = 0; i < generations; ++i, ++world.generation) {
    Board next = bgolly_advance(world, rule, 1);
    for (const auto [x, y] : live_cells(world.board)) {
      if (x == 0 || y == 0 || x == width - 1 || y == height - 1) next.set(x, y, false);
    }
    world.board = next;
  }
  return world.board;
}

}  // namespace

Board bgolly_advance(const World& world, int generations) {
  return bgolly_advance(world, to_string(world.rule), generations);
}

Board bgolly_advance(const World& world, const std::string& rule, int generations) {
  if (world.edges == Edges::open) return advance_with_open_edges(world, rule, generations);
  const TempFolder folder;
  write_file(folder.path() / "pattern", whole_board_rle(world, rule));
  std::string script;
  // On a bounded grid, a larger step still runs only one generation.
  for (int i = 0; i < generations; ++i) script += "step 1\n";
  return board_of(cells_after(folder, script), world.board.size());
}

std::vector<Point> bgolly_read(const std::filesystem::path& file, int generations, int steps) {
  const TempFolder folder;
  std::filesystem::copy_file(file, folder.path() / "pattern");
  const bool is_macrocell = file.extension() == ".mc" || file.stem().extension() == ".mc";
  std::string script;
  for (int i = 0; generations > 0 && i < steps; ++i)
    script += fmt::format("step {}\n", generations);
  return cells_after(folder, script, is_macrocell ? Words{"-a", "HashLife"} : Words{});
}

Board bgolly_read_board(const std::filesystem::path& file, Size board) {
  return board_of(bgolly_read(file), board);
}

std::string bgolly_macrocell(const std::filesystem::path& file, int generations) {
  const TempFolder folder;
  std::filesystem::copy_file(file, folder.path() / "pattern");
  const std::string step = std::to_string(generations);
  log_of(try_bgolly(
      folder, {"-q", "-q", "-a", "HashLife", "-m", step, "-i", step, "-o", "out.mc", "pattern"}));
  return read_file(folder.path() / "out.mc");
}

std::optional<std::uint64_t> bgolly_population(const std::filesystem::path& file) {
  const TempFolder folder;
  std::filesystem::copy_file(file, folder.path() / "pattern");
  const Outcome outcome = try_bgolly(folder, {"-a", "HashLife", "-m", "0", "pattern"});
  if (outcome.out.find("Fatal error") != std::string::npos) return std::nullopt;
  std::string log = log_of(outcome);
  std::erase(log, ',');
  return std::stoull(log.substr(log.rfind(':') + 1));
}

}  // namespace life::test
