// The `gpu` engine, on whatever driver the machine has: Mesa's llvmpipe in CI.
// Each rule, kind of edge and length of pass is a shader to compile, and that sets the pace.
#include "life/gpu.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <vector>

#include "engines/gpu/context.hpp"
#include "engines/gpu/layout.hpp"
#include "engines/gpu/limits.hpp"
#include "engines/property.hpp"
#include "life/soup.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

// The `simd` engine is the judge here, since it is fast and shares no code with the shaders.
void expect_gpu_steps(Engine& engine, World world, int generations) {
  SCOPED_TRACE(testing::Message() << to_string(world.rule) << " on "
                                  << to_string(world.board.size()) << ", " << generations
                                  << " generations");
  engine.load(world);
  engine.advance(generations);
  advance(*make_engine("simd", 1), world, generations);
  EXPECT_TRUE(same_world(world, std::get<World>(engine.save())));
  EXPECT_EQ(engine.population(), world.board.population());
  EXPECT_EQ(engine.live_box(), world.board.live_box());
}

World gpu_soup(Size size, std::string_view rule = "B3/S23", Edges edges = Edges::torus) {
  return {make_soup(size, {7, 100}), parse_rule(rule).rule, edges};
}

TEST(Gpu, AgreesWithReference) {
  const auto engine = make_engine("gpu");
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    check_random_history(*engine, seed, {gpu::strip_cells, 16});
  }
}

TEST(Gpu, TakesEveryWidthAndHeightNearItsStripsAndBands) {
  const auto engine = make_engine("gpu");
  for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
    for (int width = 1; width <= 2 * gpu::strip_cells + 1; ++width) {
      const Size size{width, 1 + width % 37};
      expect_gpu_steps(*engine, gpu_soup(size, "B3/S23", edges), 8);
      if (width % 3 == 1) expect_gpu_steps(*engine, gpu_soup(size, "B2-a3/S12k4", edges), 2);
    }
  }
}

TEST(Gpu, MakesAPassOfEveryLength) {
  const auto engine = make_engine("gpu");
  for (int generations = 1; generations <= gpu::halo_cells; ++generations) {
    expect_gpu_steps(*engine, gpu_soup({230, 41}), generations);
  }
}

// Between them, the two rules have each count once for birth and once for survival.
TEST(Gpu, KnowsEveryCountAndKeepsTheOutsideDeadUnderB0) {
  const auto engine = make_engine("gpu");
  for (const char* rule : {"B01458/S1267", "B2367/S03458"}) {
    expect_gpu_steps(*engine, gpu_soup({230, 90}, rule, Edges::dead), 2);
  }
  expect_gpu_steps(*engine, gpu_soup({230, 41}, "B012-a/S3i", Edges::dead), 3);
}

TEST(Gpu, TakesTheLongestSides) {
  const auto engine = gpu::make_engine_within({.lanes = 1});  // for the tallest bands
  for (const Size size : {Size{max_board_side, 3}, Size{3, max_board_side}}) {
    expect_gpu_steps(*engine, gpu_soup(size), 8);

    const Point last{size.width - 1, size.height - 1};
    engine->load(World{Board(size)});
    engine->set_cells({&last, 1}, true);
    EXPECT_EQ(engine->live_box(), (Box{last, {1, 1}}));
  }
}

TEST(Gpu, SplitsWhatIsTooMuchForOneTransferOrOneRowOfGroups) {
  const auto engine = gpu::make_engine_within({.transfer_bytes = 500, .groups_across = 2});
  const World world = gpu_soup({1000, 700});
  expect_gpu_steps(*engine, world, 8);

  engine->load(World{Board(world.board.size())});
  EXPECT_EQ(engine->population(), 0U);
  engine->set_cells(live_cells(world.board), true);
  EXPECT_EQ(engine->population(), world.board.population());
  EXPECT_TRUE(same_world(world, std::get<World>(engine->save())));
}

TEST(Gpu, LooksAtAnyPartOfTheBoardOrOffIt) {
  const auto engine = gpu::make_engine_within({.transfer_bytes = 100});
  const auto judge = make_reference_engine();
  engine->load(gpu_soup({700, 300}));
  judge->load(gpu_soup({700, 300}));
  constexpr std::int64_t far = std::int64_t{1} << 32;  // as an int, it is on the board
  for (const Point corner : {Point{0, 0},
                             {-333, -77},
                             {-31, 5},
                             {699, 299},
                             {700, 0},
                             {far, 0},
                             {0, -far},
                             {5 - far / 4, 9 - far / 4}}) {
    SCOPED_TRACE(testing::PrintToString(corner));
    EXPECT_TRUE(judge->read({corner, {801, 90}}) == engine->read({corner, {801, 90}}));
    for (const int side : {1, 2, 64, 128, 512, 1 << 30}) {
      const Sampling sampling{corner, {9, 5}, side};
      std::vector<std::uint32_t> counts(45, UINT32_MAX - 30'000);  // the largest sums overflow
      std::vector<std::uint32_t> expected = counts;
      engine->count(sampling, counts);
      judge->count(sampling, expected);
      EXPECT_EQ(counts, expected) << "squares of " << side;
    }
  }
}

TEST(Gpu, RefusesWhatDoesNotFitAndKeepsItsWorld) {
  const auto engine = gpu::make_engine_within({.buffer_bytes = 1 << 20});
  const World fits = gpu_soup({96, max_board_side});
  engine->load(fits);
  const auto refusal = [](const char* ending) {
    return testing::ThrowsMessage<EngineError>(testing::EndsWith(ending));
  };
  EXPECT_THAT(
      [&] {
        engine->load(World{Board({97, max_board_side})});
      },
      refusal("allows 1; the simd engine can run it"));
  EXPECT_THAT([&] { engine->load(UnboundedWorld{}); }, refusal("the sparse engine can"));
  EXPECT_TRUE(engine->save() == AnyWorld(fits));
}

TEST(Gpu, EnginesMoveBetweenThreadsAndOutliveEachOther) {
  auto first = make_engine("gpu");
  const auto second = std::async(std::launch::async, [] { return make_engine("gpu"); }).get();
  auto elsewhere = std::async(std::launch::async, [&] {
    expect_gpu_steps(*first, gpu_soup({300, 200}), 1);
    first.reset();
  });
  expect_gpu_steps(*second, gpu_soup({200, 300}), 1);
  elsewhere.get();
  expect_gpu_steps(*second, gpu_soup({100, 100}), 1);
}

TEST(Gpu, LeavesTheCallersOwnContextCurrent) {
  const auto own = gpu::Context::open();
  EGLContext before = eglGetCurrentContext();
  expect_gpu_steps(*make_engine("gpu"), gpu_soup({20, 20}), 1);
  EXPECT_EQ(find_gpu_renderer().name, own->renderer().name);
  EXPECT_NE(before, EGL_NO_CONTEXT);
  EXPECT_EQ(eglGetCurrentContext(), before);
}

// Drivers are looked for once a process, so each of these starts another, with one variable set.
class GpuDriver : public testing::Test {
 protected:
  static void expect_with(const char* variable, const std::string& value, const char* said) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const char* old = std::getenv(variable);
    const std::optional<std::string> old_value = old ? std::optional(old) : std::nullopt;
    setenv(variable, value.c_str(), 1);
    EXPECT_EXIT(say_what_is_found(), testing::ExitedWithCode(0), said);
    old_value ? setenv(variable, old_value->c_str(), 1) : unsetenv(variable);
  }

 private:
  static void say_what_is_found() {
    try {
      static_cast<void>(make_engine("gpu"));
      const GpuRenderer renderer = find_gpu_renderer();
      std::cerr << renderer.name << (renderer.is_software ? " in software" : " on a card");
    } catch (const EngineError& error) {
      std::cerr << error.what();
    }
    std::_Exit(0);
  }
};

TEST_F(GpuDriver, IsChosenByNameAndKnownForSoftware) {
  expect_with("LIFE_GPU_RENDERER", "llvmpipe", "llvmpipe.* in software");
  expect_with("LIFE_GPU_RENDERER", "abacus", "matches none of: .*llvmpipe");
}

TEST_F(GpuDriver, MayBeMissing) {
  expect_with("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json", "no usable driver.*simd");
}

// An empty file, first on the path, hides the real library.
TEST_F(GpuDriver, MayLackItsLibraries) {
  const std::filesystem::path folder = LIFE_BINARY_DIR "/hidden-libraries";
  for (const char* file : {"egl/libEGL.so.1", "gl/libGL.so.1", "gl/libOpenGL.so.0"}) {
    std::filesystem::create_directories((folder / file).parent_path());
    ASSERT_TRUE(std::ofstream(folder / file));
  }
  expect_with("LD_LIBRARY_PATH", folder / "egl", "no usable driver: libEGL");
  expect_with("LD_LIBRARY_PATH", folder / "gl", "no usable driver: neither libGL");
}

}  // namespace
}  // namespace life::test
