// Every command that writes says so when it cannot, and leaves the old files whole.
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>

#include "life_test.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

class WriteFailure : public LifeTest {
 protected:
  WriteFailure() {
    fs::create_directories(path("in"));
    fs::create_directories(path("out"));
    succeed("run --board 400x300 --gens 0 --out in/soup.rle");
    for (const std::string& name : old_files) write("out/" + name, "old");
  }
  ~WriteFailure() override { fs::permissions(path("out"), fs::perms::owner_all); }

  void expect_failure(const std::string& line, const std::string& message,
                      const std::function<void()>& in_child) {
    SCOPED_TRACE("life " + line);
    const Outcome outcome = Process(command(line), path(), in_child).wait();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::ContainsRegex("life: " + message + "\n$"));
    EXPECT_EQ(files_in("out"), old_files);
    for (const std::string& name : old_files) EXPECT_EQ(read_file(path("out/" + name)), "old");
  }

  const Words old_files{"a.cells", "a.gif", "a.lif", "a.mem", "a.png", "a.rle", "frame-0000.png"};
  const Words writers{"run in/soup.rle --gens 1 --out out/a.rle",
                      "run in/soup.rle --gens 1 --out out/a.png",
                      "convert in/soup.rle out/a.cells",
                      "convert in/soup.rle out/a.lif",
                      "convert in/soup.rle out/a.mem",
                      "convert in out --board 400x300",
                      "record in/soup.rle --frames 1 --out out",
                      "record in/soup.rle --frames 2 --out out/a.gif",
                      "view in/soup.rle --frames 1 --out out"};
};

// A limit on a file's size stops a write part of the way through, as a disk that fills up does.
TEST_F(WriteFailure, ADiskThatFillsUp) {
  for (const std::string& line : writers) {
    expect_failure(line, "out/[^ ]+: cannot write: File too large", [] {
      const rlimit room{4000, 4000};
      ::setrlimit(RLIMIT_FSIZE, &room);
    });
  }
}

TEST_F(WriteFailure, ADeviceThatIsFull) {
  fs::create_symlink("/dev/full", path("full.rle"));
  expect_failure("convert in/soup.rle full.rle", "full.rle: cannot write: No space left on device",
                 {});
  expect_failure("info in/soup.rle", "standard output: cannot write: No space left on device",
                 [] { ::dup2(::open("/dev/full", O_WRONLY), STDOUT_FILENO); });
}

TEST_F(WriteFailure, AFolderThatCannotBeWritten) {
  fs::permissions(path("out"), fs::perms::owner_read | fs::perms::owner_exec);
  for (const std::string& line : writers) {
    // Root could write there anyway, unless it gives up that power.
    expect_failure(line, "out/[^ ]+: cannot write: Permission denied",
                   [] { ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
  }
}

TEST_F(WriteFailure, APipeThatIsClosed) {
  for (const char* line :
       {"info in/soup.rle", "info in/soup.rle --json", "run in/soup.rle --gens 1",
        "record in/soup.rle --frames 1 --out frames", "convert in card --board 400x300", "--help",
        "run --help", "--version"}) {
    expect_failure(line, "standard output: cannot write: Broken pipe", [] {
      std::array<int, 2> ends{};
      if (::pipe(ends.data()) != 0) std::abort();
      ::close(ends[0]);
      ::dup2(ends[1], STDOUT_FILENO);
    });
  }
}

}  // namespace
}  // namespace life::test
