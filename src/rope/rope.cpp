#include "state.hpp"

namespace clew::rope {

using namespace detail;

namespace {

Point pullToward(Point from, Point to) { return shifted({}, direction(from, to)); }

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

Rope::Rope(std::unique_ptr<RopeState> state) : state_(std::move(state)) {}
Rope::Rope(World world, Point base, Options options) : Rope(tie(std::move(world), base, base, options)) {}

Rope Rope::tie(World world, Point base, Point end, Options options) {
  return Rope(std::make_unique<RopeState>(std::move(world), std::array{Bend{base}, Bend{end}}, options));
}

Rope::Rope(const Rope& other) : state_(std::make_unique<RopeState>(*other.state_)) {}
Rope::Rope(Rope&& other) noexcept = default;
Rope& Rope::operator=(Rope&& other) noexcept = default;
Rope::~Rope() = default;

Rope& Rope::operator=(const Rope& other) {
  if (this != &other) state_ = std::make_unique<RopeState>(*other.state_);
  return *this;
}

void Rope::moveTo(Side side, Point to) {
  requireInRange(to);
  state_->on(side, [&] { state_->moveTo(to); });
}

Point Rope::slide(Side side, Point wanted) {
  requireInRange(wanted);
  state_->clearTracks();
  state_->on(side, [&] { state_->slide(wanted); });
  return state_->at(side);
}

Point Rope::drag(Side side, Point wanted) {
  requireInRange(wanted);
  state_->clearTracks();
  state_->on(side, [&] { state_->drag(wanted); });
  return state_->at(side);
}

// The end that gives rope goes first, or the limit would turn the other aside.
void Rope::follow(Point base, Point end) {
  base = clamped(between({}, base));
  end = clamped(between({}, end));
  const auto slideTo = [&](Side side, Point wanted) {
    if (state_->at(side) != wanted) state_->on(side, [&] { state_->slide(wanted); });
  };
  const auto gives = [&](Point pull, Point from, Point to) {
    return dot(between({}, pull), between(from, to));
  };
  const bool baseFirst = gives(pullAtBase(), this->base(), base) > gives(pullAtEnd(), this->end(), end);
  state_->clearTracks();
  if (baseFirst) slideTo(Side::Base, base);
  slideTo(Side::End, end);
  slideTo(Side::Base, base);
  if (!baseFirst) slideTo(Side::End, end);
}

bool Rope::reel(Side side, int64_t distance) {
  requireBetween("the distance to reel", distance, 0, INT64_MAX);
  state_->clearTracks();
  return state_->on(side, [&] { return state_->reel(distance); });
}

void Rope::retie(Point base, int64_t limit) {
  requireInRange(base);
  if (limit != 0) requireBetween("limit", limit, wholeUnits(fineDistance(base, end())), INT64_MAX);
  state_->tether.retie(base);
  state_->slack.layOn(state_->tether.hose());
  state_->clearTracks();
  state_->setLimit(limit);
}

void Rope::setLimit(int64_t limit) { state_->setLimit(limit); }

void Rope::relax(Point drift) { state_->relax({drift}); }
void Rope::relaxIn(Point (*sample)(void*, Point), void* field) { state_->relax({{}, sample, field}); }
void Rope::straighten() { state_->slack.takeUp(state_->tether.rock(), 0, {1, 1}); }

void Rope::removeRock(size_t rock) { state_->removeRock(rock); }
void Rope::pack() { state_->tether.pack(); }

const World& Rope::world() const { return state_->tether.world(); }
const Options& Rope::options() const { return state_->options; }
Point Rope::base() const { return state_->tether.base(); }
Point Rope::end() const { return state_->tether.end(); }
std::span<const Point> Rope::slack() const { return state_->slack.points(); }
std::span<const Point> Rope::taut() const { return state_->tether.hose().points(); }
int64_t Rope::length() const { return state_->length(); }

std::span<const Point> Rope::track(Side side) const {
  return side == Side::Base ? state_->baseTrack : state_->endTrack;
}

int64_t Rope::wayHome(Side side) const {
  const Tip& tip = state_->tip(side);
  if (!tip.shells) return wholeUnits(state_->tether.hose().fineLength());
  if (tip.routed != Routed::Not) return wholeUnits(tip.route.fineLength());
  Tether copy = state_->tether;
  if (side == Side::Base) copy.flip();
  copy.findRoute();
  return wholeUnits(copy.route().fineLength());
}

std::vector<Wrap> Rope::wraps() const {
  const auto bends = state_->tether.hose().bends();
  std::vector<Wrap> found;
  for (size_t i = 1; i + 1 < bends.size(); ++i) {
    found.push_back(
        {bends[i].at, rockOf(bends[i].corner), turn(bends[i - 1].at, bends[i].at, bends[i + 1].at)});
  }
  return found;
}

Point Rope::pullAtBase() const { return taut().size() > 1 ? pullToward(base(), taut()[1]) : Point{}; }
Point Rope::pullAtEnd() const { return pullToward(end(), state_->tether.hose().pivot().at); }

std::vector<Pull> Rope::pulls() const {
  const auto bends = state_->tether.hose().bends();
  std::vector<Pull> found{{base(), pullAtBase(), std::nullopt}};
  for (size_t i = 1; i + 1 < bends.size(); ++i) {
    const Point at = bends[i].at;
    found.push_back({at, shifted(pullToward(at, bends[i - 1].at), direction(at, bends[i + 1].at)),
                     rockOf(bends[i].corner)});
  }
  found.push_back({end(), pullAtEnd(), std::nullopt});
  return found;
}

Point Rope::pointAt(int64_t distance) const { return pointAlong(taut(), distance); }
Point Rope::slackPointAt(int64_t distance) const { return pointAlong(slack(), distance); }

}  // namespace clew::rope
