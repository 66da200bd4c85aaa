#include "life/core/classic_model.hpp"

#include "picture/cell_painter.hpp"

namespace life {

ClassicModel::ClassicModel(const Raster& raster)
    : world_{Board(raster.picture_size()), Rule{}, Edges::dead},
      picture_(black_picture(raster.picture_size())) {}

void ClassicModel::next_frame(const ClassicInputs& inputs) {
  if (!seeded_ || inputs.reseed) {
    world_.board = make_soup(picture_.size, inputs.soup);
    world_.generation = 0;
    seeded_ = true;
  } else if (!inputs.pause) {
    advance(*engine_, world_, 1);
  }
  CellPainter painter(View::at_origin(picture_.size), {.settings = {.plain = true}});
  painter.paint_rows(world_, 0, picture_.size.height, picture_);
}

const Picture& ClassicModel::picture() const { return picture_; }

const World& ClassicModel::world() const { return world_; }

}  // namespace life
