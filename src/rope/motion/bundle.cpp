// The calls that change rock, for one rope and for several.
#include "motion/mover.hpp"

namespace clew::rope {

using namespace detail;

namespace {

using Ropes = std::span<RopeState* const>;

/// A move that goes nowhere yet.
Move standing(Ropes ropes, size_t rock) {
  const Rocks& rocks = ropes.front()->tether.rocks();
  Body body = rocks.bodyOf(rocks.present(rock));
  return {rocks.known(rock), std::move(body.model), body.placement, body.placement.at, 0};
}

Stopped moveBy(Ropes ropes, size_t rock, Point by) {
  Move move = standing(ropes, rock);
  const Vec to = between({}, move.from.at) + between({}, by);
  requireBetween("the rock's furthest coordinate", extent(to), 0, kMaxCoordinate);
  move.to = shifted({}, to);
  return moveRock(ropes, move);
}

Stopped turnAbout(Ropes ropes, size_t rock, Point pivot, Angle by) {
  requireInRange(pivot);
  Move move = standing(ropes, rock);
  move.from = move.from.pinnedAt(pivot);
  move.to = pivot;
  move.turn = by;
  return moveRock(ropes, move);
}

Stopped placeAt(Ropes ropes, size_t rock, Pose pose) {
  requireInRange(pose.at);
  Move move = standing(ropes, rock);
  move.from = move.from.anchoredAt({});
  move.to = pose.at;
  move.turn = angleOf(int64_t{pose.angle} - move.from.angle);
  return moveRock(ropes, move);
}

bool sameEdges(std::span<const Edge> one, std::span<const Edge> other) {
  return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                    [](const Edge& a, const Edge& b) { return a.a == b.a && a.b == b.b; });
}

Stop noting(size_t& stopper, Stopped stopped) {
  if (stopped.why != Stop::None) stopper = stopped.rope;
  return stopped.why;
}

}  // namespace

std::optional<size_t> Rope::addRock(const Rock& rock) { return Bundle{this}.addRock(rock); }
Stop Rope::moveRock(size_t rock, Point by) { return moveBy(std::array{state_.get()}, rock, by).why; }
Stop Rope::placeRock(size_t rock, Pose pose) { return placeAt(std::array{state_.get()}, rock, pose).why; }

Stop Rope::turnRock(size_t rock, Point pivot, Angle by) {
  return turnAbout(std::array{state_.get()}, rock, pivot, by).why;
}

Bundle::Bundle(std::span<Rope* const> ropes) : ropes_(ropes.begin(), ropes.end()) {
  if (ropes_.empty()) throw Error("a bundle needs a rope");
  std::vector<Rope*> sorted = ropes_;
  std::sort(sorted.begin(), sorted.end(), std::less<>());
  if (std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end()) {
    throw Error("a bundle has the same rope twice");
  }
}

std::vector<RopeState*> Bundle::states(std::optional<size_t> rock) const {
  const Rocks& first = ropes_.front()->state_->tether.rocks();
  std::vector<RopeState*> all;
  for (const Rope* rope : ropes_) {
    const Rocks& own = rope->state_->tether.rocks();
    if (own.size() != first.size()) throw Error("the ropes of a bundle have different numbers of rocks");
    if (rock &&
        !sameEdges(own.terrain().edgesOf(own.known(*rock)), first.terrain().edgesOf(own.known(*rock)))) {
      throw Error(*rock, "is not the same for every rope of the bundle");
    }
    all.push_back(rope->state_.get());
  }
  return all;
}

std::optional<size_t> Bundle::addRock(const Rock& rock) {
  const std::vector<RopeState*> ropes = states(std::nullopt);
  const Rocks& rocks = ropes.front()->tether.rocks();
  const std::optional<size_t> inTheWay = detail::addRock(ropes, rocks.prepare(rock));
  stopper_ = inTheWay.value_or(stopper_);
  return inTheWay ? std::nullopt : std::optional<size_t>(rocks.size() - 1);
}

void Bundle::removeRock(size_t rock) {
  for (RopeState* rope : states(rock)) rope->removeRock(rock);
}

Stop Bundle::moveRock(size_t rock, Point by) { return noting(stopper_, moveBy(states(rock), rock, by)); }
Stop Bundle::placeRock(size_t rock, Pose pose) { return noting(stopper_, placeAt(states(rock), rock, pose)); }

Stop Bundle::turnRock(size_t rock, Point pivot, Angle by) {
  return noting(stopper_, turnAbout(states(rock), rock, pivot, by));
}

}  // namespace clew::rope
