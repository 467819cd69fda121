#include "taut/tether.hpp"

#include "taut/route.hpp"

namespace clew::rope::detail {
namespace {

constexpr Box kEverywhere{{-kMaxCoordinate, -kMaxCoordinate}, {kMaxCoordinate, kMaxCoordinate}};

Tip tipAt(Point at, int32_t radius) { return {radius, std::nullopt, TautPath(at)}; }

void forgetRoute(Tip& tip) {
  tip.routed = Routed::Not;
  tip.route.restart(tip.route.end());
}

void growShells(const Terrain& rock, Tip& base, Tip& end) {
  if (end.radius != 0) end.shells.emplace(rock, end.radius);
  if (base.radius == end.radius) {
    base.shells = end.shells;
  } else if (base.radius != 0) {
    base.shells.emplace(rock, base.radius);
  }
}

}  // namespace

Tether::Tether(World world, std::span<const Bend> line, int32_t baseRadius, int32_t radius)
    : world_(std::move(world)),
      hose_(line.front().at),
      base_(tipAt(line.front().at, baseRadius)),
      end_(tipAt(line.back().at, radius)) {
  const Point base = line.front().at;
  const Point end = line.back().at;
  growShells(rock(), base_, end_);
  requireRoom(base_, "base", base);
  requireRoom(end_, base == end ? "base" : "end", end);
  requireClear(line);
  hose_.lay(rock(), 1, line);
  if (hose_.fineLength() != 0) return;
  end_.routed = Routed::Trailed;
  survey(kEverywhere);
}

void Tether::requireRoom(Tip& tip, const char* name, Point at) {
  const auto refuse = [&](const std::string& cause) {
    throw Error(std::string("the ") + name + " " + show(at) + " is " + cause);
  };
  if (rock().inside(at)) refuse("inside rock");
  if (!tip.shells) return;
  tip.shells->cover(rock(), {at, at});
  // A shell is only a band, so its inner edge, the rock's outline, is not inside it.
  if (tip.shells->walls().inside(at) || rock().onOutline(at)) {
    refuse("too near rock for a radius of " + std::to_string(tip.radius));
  }
}

void Tether::requireClear(std::span<const Bend> line) const {
  if (!rock().allows(line)) {
    throw Error("there is rock between the base " + show(line.front().at) + " and the end " +
                show(line.back().at));
  }
}

void Tether::setLimit(int64_t limit) {
  fineLimit_ = limit == 0 || limit > INT64_MAX / kFine ? INT64_MAX : limit * kFine;
}

void Tether::flip() {
  hose_.reverse();
  std::swap(base_, end_);
}

void Tether::retie(Point base) {
  const Point at = end();
  requireRoom(base_, "base", base);
  requireClear(std::array{Bend{base}, Bend{at}});
  hose_.restart(base);
  hose_.moveTo(rock(), at);
  base_.route.restart(base);
  forgetRoute(base_);
  forgetRoute(end_);
}

void Tether::survey(Box box) {
  if (end_.shells) end_.shells->cover(rock(), box);
}

void Tether::moveTo(Point to) {
  hose_.moveTo(rock(), to);
  if (end_.shells && end_.routed != Routed::Not) {
    end_.route.moveTo(walls(), to);
  } else {
    end_.route.restart(to);
  }
  if (base_.routed != Routed::Not) forgetRoute(base_);
}

void Tether::findRoute() {
  if (!end_.shells || end_.routed != Routed::Not) return;
  end_.route = planRoute(rock(), *end_.shells, hose_);
  end_.routed = Routed::Planned;
}

void Tether::leaveRoute() {
  if (end_.routed == Routed::Planned) forgetRoute(end_);
}

// The next bend is always a valid fallback: it is on the lattice, in sight, and nearer home. On a trailed
// route it is within the limit too, since that lies in the hull of the end's trail, and the hose's length is
// convex.
Point Tether::nextHomeward(int64_t fine) {
  TautPath& path = end_.shells ? end_.route : hose_;
  const Point bend = path.pivot().at;
  const int64_t leg = path.fineLength() - path.pivot().reach;
  // A crack may hold no point of the lattice, so the step grows until it finds one.
  for (int64_t extra = 0; fine + extra < leg; extra += extra / 4 + kFine) {
    for (const Point p : latticeAround(end(), bend, {fine + extra, leg})) {
      if (clearTo(p) && path.plan(walls(), p) < path.fineLength() && spareAt(p) >= 0) return p;
    }
  }
  return bend;
}

void Tether::noteChange(uint32_t rock) {
  for (Tip* tip : {&base_, &end_}) {
    if (tip->shells) tip->shells->forget(rock);
    forgetRoute(*tip);
  }
}

void Tether::removeRock(uint32_t rock) {
  rocks().remove(rock);
  hose_.tighten(this->rock());
  for (Tip* tip : {&base_, &end_}) {
    if (!tip->shells) continue;
    tip->shells->forget(rock);
    if (tip->routed == Routed::Planned) forgetRoute(*tip);
    tip->route.tighten(tip->shells->walls());
  }
}

void Tether::pack() {
  rocks().pack();
  growShells(rock(), base_, end_);
}

bool Tether::restoreRoute(bool ofBase, Routed routed, std::span<const Bend> route) {
  Tip& tip = ofBase ? base_ : end_;
  tip.routed = routed;
  if (!tip.shells || routed == Routed::Not) return true;
  tip.shells->cover(rock(), kEverywhere);
  const Terrain& walls = tip.shells->walls();
  const std::vector<Bend> homeward(route.rbegin(), route.rend());
  if (homeward.empty() || homeward.front().at != tip.route.end() || !walls.allows(homeward)) return false;
  tip.route.lay(walls, 1, homeward);
  tip.route.reverse();
  return true;
}

}  // namespace clew::rope::detail
