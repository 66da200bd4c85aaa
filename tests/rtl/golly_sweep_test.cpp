// Every pattern of Debian's golly package runs as in bgolly, or is refused with a true cause.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <regex>

#include "life/engine.hpp"
#include "rtl/engines.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

constexpr int swept_generations = 100;
// The XL core has room for eight times as many, but would take minutes over each such board.
constexpr std::int64_t most_xl_cells = 32'000'000;

bool has(const std::string& text, const std::string& pattern) {
  return std::regex_search(text, std::regex(pattern));
}

bool header_has(const PatternFile& file, const std::string& after_rule) {
  return has("\n" + file.bytes.substr(0, 10'000), "\nx = .*rule = \\S+" + after_rule);
}

// Judged by the file and by bgolly, but not by our reader.
bool is_true(const InputError& refusal, const std::filesystem::path& path,
             const PatternFile& file) {
  const std::string message = refusal.what();
  switch (refusal.cause()) {
    case Cause::format:
      return (path.extension() == ".zip" && has(message, "zip")) ||
             (path.extension() == ".mcl" && has(message, "MCell"));
    case Cause::rule:
      // HashLife runs just our kinds of rule.
      return !bgolly_population(path);
    case Cause::topology:
      return header_has(file, ":([KCS]|T\\S*[-+])");
    case Cause::state:
      return has(message, "state 6") && has(file.bytes.substr(0, 10'000), "History");
    default:
      return false;
  }
}

// Its two-state algorithms do not know LifeHistory, which is Life while no cell is marked.
std::vector<Point> cells_by_bgolly(const std::filesystem::path& path, std::string text) {
  const std::string history = "rule = LifeHistory";
  if (const auto at = text.find(history); at != std::string::npos) {
    text.replace(at, history.size(), "rule = B3/S23");
  }
  const TempFolder folder;
  write_file(folder.path() / path.filename(), text);
  return bgolly_read(folder.path() / path.filename());
}

// bgolly's HashLife, which checks the plane here, has no grids and no rules that strobe.
bool needs_a_board(const PatternSummary& summary) { return summary.grid || summary.rule.strobes(); }

// bgolly has no open edges.
World on_a_board(const PatternFile& file) {
  World world = read_pattern(file).world;
  if (world.edges == Edges::open) world.edges = Edges::torus;
  return world;
}

// bgolly reads the file itself, so this also checks our reader.
void check_in_software(const std::filesystem::path& path, const PatternFile& file,
                       const PatternSummary& summary) {
  const auto engine = make_automatic_engine(1);
  if (needs_a_board(summary)) {
    World world = on_a_board(file);
    const std::vector<Point> read = cells_by_bgolly(path, file.bytes);
    const Box box = world.board.live_box();
    const auto first = live_cells(world.board, box.corner).at(0);
    EXPECT_TRUE(read == live_cells(world.board, {box.corner.x + first.x - read.at(0).x,
                                                 box.corner.y + first.y - read.at(0).y}));
    const Board expected = bgolly_advance(world, swept_generations);
    advance(*engine, world, swept_generations);
    EXPECT_TRUE(same_board(expected, world.board));
    return;
  }
  engine->load(read_unbounded(file).world);
  engine->advance(swept_generations);
  const PatternFile expected{FileKind::rle, bgolly_macrocell(path, swept_generations)};
  EXPECT_TRUE(std::get<UnboundedWorld>(engine->unload()) == read_unbounded(expected).world);
}

void check_on(sim::Machine& core, const PatternFile& file, const World& world) {
  core.start({world, file, {}}, {});
  core.advance(swept_generations);
  EXPECT_TRUE(same_board(bgolly_advance(world, swept_generations), core.save().board));
}

std::string check_on_a_core_that_fits(const PatternFile& file, const PatternSummary& summary) {
  const BoxSize box = summary.box.size;
  if ((box.width + 128.0) * (box.height + 128LL) > most_xl_cells) return "in software alone";
  const World world = on_a_board(file);
  if (world.board.size() == default_board_size) {
    check_on(*sim::make_rtl_machine({}), file, world);
    return "in software and on the default core";
  }
  if (!is_xl_size(world.board.size())) return "in software alone";
  check_on(*sim::make_xl_machine({}), file, world);
  return "in software and on the XL core";
}

std::string outcome_of(const std::filesystem::path& path) {
  const PatternFile file = read_pattern_file(path);
  PatternSummary summary;
  try {
    summary = summarise_pattern(file, {}, header_has(file, ":") ? Space::board : Space::plane);
    check_in_software(path, file, summary);
  } catch (const InputError& refusal) {
    EXPECT_TRUE(is_true(refusal, path, file)) << refusal.what();
    return fmt::format("refused: {}", to_string(refusal.cause()));
  }
  return "equal to bgolly " + check_on_a_core_that_fits(file, summary);
}

TEST(LongGollySweep, EveryPatternEqualsBgollyOrIsRefusedWithATrueCause) {
  std::map<std::string, int> counts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(golly_patterns)) {
    if (!entry.is_regular_file() || entry.path().extension() == ".lua") continue;
    SCOPED_TRACE(entry.path());
    EXPECT_NO_THROW(++counts[outcome_of(entry.path())]);
  }
  EXPECT_GE(counts["equal to bgolly in software and on the default core"], 100);

  std::string report = "The patterns of the golly package:\n";
  for (const auto& [outcome, count] : counts) report += fmt::format("{:5} {}\n", count, outcome);
  write_file(LIFE_BUILD_DIR "/golly-sweep.txt", report);
}

}  // namespace
}  // namespace life::test
