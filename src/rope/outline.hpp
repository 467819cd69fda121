// Checks and tidies the polygons that callers give.
#pragma once

#include <clew/rope.hpp>

namespace clew::rope::detail {

/// The same shape, anticlockwise, with a real turn at every vertex. Throws Error, naming `index`.
Polygon tidyOutline(Polygon polygon, size_t index);

}  // namespace clew::rope::detail
