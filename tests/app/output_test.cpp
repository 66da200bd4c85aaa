// Atomic files, and text that is safe to show.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

#include "life_test.hpp"
#include "output/atomic_file.hpp"
#include "output/text.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

using AtomicFile = LifeTest;

void replace(const fs::path& target, std::string_view bytes) {
  sim::AtomicFile file(target);
  file.write(bytes);
  file.commit();
}

TEST_F(AtomicFile, ChangesNothingUntilCommitted) {
  write("a", "old");
  sim::AtomicFile(path("a")).write("abandoned");
  EXPECT_THAT(files_in(), ElementsAre("a"));

  sim::AtomicFile file(path("a"));
  file.write("ne");
  file.write("w");
  EXPECT_EQ(read_file(path("a")), "old");
  file.commit();
  EXPECT_EQ(read_file(path("a")), "new");
  EXPECT_THAT(files_in(), ElementsAre("a"));
}

TEST_F(AtomicFile, FollowsTheUmaskOrKeepsPermissions) {
  const mode_t before = ::umask(027);
  replace(path("a"), "new");
  ::umask(before);
  EXPECT_EQ(fs::status(path("a")).permissions(), fs::perms(0640));

  fs::permissions(path("a"), fs::perms(0604));
  replace(path("a"), "newer");
  EXPECT_EQ(fs::status(path("a")).permissions(), fs::perms(0604));
}

TEST_F(AtomicFile, WritesThroughLinks) {
  fs::create_directory(path("folder"));
  fs::create_symlink("real", path("folder/near"));
  fs::create_symlink("folder/near", path("far"));
  for (const std::string bytes : {"made", "replaced"}) {
    replace(path("far"), bytes);
    EXPECT_TRUE(fs::is_symlink(path("far")));
    EXPECT_EQ(read_file(path("folder/real")), bytes);
  }
}

TEST_F(AtomicFile, RefusesALoopOfLinks) {
  fs::create_symlink("loop", path("loop"));
  EXPECT_THROW(replace(path("loop"), ""), std::system_error);
}

TEST_F(AtomicFile, LeavesAPipeAPipe) {
  ASSERT_EQ(::mkfifo(path("pipe").c_str(), 0600), 0);
  const int reader = ::open(path("pipe").c_str(), O_RDONLY | O_NONBLOCK);
  replace(path("pipe"), "cells");
  std::string received(5, ' ');
  EXPECT_EQ(::read(reader, received.data(), received.size()), 5);
  EXPECT_EQ(received, "cells");
  EXPECT_TRUE(fs::is_fifo(path("pipe")));
  ::close(reader);
}

TEST(Text, PrintableKeepsUtf8AndSpellsOutTheRest) {
  EXPECT_EQ(sim::printable("plän €5 🙂"), "plän €5 🙂");
  EXPECT_EQ(sim::printable("\t\x1B\x7F"), R"(\x09\x1B\x7F)");
  EXPECT_EQ(sim::printable("\xC2\x9B"), R"(\xC2\x9B)") << "a control above 0x7F";
  EXPECT_EQ(sim::printable("\xC0\xAF"), R"(\xC0\xAF)") << "spelt too long";
  EXPECT_EQ(sim::printable("\xED\xA0\x80"), R"(\xED\xA0\x80)") << "a surrogate";
  EXPECT_EQ(sim::printable("\xE2\x82"), R"(\xE2\x82)") << "cut short";
}

TEST(Text, AShellReadsQuotedWordsBack) {
  for (const std::string word : {"B3/S23:T8,8", "", "two words", "it's", "$HOME `id` \\ *", "~",
                                 "plän", "line\nend\\'", "\033A\xFF"}) {
    const std::string quoted = sim::shell_quoted(word);
    EXPECT_EQ(Process({"bash", "-c", "printf '<%s>' " + quoted}, ".").wait().out, "<" + word + ">");
    EXPECT_EQ(sim::printable(quoted), quoted);
  }
}

TEST(Text, Counts) {
  EXPECT_EQ(sim::counted(1, "frame"), "1 frame");
  EXPECT_EQ(sim::counted(2'005'040, "clock"), "2,005,040 clocks");
}

}  // namespace
}  // namespace life::test
