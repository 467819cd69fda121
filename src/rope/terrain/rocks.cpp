#include "terrain/rocks.hpp"

namespace clew::rope::detail {
namespace {

void appendShape(std::vector<Edge>& edges, uint32_t rock, const Shape& shape) {
  const size_t first = edges.size();
  for (const Polygon& ring : shape) appendRing(edges, first, rock, ring);
}

Terrain terrainOf(const std::vector<Shape>& shapes) {
  std::vector<Edge> edges;
  for (uint32_t rock = 0; rock < shapes.size(); ++rock) appendShape(edges, rock, shapes[rock]);
  return {std::move(edges), shapes.size()};
}

Point inRangeOrRefused(Vec place) {
  requireBetween("the rock's furthest coordinate", extent(place), 0, kMaxCoordinate);
  return shifted({}, place);
}

}  // namespace

Placement Placement::anchoredAt(Point point) const {
  return {point, inRangeOrRefused(between({}, at) + Rotation(angle)(between(anchor, point))), angle};
}

Placement Placement::pinnedAt(Point place) const {
  const Vec offset = Rotation(angleOf(-int64_t{angle}))(between(at, place));
  return {inRangeOrRefused(between({}, anchor) + offset), place, angle};
}

Model::Model(Shape rings, uint32_t rock) : shape(std::move(rings)), turnable(sturdy(shape)) {
  appendShape(edges, rock, shape);
  bounds = boundsOf(edges);
}

int64_t Model::reach(Point from) const {
  const Vec low = between(from, bounds.low);
  const Vec high = between(from, bounds.high);
  const Vec far{std::max(-low.x, high.x), std::max(-low.y, high.y)};
  return std::max(far.x, far.y) + std::min(far.x, far.y) / 2 + 2;
}

void Model::requireFits(Placement placement, bool turning) const {
  const uint32_t rock = rockOf(edges.front().id);
  int64_t furthest = extent(between({}, placement.at)) + reach(placement.anchor);
  if (!turning && placement.angle == 0) {
    const Vec offset = between(placement.anchor, placement.at);
    furthest = std::max(extent(between({}, bounds.low) + offset), extent(between({}, bounds.high) + offset));
  } else if (!turnable) {
    throw Error(rock, "is too thin to turn: each vertex must be 2 units or more from its other edges");
  }
  if (furthest > kMaxCoordinate) {
    throw Error(rock, "could go past the coordinate limit of " + std::to_string(kMaxCoordinate));
  }
}

void Model::place(Placement placement, std::vector<Edge>& placed) const {
  const Rotation rotation(placement.angle);
  const auto put = [&](Point p) { return shifted(placement.at, rotation(between(placement.anchor, p))); };
  placed.resize(edges.size());
  size_t i = 0;
  for (const Polygon& ring : shape) {
    Point before = put(ring.back());
    Point here = put(ring.front());
    for (const size_t end = i + ring.size(); i < end; ++i) {
      placed[i] = {before, here, put(edges[i].b), edges[i].id};
      before = std::exchange(here, placed[i].b);
    }
  }
}

// Rings share no vertex, so one ends where an edge comes back to its start.
Shape shapeOf(std::span<const Edge> edges) {
  Shape shape;
  bool open = false;
  for (const Edge& edge : edges) {
    if (!open) shape.emplace_back();
    shape.back().push_back(edge.a);
    open = edge.b != shape.back().front();
  }
  return shape;
}

Rocks::Rocks(const std::vector<Shape>& shapes) : terrain_(terrainOf(shapes)) {}

uint32_t Rocks::known(size_t rock) const {
  if (rock >= size()) throw Error(rock, "does not exist");
  return static_cast<uint32_t>(rock);
}

uint32_t Rocks::present(size_t rock) const {
  if (terrain_.edgesOf(known(rock)).empty()) throw Error(rock, "has been removed");
  return known(rock);
}

std::span<const Polygon> Rocks::outlines() const {
  const std::vector<Polygon>* list = outlines_->list.load();
  if (list != nullptr) return *list;
  auto made = std::make_unique<std::vector<Polygon>>(size());
  for (uint32_t rock = 0; rock < size(); ++rock) {
    if (Shape shape = shapeOf(terrain_.edgesOf(rock)); !shape.empty()) (*made)[rock] = std::move(shape[0]);
  }
  return outlines_->list.compare_exchange_strong(list, made.get()) ? *made.release() : *list;
}

const Body* Rocks::findBody(uint32_t rock) const {
  const auto found = bodies_.find(rock);
  return found == bodies_.end() ? nullptr : &found->second;
}

Body Rocks::bodyOf(uint32_t rock) const {
  if (const Body* body = findBody(rock)) return *body;
  return {std::make_shared<const Model>(shapeOf(terrain_.edgesOf(rock)), rock), {}};
}

Body Rocks::prepare(const Rock& rock) const {
  Shape shape{rock.outline};
  shape.insert(shape.end(), rock.holes.begin(), rock.holes.end());
  requireInRange(rock.pose.at);
  Body body{std::make_shared<const Model>(tidyShape(std::move(shape), size()), size()),
            {{}, rock.pose.at, rock.pose.angle}};
  body.model->requireFits(body.placement, false);
  return body;
}

void Rocks::put(uint32_t rock, const Body& body, std::span<const Edge> edges) {
  terrain_.set(rock, edges);
  adopt(rock, body);
  forgetOutlines();
}

void Rocks::remove(uint32_t rock) {
  terrain_.set(rock, {});
  bodies_.erase(rock);
  forgetOutlines();
}

void Rocks::pack() {
  std::vector<Edge> edges;
  for (uint32_t rock = 0; rock < size(); ++rock) {
    const std::span<const Edge> own = terrain_.edgesOf(rock);
    edges.insert(edges.end(), own.begin(), own.end());
  }
  terrain_ = Terrain(std::move(edges), size());
}

void Rocks::forgetOutlines() {
  if (outlines_.use_count() > 1 || outlines_->list.load() != nullptr)
    outlines_ = std::make_shared<Outlines>();
}

}  // namespace clew::rope::detail
