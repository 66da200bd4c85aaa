// What the user hands to the window once it is open: a file, pasted text, or the prompt's answer.
#pragma once

#include <filesystem>
#include <string>

#include "app/options.hpp"
#include "viewer/tasks.hpp"

namespace life::app {

// The window follows a file on the plane, unless the options say otherwise or place the view.
[[nodiscard]] sim::Scene followed(sim::Scene scene, const Options& options);

// `options` are the command line's, with the engine now in use. Each throws an error that is fit to
// show.
[[nodiscard]] sim::Scene scene_of_file(const Options& options, const std::filesystem::path& file);
[[nodiscard]] sim::Scene scene_of_text(const Options& options, const std::string& text);
// A save, else a file that exists, else a generation, an engine, a board or a rule.
[[nodiscard]] sim::Answer interpret_answer(const Options& options, const std::string& text);

}  // namespace life::app
