// What life identify prints. tests/engines has the analysis.
#include "life_test.hpp"

namespace life::test {
namespace {

class IdentifyCommand : public LifeTest {
 protected:
  std::string output_for(const std::string& file, const std::string& options = "") {
    write("a.rle", file);
    return succeed("identify a.rle" + options).out;
  }

  const std::string r_pentomino = "b2o$2o$bo!";
  const std::string gun =
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
      "11bo3bo$12b2o!";
};

TEST_F(IdentifyCommand, SaysEachKindInALine) {
  EXPECT_EQ(output_for("6bo$2o$bo3b3o!"), "Dies: nothing is alive from generation 130\n");
  EXPECT_EQ(output_for("2o$2o!"), "Still life: population 4\n");
  EXPECT_EQ(output_for("3o!"), "Oscillator: period 2; population 3\n");
  EXPECT_EQ(output_for("3o$2bo$bo!"),
            "Spaceship: period 4, moving 1 right and 1 up; population 5\n");
  EXPECT_EQ(output_for(r_pentomino),
            "Settles at generation 1,103: period 2, apart from 6 escaping ships; population 116\n");
  EXPECT_EQ(output_for(gun), "Settles at generation 0: a gun of period 30; population 36\n");
  EXPECT_EQ(output_for("bo9bo$o$3o!"),
            "Settles at generation 1: nothing but 1 escaping ship, of period 4, moving 1 left and "
            "1 down; population 5\n");
  EXPECT_EQ(output_for(r_pentomino, " --gens 1e3"),
            "Unknown: gave up at generation 1,000, with population 156, having found no period up "
            "to 1,000; a larger --gens looks further\n");
}

TEST_F(IdentifyCommand, JsonHasEveryMemberForEveryKind) {
  const std::string place = R"("rule":"B3/S23","board":"unbounded","edges":"none"})"
                            "\n";
  EXPECT_EQ(output_for(glider_rle, " --json"),
            R"({"kind":"spaceship","period":4,"dx":1,"dy":1,"settles_at":0,"population":5,)"
            R"("generation":0,"ships":1,"gun":false,)" +
                place);
  EXPECT_EQ(output_for(gun, " --json"),
            R"({"kind":"settles","period":30,"dx":0,"dy":0,"settles_at":0,"population":36,)"
            R"("generation":0,"ships":null,"gun":true,)" +
                place);
  EXPECT_EQ(output_for(r_pentomino, " --json --gens 1000"),
            R"({"kind":"unknown","period":null,"dx":null,"dy":null,"settles_at":null,)"
            R"("population":156,"generation":1000,"ships":null,"gun":null,)" +
                place);
}

TEST_F(IdentifyCommand, TakesTheBoardsOptionsAndRefusesBadInput) {
  write("a.rle", glider_rle);
  EXPECT_EQ(json("identify a.rle --board 20x20 --edges open")["kind"], R"("dies")");
  EXPECT_EQ(json("identify a.rle --rule B/S012345678")["kind"], R"("still life")");
  write("bad.rle", "Hello");
  expect_refusal("identify bad.rle", {"bad.rle: line 1, column 1: format"});
  expect_refusal("identify", {"FILE is required"});
  expect_refusal("identify a.rle --gens many", {"--gens many"});
}

}  // namespace
}  // namespace life::test
