// Checks and tidies the polygons that callers give.
#pragma once

#include <clew/rope/basics.hpp>

namespace clew::rope::detail {

/// A rock's outline, anticlockwise, and then its holes, clockwise. So rock is on the left of every edge.
using Shape = std::vector<Polygon>;

/// The same rings, wound rightly, with a real turn at every vertex. Throws Error, naming `index`.
Shape tidyShape(Shape shape, size_t index);
/// Throws Error unless the rings are a Shape as they stand, though a vertex may lie in line.
void requireShape(const Shape& shape, size_t index);
/// Whether every vertex is 2 units or more from the edges that do not end at it. Rounding cannot fold such
/// a shape, however it is turned.
bool sturdy(const Shape& shape);

}  // namespace clew::rope::detail
