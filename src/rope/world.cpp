#include <clew/rope.hpp>

#include "outline.hpp"
#include "terrain.hpp"

namespace clew::rope {

using detail::requireInRange;
using detail::Terrain;

Error::Error(size_t polygon, const std::string& cause)
    : std::invalid_argument("polygon " + std::to_string(polygon) + " " + cause),
      polygon_(polygon),
      causeStart_(std::string_view(what()).size() - cause.size()) {}

World::World() : World(std::vector<Polygon>{}) {}

World::World(std::vector<Polygon> polygons) {
  for (size_t i = 0; i < polygons.size(); ++i) polygons[i] = detail::tidyOutline(std::move(polygons[i]), i);
  terrain_ = std::make_shared<const Terrain>(std::move(polygons), nullptr);
}

bool World::inside(Point point) const {
  requireInRange(point);
  return terrain_->inside(point);
}

bool World::clear(Point a, Point b) const {
  requireInRange(a);
  requireInRange(b);
  return !terrain_->blocked(a, b) && !terrain_->inside(a);
}

std::optional<Point> World::cast(Point from, Point to) const {
  requireInRange(to);
  return inside(from) ? from : terrain_->cast(from, to);
}

std::span<const Polygon> World::rocks() const { return terrain_->rings(); }

World World::without(size_t rock) const {
  if (rock >= rocks().size()) throw Error(rock, "does not exist");
  std::vector<Polygon> rings(rocks().begin(), rocks().end());
  rings[rock].clear();
  World rest = *this;
  rest.terrain_ = std::make_shared<const Terrain>(std::move(rings), nullptr);
  return rest;
}

}  // namespace clew::rope
