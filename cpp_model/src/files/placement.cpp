#include "files/placement.hpp"

namespace life {

Point rle_corner(const RleHeader& header, Size board) {
  const bool has_size = header.size.width > 0 && header.size.height > 0;
  const Size box = has_size ? header.size : Size{1, 1};
  if (!header.position) return has_size ? centred_corner(box, board) : Point{};

  const Point origin = golly_origin(board);
  const Point corner{origin.x + header.position->x, origin.y + header.position->y};
  const bool fits = corner.x >= 0 && corner.x + box.width <= board.width &&  //
                    corner.y >= 0 && corner.y + box.height <= board.height;
  return fits ? corner : centred_corner(box, board);
}

}  // namespace life
