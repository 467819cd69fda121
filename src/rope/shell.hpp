// Grows rock by a radius, so that a disc among rocks becomes a point among their shells.
#pragma once

#include <span>

#include "terrain.hpp"

namespace clew::rope::detail {

/// A closed band round each rock, at least `radius` thick. It is one piece for each edge: pieces may
/// overlap freely, so no union has to be computed. The rocks must be tidy.
Terrain shellsOf(std::span<const Polygon> rocks, int32_t radius);

}  // namespace clew::rope::detail
