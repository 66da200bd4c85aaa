#include "app/frame_table.hpp"

#include <fmt/core.h>

namespace life::app {
namespace {

// Exactly, though a framed view may start inside a cell.
std::string in_cells(__int128_t places) {
  const __int128_t distance = places < 0 ? -places : places;
  const double fraction = static_cast<double>(distance % places_in_cell) / places_in_cell;
  return fmt::format("{}{}{}", places < 0 ? "-" : "", distance / places_in_cell,
                     fmt::format("{}", fraction).substr(1));
}

}  // namespace

FrameTable::FrameTable(const std::filesystem::path& folder) : file_(folder / name) {
  file_.write("frame\tgeneration\tzoom\tview_x\tview_y\n");
}

void FrameTable::add(std::uint64_t frame, std::uint64_t generation, const View& view) {
  const Place corner = view.place_at({0, 0});
  file_.write(fmt::format("{}\t{}\t{}\t{}\t{}\n", frame, generation, to_string(view.zoom),
                          in_cells(corner.x), in_cells(corner.y)));
}

}  // namespace life::app
