// Which file a save goes to.
#include "life_test.hpp"
#include "played.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;

class Saving : public testing::Test {
 protected:
  std::string save() { return played_.finish(sim::tasks::save()).message; }
  static std::uint64_t cells_in(const fs::path& file) {
    return world_from_rle(read_file(file), {100, 60}).board.population();
  }

  Played played_{still_scene(world_from_rle(glider_rle, {100, 60}))};
};

TEST_F(Saving, GoesToTheSameFileUntilTheBoardIsAnother) {
  EXPECT_THAT(save(), EndsWith("/life-0001.rle"));
  played_.click({1, 1});
  played_.click({3, 1});
  EXPECT_THAT(save(), EndsWith("/life-0001.rle"));
  EXPECT_EQ(cells_in("life-0001.rle"), 7);

  played_.finish(sim::tasks::return_to_loaded());
  EXPECT_THAT(save(), EndsWith("/life-0002.rle"));
  played_.undo();
  played_.undo();
  EXPECT_THAT(save(), EndsWith("/life-0001.rle"));
  EXPECT_EQ(cells_in("life-0001.rle"), 6);
  EXPECT_EQ(cells_in("life-0002.rle"), 5);
}

TEST_F(Saving, LeavesAFileThatAnotherProgramHasChanged) {
  save();
  write_file("life-0001.rle", "o!");
  EXPECT_THAT(save(), testing::ContainsRegex("life-0002.rle; .*life-0001.rle has changed"));
  EXPECT_EQ(read_file("life-0001.rle"), "o!");
}

TEST_F(Saving, AsAFileThatExistsNeedsTheWordOverwrite) {
  write_file("mine.rle", "o!");
  EXPECT_EQ(played_.answer(sim::SaveAs{"mine"}).answer, "overwrite mine.rle");
  EXPECT_EQ(read_file("mine.rle"), "o!");
  EXPECT_THAT(played_.answer(sim::SaveAs{"mine.rle", true}).message, EndsWith("/mine.rle"));
  played_.click({1, 1});
  EXPECT_THAT(played_.answer(sim::SaveAs{"./mine.rle"}).message, EndsWith("/mine.rle"));
  EXPECT_EQ(cells_in("mine.rle"), 6);
}

TEST_F(Saving, AsAnotherFormatSaysWhatThatLosesAndABadNameIsRefused) {
  EXPECT_THAT(played_.answer(sim::SaveAs{"a.cells"}).message, HasSubstr("does not keep the grid"));
  fs::create_directory("folder.rle");
  for (const char* name : {"a.doc", "nowhere/a.rle", "folder.rle", "folder.rle/"}) {
    const sim::Reply reply = played_.answer(sim::SaveAs{name, true});
    EXPECT_EQ(reply.kind, sim::Reply::Kind::refused) << name;
    EXPECT_THAT(reply.message, HasSubstr(name));
  }
  EXPECT_THAT(save(), HasSubstr("/a.cells"));
}

TEST_F(Saving, ADrawingThatALaterSaveReplacedIsUnsavedAgain) {
  played_.click({1, 1});
  save();
  played_.drag({1, 1}, {1, 1}, {Button::erase});
  save();
  played_.undo();
  EXPECT_TRUE(played_.frame().board.label.has_unsaved_drawing);
}

}  // namespace
}  // namespace life::test
