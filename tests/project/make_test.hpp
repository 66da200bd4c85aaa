// A fixture that runs make in a copy of the sources, with nothing of the caller's environment.
#pragma once

#include <cstdlib>

#include "project/text.hpp"
#include "support/process.hpp"

namespace life::test {

class MakeTest : public testing::Test {
 protected:
  MakeTest() {
    namespace fs = std::filesystem;
    fs::create_directories(clone / "tools");
    fs::copy(repository() / "quartus", clone / "quartus");  // not the folders that Quartus leaves
    for (const char* name :
         {"Makefile", "examples", "mister", "quartus/rtl", "rtl", "tools/boards"}) {
      fs::copy(repository() / name, clone / name, fs::copy_options::recursive);
    }

    // These are all that there is on PATH: no compiler, and no Quartus.
    fs::create_directory(bin);
    const Strings folders = split(std::getenv("PATH"), ':');
    for (const std::string& program :
         split("awk basename cat cksum cmp cp date find getconf grep head make mkdir mv printf rm "
               "sed sleep sort tr xargs echo",
               ' ')) {
      for (const fs::path folder : folders) {
        if (fs::exists(folder / program) && !fs::exists(bin / program)) {
          fs::create_symlink(folder / program, bin / program);
        }
      }
    }
  }

  // `before` is for the shell that starts make.
  [[nodiscard]] Outcome make(const Words& arguments, const std::string& before = "") const {
    Words words{"/usr/bin/env", "-i", "HOME=" + home.string(), "PATH=" + bin.string(),
                "/bin/sh",      "-c", before + " make \"$@\"", "sh"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return Process(words, clone).wait();
  }

  [[nodiscard]] static testing::AssertionResult says(const Outcome& outcome,
                                                     const std::string& text) {
    if (outcome.status != 0) return testing::AssertionFailure() << "it failed: " + outcome.err;
    return contains(outcome.out, text);
  }

  [[nodiscard]] static testing::AssertionResult fails(const Outcome& outcome,
                                                      const std::string& reason) {
    if (outcome.status == 0) return testing::AssertionFailure() << "it passed: " + outcome.out;
    return contains(outcome.err, reason);
  }

  // Puts the stand-ins for Quartus and Docker there.
  static void install_quartus(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    std::filesystem::copy(repository() / "tests/project/stand_ins", folder);
  }

  TempFolder scratch;
  const std::filesystem::path home = std::filesystem::canonical(scratch.path());
  const std::filesystem::path clone = home / "my clone";
  const std::filesystem::path bin = home / "bin";
};

}  // namespace life::test
