// What became of each file of a folder that was converted for an SD card.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/card_file.hpp"

namespace life::app {

struct CardReport {
  struct Converted {
    std::filesystem::path from;
    std::filesystem::path to;
    Core core;
    Notes notes;
  };
  struct Skipped {
    std::filesystem::path file;
    std::string cause;  // a Cause's name, "unreadable" or "ignored"
    std::string reason;
    bool fits_xl = false;
  };

  std::filesystem::path out;
  std::vector<Converted> converted{};
  std::vector<Skipped> skipped{};
};

void print_card_report(const CardReport& report, bool as_json);

}  // namespace life::app
