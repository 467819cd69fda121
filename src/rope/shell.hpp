// Grows rock by a radius, so that a disc among rocks becomes a point among their shells.
#pragma once

#include <span>

#include "terrain.hpp"

namespace clew::rope::detail {

/// Builds a closed band round each rock, at least `radius` thick. It has one piece for each edge. Pieces may
/// overlap freely, so no union has to be computed. The rocks must have been through tidyOutline.
Terrain shellsOf(std::span<const Polygon> rocks, int32_t radius);

}  // namespace clew::rope::detail
