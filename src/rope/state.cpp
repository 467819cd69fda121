#include "state.hpp"

#include "taut/slide.hpp"

namespace clew::rope::detail {
namespace {

/// One slide follows at most this many walls, which is enough to go twice round the sides of
/// the 16-sided disc.
constexpr int kMostGlides = 32;
/// Towing a disc round a corner takes in less rope than the disc travels, so it may take a few pulls.
constexpr int kMostTows = 6;

Options checked(std::span<const Bend> line, const Options& options) {
  for (const Bend& bend : line) requireInRange(bend.at);
  requireBetween("link", options.link, 1, kMaxLink);
  requireBetween("radius", options.radius, 0, kMaxRadius);
  requireBetween("baseRadius", options.baseRadius, 0, kMaxRadius);
  requireBetween("settle", options.settle, 8, 1 << 16);
  return options;
}

/// Every glide ends nearer to the wanted point than it began, but for rounding.
Box reachOfSlide(Point from, Point wanted) {
  return Box{wanted, wanted}.grown(2 * extent(between(from, wanted)) + int64_t{4} * kMostGlides);
}

}  // namespace

RopeState::RopeState(World world, std::span<const Bend> line, const Options& wanted)
    : options(checked(line, wanted)),
      tether(std::move(world), line, wanted.baseRadius, wanted.radius),
      slack(line.front().at, wanted.link, wanted.settle),
      hanging(wanted.hang ? 1 : 0) {
  slack.layOn(tether.hose());
  setLimit(wanted.limit);
}

// Each leg is rounded up, so a path that is truly within the limit can sum to a hair over it.
int64_t RopeState::length() const {
  return wholeUnits(std::min(tether.hose().fineLength(), tether.fineLimit()));
}

void RopeState::flip() {
  tether.flip();
  slack.reverse();
  std::swap(baseTrack, endTrack);
}

void RopeState::clearTracks() {
  baseTrack.clear();
  endTrack.clear();
}

void RopeState::move(Point to) {
  if (to == tether.end()) return;
  endTrack.push_back(to);
  tether.moveTo(to);
  slack.follow(tether.rock(), tether.hose());
}

void RopeState::moveTo(Point to) {
  const auto refuse = [&](const char* cause) {
    throw Error("the move from " + show(tether.end()) + " to " + show(to) + " " + cause);
  };
  tether.survey(boxOf(tether.end(), to));
  if (!tether.clearTo(to)) {
    refuse(tether.hose().canReach(tether.rock(), to) ? "comes too near rock for the radius"
                                                     : "goes through rock");
  }
  if (options.limit != 0 && tether.spareAt(to) < 0) refuse("takes the rope past its limit");
  clearTracks();
  tether.leaveRoute();
  move(to);
}

void RopeState::slide(Point wanted) {
  tether.leaveRoute();
  tether.survey(reachOfSlide(tether.end(), wanted));
  for (int i = 0; i < kMostGlides; ++i) {
    const Point straight = advance(tether, wanted);
    if (squaredDistance(straight, wanted) < squaredDistance(tether.end(), wanted)) move(straight);
    if (tether.end() == wanted) break;
    const std::optional<Glide> along = glide(tether, wanted);
    if (!along) break;
    move(along->to);
    if (along->last) break;
  }
}

void RopeState::drag(Point wanted) {
  for (int i = 0; i < kMostTows; ++i) {
    const bool towed = towFor(wanted);
    if (i > 0 && !towed) break;
    slide(wanted);
    if (tether.end() == wanted) break;
  }
}

/// Reels the base in by as much rope as the end's next straight move lacks. Returns whether it came.
bool RopeState::towFor(Point wanted) {
  if (options.limit == 0) return false;
  tether.leaveRoute();
  tether.survey(reachOfSlide(tether.end(), wanted));
  tether.setLimit(0);
  Point to = advance(tether, wanted);
  if (to == tether.end()) to = glide(tether, wanted).value_or(Glide{to, true}).to;
  tether.setLimit(options.limit);
  const Point before = tether.base();
  for (int i = 0; i < kMostTows && tether.spareAt(to) < 0; ++i) {
    const int64_t lack = wholeUnits(-tether.spareAt(to));
    if (on(Side::Base, [&] { return reel(lack); })) break;
  }
  return tether.base() != before;
}

bool RopeState::reel(int64_t distance) {
  tether.findRoute();
  const int64_t whole = wholeUnits(tether.route().fineLength());
  distance = std::min(distance, whole);
  if (distance == 0 && whole > 0) return false;
  const int64_t goal = std::max(tether.route().fineLength() - distance * kFine, int64_t{0});
  bool stuck = false;
  while (tether.route().fineLength() > goal) {
    const Point bend = tether.route().pivot().at;
    const Point next = tether.nextHomeward(tether.route().fineLength() - goal);
    // A disc that did not come this way may need more rope to get round a bump than there is.
    stuck = tether.endTip().routed == Routed::Planned && tether.spareAt(next) < 0;
    if (stuck) break;
    move(next);
    if (next != bend) break;
  }
  const bool home = tether.route().fineLength() == 0;
  if (!options.hang || options.limit == 0) {
    slack.takeUp(tether.rock(), distance, home ? Fraction{1, 1} : Fraction{distance, whole});
  }
  reeled = true;
  return home || stuck;
}

/// Tension is full while reeling. Otherwise it rises, gently at first, over the last quarter of the limit.
int64_t RopeState::tension() const {
  if (reeled) return kFullTension;
  const int64_t band = tether.fineLimit() / 4;
  const int64_t spare = std::clamp(tether.fineLimit() - tether.hose().fineLength(), int64_t{0}, band);
  const int64_t nearness = times(kFullTension, {band - spare, band});
  return nearness * nearness * nearness / (kFullTension * kFullTension);
}

void RopeState::relax(const Drift& drift) {
  if (options.hang && options.limit != 0 && options.limit <= Hanging::kMostLength) {
    workspace.hanging.step(tether.rock(), tether.hose(), slack, options.limit, options.link, drift,
                           hanging[0]);
  } else {
    slack.relax(tether.rock(), tension(), drift);
  }
  reeled = false;
}

void RopeState::setLimit(int64_t limit) {
  if (limit != 0) requireBetween("limit", limit, length(), INT64_MAX);
  options.limit = limit;
  tether.setLimit(limit);
}

void RopeState::lift(uint32_t rock, const std::shared_ptr<const Model>& model) {
  const Rocks& rocks = tether.rocks();
  slack.freeEnds();
  tether.noteChange(rock);
  if (rocks.terrain().changed(rock)) return;
  const Body* body = rocks.findBody(rock);
  put(rock, body != nullptr ? *body : Body{model, {}}, rocks.terrain().edgesOf(rock));
}

void RopeState::put(uint32_t rock, const Body& body, std::span<const Edge> edges) {
  tether.rocks().put(rock, body, edges);
  tether.noteChange(rock);
  slack.freeEnds();
}

void RopeState::removeRock(size_t rock) {
  tether.removeRock(tether.rocks().known(rock));
  slack.forgetCorners();
}

}  // namespace clew::rope::detail
