#include "support/bgolly.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "support/disk.hpp"

namespace life::test {
namespace {

// Farther from Golly's 0,0 than any cell of any board.
constexpr int reach = 2 * max_board_side;

// Gives what bgolly prints. Working in the folder keeps its path out of the arguments.
std::string run_bgolly(const TempFolder& folder, const std::string& arguments,
                       const char* otherwise = "") {
  const std::string command = fmt::format("cd '{}' && bgolly {} >log 2>&1 {}",
                                          folder.path().string(), arguments, otherwise);
  const int status = std::system(command.c_str());
  std::string log = read_file(folder.path() / "log");
  if (status != 0) throw std::runtime_error("bgolly, of the golly package, failed: " + log);
  return log;
}

// bgolly's RLE output loses the position, but the clipboard of its script language keeps it.
std::vector<Point> cells_after(const TempFolder& folder, std::string script,
                               const std::string& options = "") {
  script += fmt::format("copy {0} {0} {1} {1}\nshowcut\n", -reach, reach);
  write_file(folder.path() / "script", script);

  const std::string log = run_bgolly(folder, options + " --exec script pattern");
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
std::string whole_board_rle(const World& world, const std::string& rule, char dead, char alive) {
  const auto [width, height] = world.board.size();
  std::string rle = fmt::format("x = {0}, y = {1}, rule = {2}:{3}{0},{1}\n", width, height, rule,
                                world.edges == Edges::torus ? 'T' : 'P');
  for (int y = 0; y < height; ++y) {
    int length = 0;
    for (int x = 0; x < width; ++x) {
      ++length;
      const bool cell = world.board.get(x, y);
      if (x + 1 < width && world.board.get(x + 1, y) == cell) continue;
      rle += fmt::format("{}{}\n", length, cell ? alive : dead);
      length = 0;
    }
    rle += y + 1 < height ? "$\n" : "!\n";
  }
  return rle;
}

// Golly runs a B0 rule by inverting some generations, and so brings the outside to life.
// This table has no such trick: state 0 is outside and stays so, 1 (A) is dead and 2 (B) is alive.
std::string three_state_table(const Rule& rule) {
  std::string table = "@RULE Bounded\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:permute\n";
  for (int i = 0; i < 8; ++i) table += fmt::format("var off{}={{0,1}}\n", i);
  for (int live = 0; live <= 8; ++live) {
    std::string neighbours;
    for (int i = 0; i < 8; ++i) neighbours += i < live ? "2," : fmt::format("off{},", i);
    if ((rule.birth() >> live & 1U) != 0) table += "1," + neighbours + "2\n";
    if ((rule.survival() >> live & 1U) == 0) table += "2," + neighbours + "1\n";
  }
  return table;
}

// No cell of the board is in state 0, so bgolly trims nothing from its output.
Board read_three_state_rle(const std::string& rle, Size size) {
  Board board(size);
  std::istringstream items(rle.substr(rle.find('\n', rle.find("rule"))));
  Point pen;
  int count = 0;
  for (char c = 0; items >> c && c != '!';) {
    if (c >= '0' && c <= '9') {
      count = count * 10 + (c - '0');
      continue;
    }
    for (int i = 0; i < std::max(count, 1); ++i) {
      if (c == 'B') set_checked(board, pen.x, pen.y);
      pen = c == '$' ? Point{0, pen.y + 1} : Point{pen.x + 1, pen.y};
    }
    count = 0;
  }
  return board;
}

Board advance_with_birth_on_zero(const World& world, int generations) {
  const TempFolder folder;
  write_file(folder.path() / "Bounded.rule", three_state_table(world.rule));
  write_file(folder.path() / "pattern", whole_board_rle(world, "Bounded", 'A', 'B'));
  run_bgolly(folder,
             fmt::format("-q -q -a RuleLoader -s ./ -m {} -o out.rle pattern", generations));
  return read_three_state_rle(read_file(folder.path() / "out.rle"), world.board.size());
}

}  // namespace

Board bgolly_advance(const World& world, int generations) {
  if (!world.rule.table()[0]) return bgolly_advance(world, to_string(world.rule), generations);
  if (world.rule.family() != Family::totalistic) {
    throw std::invalid_argument("bgolly is no oracle for " + to_string(world.rule));
  }
  return advance_with_birth_on_zero(world, generations);
}

Board bgolly_advance(const World& world, const std::string& rule, int generations) {
  const TempFolder folder;
  write_file(folder.path() / "pattern", whole_board_rle(world, rule, 'b', 'o'));
  std::string script;
  // On a bounded grid, a larger step still runs only one generation.
  for (int i = 0; i < generations; ++i) script += "step 1\n";
  return board_of(cells_after(folder, script), world.board.size());
}

std::vector<Point> bgolly_read(const std::filesystem::path& file, int generations) {
  const TempFolder folder;
  std::filesystem::copy_file(file, folder.path() / "pattern");
  const bool is_macrocell = file.extension() == ".mc" || file.stem().extension() == ".mc";
  return cells_after(folder, generations > 0 ? fmt::format("step {}\n", generations) : "",
                     is_macrocell ? "-a HashLife" : "");
}

Board bgolly_read_board(const std::filesystem::path& file, Size board) {
  return board_of(bgolly_read(file), board);
}

std::string bgolly_macrocell(const std::filesystem::path& file, int generations) {
  const TempFolder folder;
  std::filesystem::copy_file(file, folder.path() / "pattern");
  run_bgolly(folder, fmt::format("-q -q -a HashLife -m {0} -i {0} -o out.mc pattern", generations));
  return read_file(folder.path() / "out.mc");
}

std::optional<std::uint64_t> bgolly_population(const std::filesystem::path& file) {
  const TempFolder folder;
  std::filesystem::copy_file(file, folder.path() / "pattern");
  std::string log = run_bgolly(folder, "-a HashLife -m 0 pattern", "|| grep -q 'Fatal error' log");
  if (log.find("Fatal error") != std::string::npos) return std::nullopt;
  std::erase(log, ',');
  return std::stoull(log.substr(log.rfind(':') + 1));
}

}  // namespace life::test
