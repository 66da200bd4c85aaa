#include "app/frame_table.hpp"

#include <fmt/core.h>

namespace life::app {

FrameTable::FrameTable(const std::filesystem::path& folder) : file_(folder / name) {
  file_.write("frame\tgeneration\tzoom\tview_x\tview_y\n");
}

void FrameTable::add(std::uint64_t frame, std::uint64_t generation, const View& view) {
  // A framed view may start inside a cell, and a double holds 64ths exactly.
  const auto cells = [](std::int64_t place) { return static_cast<double>(place) / places_in_cell; };
  const Point corner = view.place_at({0, 0});
  file_.write(fmt::format("{}\t{}\t{}\t{}\t{}\n", frame, generation, to_string(view.zoom),
                          cells(corner.x), cells(corner.y)));
}

}  // namespace life::app
