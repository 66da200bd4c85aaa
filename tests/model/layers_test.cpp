// Includes inside cpp_model run one way. A file may include those of its own layer and below.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace life {
namespace {

namespace fs = std::filesystem;

enum class Layer { basics, rules, files_and_engines, picture_and_interaction, core };

// `name` is as an #include spells it. A new folder or public header throws until it is listed.
Layer layer_of(const fs::path& name) {
  using enum Layer;
  static const std::map<std::string, Layer> folders{{"rules", rules},
                                                    {"files", files_and_engines},
                                                    {"engines", files_and_engines},
                                                    {"identify", files_and_engines},
                                                    {"picture", picture_and_interaction},
                                                    {"interaction", picture_and_interaction},
                                                    {"core", core}};
  static const std::map<std::string, Layer> public_headers{{"board", basics},
                                                           {"error", basics},
                                                           {"plane", basics},
                                                           {"plane_edits", basics},
                                                           {"soup", basics},
                                                           {"rule", rules},
                                                           {"world", rules},
                                                           {"files", files_and_engines},
                                                           {"engine", files_and_engines},
                                                           {"identify", files_and_engines},
                                                           {"gpu", files_and_engines}};
  // The rest of life/core/ belongs to the core.
  static const std::set<std::string> below_the_core{
      "buttons",  "font",   "interaction", "raster", "register_map", "register_rows",
      "settings", "status", "text_box",    "theme",  "view",         "xl"};

  const std::string stem = name.stem();
  if (name.parent_path() == "life/core") {
    return below_the_core.contains(stem) ? picture_and_interaction : core;
  }
  if (name.parent_path() == "life") return public_headers.at(stem);
  if (name.has_parent_path()) return folders.at(*name.begin());
  return stem == "world" ? rules : basics;
}

std::vector<std::string> upward_includes(const fs::path& name, std::istream&& text) {
  const std::string directive = "#include \"";
  std::vector<std::string> found;
  for (std::string line; std::getline(text, line);) {
    if (!line.starts_with(directive)) continue;
    const std::string included = line.substr(directive.size(), line.rfind('"') - directive.size());
    if (layer_of(included) > layer_of(name)) found.push_back(included);
  }
  return found;
}

TEST(Layers, NoIncludeRunsUpwards) {
  int files = 0;
  for (const char* const folder : {"src", "include"}) {
    const fs::path root = fs::path(LIFE_SOURCE_DIR) / "cpp_model" / folder;
    for (const fs::path& path : fs::recursive_directory_iterator(root)) {
      if (path.extension() != ".cpp" && path.extension() != ".hpp") continue;
      EXPECT_EQ(upward_includes(path.lexically_relative(root), std::ifstream(path)),
                std::vector<std::string>{})
          << path;
      ++files;
    }
  }
  EXPECT_GT(files, 100);
}

TEST(Layers, APlantedIncludeIsCaught) {
  const auto is_caught = [](const char* file, const std::string& included) {
    return upward_includes(file, std::istringstream("#pragma once\n#include \"" + included +
                                                    "\"\n")) == std::vector{included};
  };
  EXPECT_TRUE(is_caught("board.cpp", "engines/counting.hpp"));
  EXPECT_TRUE(is_caught("rules/map.cpp", "files/content.hpp"));
  EXPECT_TRUE(is_caught("engines/gpu/gpu.cpp", "life/core/view.hpp"));
  EXPECT_TRUE(is_caught("picture/help.cpp", "life/core/core_model.hpp"));
  EXPECT_TRUE(is_caught("life/board.hpp", "life/rule.hpp"));
  EXPECT_FALSE(is_caught("core/front.cpp", "picture/help.hpp"));
}

}  // namespace
}  // namespace life
