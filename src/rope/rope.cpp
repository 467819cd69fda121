#include <clew/rope.hpp>

#include "slack.hpp"
#include "slide.hpp"
#include "tether.hpp"

namespace clew::rope {

using namespace detail;

namespace {

/// One slide follows at most this many walls, which is enough to go twice round the sides of
/// the 16-sided disc.
constexpr int kMostGlides = 32;

void requireBetween(const char* name, int64_t value, int64_t least, int64_t most) {
  if (value >= least && value <= most) return;
  const std::string range = most == INT64_MAX ? " or more" : " to " + std::to_string(most);
  throw Error(std::string(name) + " is " + std::to_string(value) + ", and must be " + std::to_string(least) +
              range);
}

Point direction(Point from, Point to) {
  if (from == to) return {};
  const Vec way = between(from, to) * (kUnit * kFine) / fineDistance(from, to);
  return shifted({}, way);
}

Point pointAlong(std::span<const Point> line, int64_t distance) {
  int64_t left = std::clamp(distance, int64_t{0}, INT64_MAX / kFine) * kFine;
  for (size_t i = 1; i < line.size(); ++i) {
    const int64_t leg = fineDistance(line[i - 1], line[i]);
    if (left < leg) return nearestAlong(line[i - 1], line[i], {left, leg});
    left -= leg;
  }
  return line.back();
}

}  // namespace

struct Rope::State {
  World world;
  Options options;
  Tether tether;
  Slack slack;
  bool reeled = false;  // since the last relax()
  std::vector<Point> track = {};

  void move(Point to) {
    if (to == tether.end()) return;
    track.push_back(to);
    tether.moveTo(to);
    slack.follow(tether.rock(), to);
  }

  /// Tension is full while reeling. Otherwise it rises, gently at first, over the last quarter of the limit.
  [[nodiscard]] int64_t tension() const {
    if (reeled) return kFullTension;
    const int64_t band = tether.fineLimit() / 4;
    const int64_t spare = std::clamp(tether.fineLimit() - tether.hose().fineLength(), int64_t{0}, band);
    const int64_t nearness = times(kFullTension, {band - spare, band});
    return nearness * nearness * nearness / (kFullTension * kFullTension);
  }

  void relax(const Drift& drift) {
    slack.relax(tether.rock(), tension(), drift);
    reeled = false;
  }
};

Rope::Rope(World world, Point base, Options options) {
  requireInRange(base);
  requireBetween("link", options.link, 1, kMaxLink);
  requireBetween("radius", options.radius, 0, kMaxRadius);
  requireBetween("settle", options.settle, 8, 1 << 16);
  Tether tether(world.terrain_, base, options.radius);
  state_ = std::make_unique<State>(
      State{std::move(world), options, std::move(tether), Slack(base, options.link, options.settle)});
  setLimit(options.limit);
}

Rope::Rope(const Rope& other) : state_(std::make_unique<State>(*other.state_)) {}
Rope::Rope(Rope&& other) noexcept = default;
Rope& Rope::operator=(Rope&& other) noexcept = default;
Rope::~Rope() = default;

Rope& Rope::operator=(const Rope& other) {
  if (this != &other) state_ = std::make_unique<State>(*other.state_);
  return *this;
}

void Rope::moveTo(Point to) {
  requireInRange(to);
  Tether& tether = state_->tether;
  const auto refuse = [&](const char* cause) {
    throw Error("the move from " + show(end()) + " to " + show(to) + " " + cause);
  };
  if (!tether.clearTo(to)) {
    refuse(tether.hose().canReach(tether.rock(), to) ? "comes too near rock for the radius"
                                                     : "goes through rock");
  }
  if (options().limit != 0 && tether.spareAt(to) < 0) refuse("takes the rope past its limit");
  state_->track.clear();
  state_->move(to);
}

Point Rope::slide(Point wanted) {
  requireInRange(wanted);
  state_->track.clear();
  for (int i = 0; i < kMostGlides; ++i) {
    const Point straight = advance(state_->tether, wanted);
    if (squaredDistance(straight, wanted) < squaredDistance(end(), wanted)) state_->move(straight);
    if (end() == wanted) break;
    const std::optional<Glide> along = glide(state_->tether, wanted);
    if (!along) break;
    state_->move(along->to);
    if (along->last) break;
  }
  return end();
}

bool Rope::reel(int64_t distance) {
  requireBetween("the distance to reel", distance, 0, INT64_MAX);
  Tether& tether = state_->tether;
  state_->track.clear();
  const int64_t whole = wayHome();
  distance = std::min(distance, whole);
  if (distance == 0 && whole > 0) return false;
  const int64_t goal = std::max(tether.route().fineLength() - distance * kFine, int64_t{0});
  while (tether.route().fineLength() > goal) {
    const Point bend = tether.route().pivot().at;
    const Point next = tether.nextHomeward(tether.route().fineLength() - goal);
    state_->move(next);
    if (next != bend) break;
  }
  const bool home = wayHome() == 0;
  state_->slack.takeUp(tether.rock(), distance, home ? Fraction{1, 1} : Fraction{distance, whole});
  state_->reeled = true;
  return home;
}

void Rope::relax(Point drift) { state_->relax({drift}); }
void Rope::relaxIn(Point (*sample)(void*, Point), void* field) { state_->relax({{}, sample, field}); }

void Rope::straighten() { state_->slack.takeUp(state_->tether.rock(), 0, {1, 1}); }

void Rope::removeRock(size_t rock) {
  state_->world = world().without(rock);
  state_->tether.setRock(world().terrain_);
  state_->slack.forgetCorners();
}

void Rope::setLimit(int64_t limit) {
  if (limit != 0) requireBetween("limit", limit, length(), INT64_MAX);
  state_->options.limit = limit;
  state_->tether.setLimit(limit);
}

const World& Rope::world() const { return state_->world; }
const Options& Rope::options() const { return state_->options; }
Point Rope::base() const { return taut().front(); }
Point Rope::end() const { return taut().back(); }
std::span<const Point> Rope::track() const { return state_->track; }
std::span<const Point> Rope::slack() const { return state_->slack.points(); }
std::span<const Point> Rope::taut() const { return state_->tether.hose().points(); }
int64_t Rope::wayHome() const { return wholeUnits(state_->tether.route().fineLength()); }

// Each leg is rounded up, so a path that is truly within the limit can sum to a hair over it.
int64_t Rope::length() const {
  return wholeUnits(std::min(state_->tether.hose().fineLength(), state_->tether.fineLimit()));
}

std::vector<Wrap> Rope::wraps() const {
  const auto bends = state_->tether.hose().bends();
  std::vector<Wrap> found;
  for (size_t i = 1; i + 1 < bends.size(); ++i) {
    found.push_back({bends[i].at, state_->tether.rock().corner(bends[i].corner).rock,
                     turn(bends[i - 1].at, bends[i].at, bends[i + 1].at)});
  }
  return found;
}

Point Rope::pullAtBase() const { return taut().size() > 1 ? direction(base(), taut()[1]) : Point{}; }
Point Rope::pullAtEnd() const { return direction(end(), state_->tether.hose().pivot().at); }
Point Rope::pointAt(int64_t distance) const { return pointAlong(taut(), distance); }
Point Rope::slackPointAt(int64_t distance) const { return pointAlong(slack(), distance); }

}  // namespace clew::rope
