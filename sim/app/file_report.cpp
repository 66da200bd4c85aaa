#include "app/file_report.hpp"

#include "app/console.hpp"

namespace life::app {

nlohmann::ordered_json json_of(const PatternSummary& summary) {
  nlohmann::ordered_json object{{"format", to_string(summary.format)},
                                {"rule", to_string(summary.rule)},
                                {"width", summary.box.size.width},
                                {"height", summary.box.size.height},
                                {"population", summary.population},
                                {"x", summary.box.corner.x},
                                {"y", summary.box.corner.y},
                                {"generation", summary.generation},
                                {"gzip", summary.gzipped},
                                {"edges", to_string(summary.edges)}};
  if (summary.grid) object["grid"] = to_string(*summary.grid);
  return object;
}

std::string json_line(const nlohmann::ordered_json& object) {
  constexpr int on_one_line = -1;
  constexpr bool only_ascii = true;
  return object.dump(on_one_line, ' ', only_ascii, nlohmann::json::error_handler_t::replace);
}

void print_notes(const std::filesystem::path& file, const Notes& notes) {
  for (const std::string& line : notes) note(file.string() + ": " + line);
}

}  // namespace life::app
