// Paints docs/picture.md, "The status line".
#pragma once

#include "life/core/core_model.hpp"

namespace life {

void paint_status_line(const Status& status, Question question, Picture& picture);

}  // namespace life
