#include "terrain/edge_index.hpp"

#include <numeric>

namespace clew::rope::detail {
namespace {

// Small cells let most of a slack rope skip every test; large ones suit the taut path's long triangles.
constexpr size_t kCellsPerEdge = 32;
constexpr size_t kCellsPerCorner = 2;

/// A place in `list` that was freed, or else a new one.
template <class Item>
uint32_t takePlace(std::vector<Item>& list, std::vector<uint32_t>& freed) {
  if (freed.empty()) {
    list.emplace_back();
    return static_cast<uint32_t>(list.size() - 1);
  }
  const uint32_t place = freed.back();
  freed.pop_back();
  return place;
}

}  // namespace

void appendRing(std::vector<Edge>& edges, size_t first, uint32_t rock, std::span<const Point> ring) {
  for (size_t i = 0; i < ring.size(); ++i) {
    edges.push_back({i == 0 ? ring.back() : ring[i - 1], ring[i],
                     i + 1 == ring.size() ? ring[0] : ring[i + 1], cornerId(rock, edges.size() - first)});
  }
}

EdgeIndex::EdgeIndex(std::vector<Edge> edges, size_t rocks, Of kind) {
  const auto packed = std::make_shared<Packed>();
  packed->starts.resize(rocks + 1);
  std::vector<Triangle> edgeShapes;
  std::vector<Triangle> cornerShapes;
  for (const Edge& edge : edges) {
    ++packed->starts[rockOf(edge.id) + 1];
    edgeShapes.push_back({edge.a, edge.a, edge.b});
    if (!edge.convex()) continue;
    packed->corners.push_back(edge);
    cornerShapes.push_back({edge.a, edge.a, edge.a});
  }
  std::partial_sum(packed->starts.begin(), packed->starts.end(), packed->starts.begin());
  packed->edges = std::move(edges);
  packed->edgeGrid = Grid(edgeShapes, kCellsPerEdge);
  if (kind == Of::Rock) packed->edgeGrid.measureClearance();
  packed->edgeRows = Grid(edgeShapes, 1, Grid::Cells::Rows);
  packed->cornerGrid = Grid(cornerShapes, kCellsPerCorner);
  packed_ = packed;
}

std::span<const Edge> EdgeIndex::packedEdgesOf(uint32_t rock) const {
  if (rock >= packedRocks()) return {};
  return std::span(packed_->edges)
      .subspan(packed_->starts[rock], packed_->starts[rock + 1] - packed_->starts[rock]);
}

std::span<const Edge> EdgeIndex::edgesOf(uint32_t rock) const {
  if (!changed(rock)) return packedEdgesOf(rock);
  return slots_[rock] == kRemoved ? std::span<const Edge>() : changed_[slots_[rock]].edges;
}

bool EdgeIndex::packedMisses(Box box) const {
  return !packed_->edgeGrid.any(box, [&](uint32_t item) {
    const Edge& edge = packed_->edges[item];
    return box.nears(edge.a, edge.b) && !hidden(edge);
  });
}

void EdgeIndex::set(uint32_t rock, std::span<const Edge> edges) {
  if (rock >= slots_.size()) slots_.resize(size_t{rock} + 1, kUnchanged);
  uint32_t& slot = slots_[rock];
  if (edges.empty()) {
    if (slot < kRemoved) freeSlot(slot);
    slot = kRemoved;
    return;
  }
  if (slot >= kRemoved) slot = takeSlot(edges.size());
  changed_[slot].edges.assign(edges.begin(), edges.end());
  for (const uint32_t run : changed_[slot].runs) tree_.set(run, boundsOf(edgesIn(runs_[run])));
}

void EdgeIndex::retract() {
  set(static_cast<uint32_t>(slots_.size() - 1), {});
  slots_.pop_back();
}

uint32_t EdgeIndex::takeSlot(size_t edges) {
  const uint32_t slot = takePlace(changed_, freeSlots_);
  for (uint32_t first = 0; first < edges; first += kRunLength) {
    const uint32_t run = takePlace(runs_, freeRuns_);
    runs_[run] = {slot, first};
    changed_[slot].runs.push_back(run);
  }
  return slot;
}

void EdgeIndex::freeSlot(uint32_t slot) {
  for (const uint32_t run : changed_[slot].runs) {
    tree_.set(run, kNoBox);
    freeRuns_.push_back(run);
  }
  changed_[slot].runs.clear();
  freeSlots_.push_back(slot);
}

}  // namespace clew::rope::detail
