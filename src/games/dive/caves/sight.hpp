#pragma once

#include <clew/rope.hpp>

#include <functional>
#include <span>
#include <vector>

#include "core/fixed.hpp"

namespace clew::dive {

/// Returns the indices of the marks (points) that are visible from `eye`. It may include a few hidden ones,
/// and may repeat an index.
using Sight = std::function<std::vector<size_t>(core::Fixed2 eye)>;

/// A query stops where rock blocks the view, so its cost depends on what is visible and not on the size of
/// the cave. A line that touches rock, even at the eye, may count as hidden. In each quarter of the view, a
/// query also stops once it has found `enough` marks, and those are the nearest.
Sight sightOf(std::span<const core::Fixed2> marks, std::span<const rope::Polygon> rocks,
              size_t enough = SIZE_MAX);

}  // namespace clew::dive
