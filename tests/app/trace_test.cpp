// What --trace holds when it is given no range, read back with the FST library in Verilator.
#include <gtkwave/fstapi.h>

#include <algorithm>
#include <memory>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "rtl/engines.hpp"

namespace life::test {
namespace {

// Words of cells, each of which counts in a clock in which it is valid.
struct Stream {
  std::string valid;
  std::string cells;
  std::uint64_t words = 0;
  std::uint64_t live_cells = 0;
};

// `scope` has both signals. `valid` and `cells` are their names.
Stream read_stream(const std::filesystem::path& file, const std::string& scope,
                   const std::string& valid, const std::string& cells) {
  const std::unique_ptr<void, void (*)(void*)> reader(fstReaderOpen(file.c_str()), fstReaderClose);
  if (!reader) throw std::runtime_error("there is no waveform");
  std::map<std::string, fstHandle> handles;
  for (std::string in; const fstHier* item = fstReaderIterateHier(reader.get());) {
    if (item->htyp == FST_HT_SCOPE) in += std::string(".") + item->u.scope.name;
    if (item->htyp == FST_HT_UPSCOPE) in.erase(in.rfind('.'));
    if (item->htyp == FST_HT_VAR && in.ends_with(scope)) {
      const std::string name = item->u.var.name;
      handles[name.substr(0, name.find(' '))] = item->u.var.handle;
    }
  }

  struct Reading {
    fstHandle valid;
    Stream stream{};
    std::uint64_t time = 0;

    void go_to(std::uint64_t later) {
      const std::uint64_t rises = stream.valid == "1" ? (later + 4) / 10 - (time + 4) / 10 : 0;
      stream.words += rises;
      stream.live_cells += rises * std::ranges::count(stream.cells, '1');
      time = later;
    }
  } reading{handles.at(valid)};
  const auto change = [](void* data, std::uint64_t time, fstHandle signal, const auto* value) {
    Reading& self = *static_cast<Reading*>(data);
    self.go_to(time);
    (signal == self.valid ? self.stream.valid : self.stream.cells) =
        reinterpret_cast<const char*>(value);
  };
  fstReaderClrFacProcessMaskAll(reader.get());
  for (const auto& name : {valid, cells})
    fstReaderSetFacProcessMask(reader.get(), handles.at(name));
  fstReaderIterBlocks(reader.get(), change, &reading, nullptr);
  reading.go_to(fstReaderGetEndTime(reader.get()) + 1);
  return reading.stream;
}

class RtlTrace : public LifeTest {
 protected:
  void SetUp() override { write("r.rle", "x = 3, y = 3\nb2o$2o$bo!"); }

  Stream engine_output(const std::string& line) {
    succeed(line + " --trace a.fst");
    return read_stream(path("a.fst"), ".board.engine", "valid_o", "cells_o");
  }
};

// The R-pentomino has 5 cells, then 6, then 7.
TEST_F(RtlTrace, HoldsAPatternsFirstGenerationAndNoOther) {
  const Geometry geometry = sim::built_geometry();
  const Stream stream = engine_output("record r.rle --engine rtl --frames 3 --out f");
  EXPECT_EQ(stream.live_cells, 6);
  EXPECT_EQ(stream.words, geometry.board.width / geometry.lanes * geometry.board.height);
}

TEST_F(RtlTrace, HoldsTheXlCoresFirstGeneration) {
  const std::string run = "run --engine rtl-xl --board 128x40 --edges dead --gens 2 ";
  EXPECT_EQ(engine_output(run + "r.rle").live_cells, 6);
  EXPECT_EQ(engine_output(run + "--soup 3").live_cells,
            advanced({make_soup({128, 40}, {3, 128}), {}, Edges::dead}, 1).board.population());
}

TEST_F(RtlTrace, HoldsTheClassicCoresFirstGeneration) {
  succeed("run --engine classic --soup 3 --gens 2 --trace a.fst");
  const Stream stream = read_stream(path("a.fst"), ".life_classic", "de_o", "new_cell_q");
  EXPECT_EQ(stream.words, 1920 * 1080);
  EXPECT_EQ(stream.live_cells,
            advanced({make_soup({1920, 1080}, {3, 128}), {}, Edges::dead}, 1).board.population());
}

TEST_F(RtlTrace, ALengthAloneCountsFromTheFirstGeneration) {
  succeed("run --engine rtl --gens 1 --trace a.fst --trace-clocks 50");
  EXPECT_EQ(read_stream(path("a.fst"), ".life_core", "stepping_o", "de_o").words, 50);
}

TEST_F(RtlTrace, SaysIfNoGenerationWasComputed) {
  for (const std::string engine : {"rtl", "rtl-xl --board 128x40", "classic"}) {
    EXPECT_THAT(succeed("record --speed 0 --frames 2 --out f --trace a.fst --engine " + engine).err,
                testing::HasSubstr("a.fst: not written, since the run computed no generation"));
    EXPECT_THAT(files_in(), testing::ElementsAre("f", "r.rle"));
  }
}

}  // namespace
}  // namespace life::test
