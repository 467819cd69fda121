#include "terrain/rocks.hpp"

namespace clew::rope {

using namespace detail;

Error::Error(size_t polygon, const std::string& cause)
    : std::invalid_argument("polygon " + std::to_string(polygon) + " " + cause),
      polygon_(polygon),
      causeStart_(std::string_view(what()).size() - cause.size()) {}

World::World() : World(std::vector<Polygon>{}) {}

World::World(std::vector<Polygon> polygons) {
  std::vector<Shape> shapes;
  shapes.reserve(polygons.size());
  for (Polygon& polygon : polygons) shapes.push_back(tidyShape({std::move(polygon)}, shapes.size()));
  rocks_ = std::make_unique<Rocks>(shapes);
}

World::World(const World& other) : rocks_(std::make_unique<Rocks>(*other.rocks_)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
  if (this != &other) rocks_ = std::make_unique<Rocks>(*other.rocks_);
  return *this;
}

size_t World::add(const Rock& rock) {
  const Body body = rocks_->prepare(rock);
  std::vector<Edge> edges;
  body.model->place(body.placement, edges);
  rocks_->put(rocks_->size(), body, edges);
  return size() - 1;
}

bool World::inside(Point point) const {
  requireInRange(point);
  return rocks_->terrain().inside(point);
}

bool World::clear(Point a, Point b) const {
  requireInRange(a);
  requireInRange(b);
  return !rocks_->terrain().blocked(a, b) && !rocks_->terrain().inside(a);
}

std::optional<Point> World::cast(Point from, Point to) const {
  requireInRange(to);
  return inside(from) ? from : rocks_->terrain().cast(from, to);
}

std::span<const Polygon> World::rocks() const { return rocks_->outlines(); }
size_t World::size() const { return rocks_->size(); }

std::vector<Polygon> World::rings(size_t rock) const {
  return shapeOf(rocks_->terrain().edgesOf(rocks_->known(rock)));
}

Pose World::pose(size_t rock) const {
  const Body* body = rocks_->findBody(rocks_->present(rock));
  return body == nullptr ? Pose{} : Pose{body->placement.anchoredAt({}).at, body->placement.angle};
}

World World::without(size_t rock) const {
  World rest = *this;
  rest.rocks_->remove(rocks_->known(rock));
  return rest;
}

}  // namespace clew::rope
