#include "motion/mover.hpp"

namespace clew::rope::detail {
namespace {

/// A turn is made of straight shifts, which stray from its arc by 3% of the rock's size at this angle.
constexpr int64_t kMostTurn = degrees(15) / 4;
/// A shift this long keeps the band round it within 32 bits.
constexpr int64_t kMostShift = 1 << 27;
/// A rock that turns in a very tight place needs many short tries. After this many it has stopped.
constexpr int kMostTries = 4096;
constexpr int kMostShoves = 64;

Stop stopBy(Side side) { return side == Side::Base ? Stop::Base : Stop::End; }

/// Whether the disc at an end overlaps what the edges sweep, on their way from one place to another.
bool meetsDisc(const RopeState& rope, Side side, std::span<const Edge> from, std::span<const Edge> to) {
  const std::optional<Shells>& shells = rope.tip(side).shells;
  if (!shells) return false;
  const Point centre = rope.at(side);
  const Box near = Box{centre, centre}.grown(shells->disc().reach());
  for (size_t i = 0; i < from.size(); ++i) {
    if (!near.meets(boxOf(from[i].a, from[i].b).with(to[i].a).with(to[i].b))) continue;
    const std::array hull{between(centre, from[i].a), between(centre, from[i].b), between(centre, to[i].a),
                          between(centre, to[i].b)};
    if (shells->disc().overlaps(hull)) return true;
  }
  return false;
}

bool nears(Box box, std::span<const Point> line) {
  return box.meets({line[0], line[0]}) || std::adjacent_find(line.begin(), line.end(), [&](Point a, Point b) {
                                            return box.nears(a, b);
                                          }) != line.end();
}

/// Sets `mixed` to the edges whose every vertex is `mix` of that vertex in two other lists.
template <class Mix>
void mixEdges(std::span<const Edge> one, std::span<const Edge> other, std::vector<Edge>& mixed, Mix mix) {
  mixed.clear();
  for (size_t i = 0; i < one.size(); ++i) {
    mixed.push_back({mix(one[i].before, other[i].before), mix(one[i].a, other[i].a),
                     mix(one[i].b, other[i].b), one[i].id});
  }
}

/// A step of a rock is up to three shifts: its middle goes straight to its place, and then what is left of
/// each vertex's move is made along x, and along y.
class Step {
 public:
  using Stages = std::array<std::vector<Edge>, 4>;

  /// The first and the last of the stages are set.
  Step(Stages& stages, Vec travel) : stages_(stages), travel_(travel) {
    const Box before = boundsOf(from());
    swept_ = before.with(boundsOf(to())).with(shifted(before.low, travel)).with(shifted(before.high, travel));
  }

  [[nodiscard]] std::span<const Edge> from() const { return stages_.front(); }
  [[nodiscard]] std::span<const Edge> to() const { return stages_.back(); }
  [[nodiscard]] Box swept() const { return swept_; }

  /// Visits the shifts in order, until the visitor returns false.
  template <class Visit>
  bool all(const Terrain& rock, Visit visit) {
    if (!staged_) {
      mixEdges(from(), to(), stages_[1], [&](Point p, Point /*last*/) { return shifted(p, travel_); });
      mixEdges(stages_[1], to(), stages_[2], [](Point p, Point last) { return Point{last.x, p.y}; });
      staged_ = true;
    }
    for (size_t i = 1; i < stages_.size(); ++i) {
      const Shift shift(rock, stages_[i - 1], stages_[i]);
      if (shift.way() != Vec{} && !visit(shift)) return false;
    }
    return true;
  }

 private:
  Stages& stages_;
  Vec travel_;
  Box swept_;
  bool staged_ = false;
};

/// Tries the step on a copy of the hose, which it leaves in the rope's `trial`. The rock is put back.
Stop tryStep(RopeState& rope, Step& step) {
  for (const Side side : {Side::Base, Side::End}) {
    if (meetsDisc(rope, side, step.from(), step.to())) return stopBy(side);
  }
  Tether& tether = rope.tether;
  Workspace& work = rope.workspace;
  work.tried = nears(step.swept(), tether.hose().points());
  if (!work.tried) return Stop::None;
  work.trial = tether.hose();
  Stop stop = Stop::None;
  step.all(tether.rock(), [&](const Shift& shift) {
    if (!work.carrier.carry(tether.rocks(), shift, work.trial)) stop = Stop::Crush;
    for (const Side side : {Side::Base, Side::End}) {
      const Point at = rope.at(side);
      if (shift.pushed(at) || (shift.swept().meets({at, at}) && tether.rock().inside(at)))
        stop = stopBy(side);
    }
    return stop == Stop::None;
  });
  tether.rocks().sketch(rockOf(step.from().front().id), step.from());
  const bool stretched = work.trial.fineLength() > std::max(tether.fineLimit(), tether.hose().fineLength());
  return stop == Stop::None && stretched ? Stop::Limit : stop;
}

void takeStep(RopeState& rope, Step& step, uint32_t rock, const Body& body) {
  Workspace& work = rope.workspace;
  Rocks& rocks = rope.tether.rocks();
  if (work.tried) rope.tether.swapHose(work.trial);
  const bool carried = !rope.slack.nears(step.swept()) || step.all(rocks.terrain(), [&](const Shift& shift) {
    return work.carrier.carry(rocks, shift, rope.slack);
  });
  if (!carried) rope.slack.layOn(rope.tether.hose());
  rope.put(rock, body, step.to());
}

/// Pushes a disc straight away from the rock, by as much as the step would take the rock toward it.
bool shove(RopeState& rope, Side side, const Step& step) {
  const Point centre = rope.at(side);
  int64_t least = INT64_MAX;
  Vec away;
  Vec coming;
  for (size_t i = 0; i < step.from().size(); ++i) {
    const Edge& edge = step.from()[i];
    const Fraction foot = footOn(edge.a, edge.b, centre);
    const Point nearest = nearestAlong(edge.a, edge.b, foot);
    if (squaredDistance(nearest, centre) >= least) continue;
    least = squaredDistance(nearest, centre);
    away = direction(nearest, centre);
    coming = between(nearest, nearestAlong(step.to()[i].a, step.to()[i].b, foot));
  }
  const int64_t depth = std::clamp(dot(coming, away) / kUnit, int64_t{0}, int64_t{rope.tip(side).radius});
  const Point wanted = clamped(between({}, centre) + over(away * (depth + depth / 16 + 2), 16));
  rope.on(side, [&] { rope.slide(wanted); });
  return rope.at(side) != centre;
}

/// Takes long steps while they succeed, and halves one that fails, until it is a single unit.
class Mover {
 public:
  Mover(std::span<RopeState* const> ropes, const Move& move)
      : ropes_(ropes), move_(move), stages_(ropes.front()->workspace.stages), now_(move.from) {
    const int64_t travel = extent(between(move.from.at, move.to));
    const int64_t turn = std::abs(int64_t{move.turn});
    whole_ = travel + times(7 * move.model->reach(move.from.anchor), {turn, int64_t{1} << 32}) + 1;
    longest_ = std::max(whole_ / (std::max(travel / kMostShift, turn / kMostTurn) + 1), int64_t{1});
  }

  Stopped run() {
    Stopped stopped;
    int64_t stride = longest_;
    bool lastWent = true;
    for (int tries = 0; done_ < whole_; ++tries) {
      if (tries > kMostTries && stopped.why != Stop::None) return stopped;
      const int64_t next = std::min(done_ + stride, whole_);
      const Stopped outcome = attempt(next);
      const bool went = outcome.why == Stop::None;
      if (went) {
        if (lastWent) stride = std::min(2 * stride, longest_);
      } else if (stopped = outcome; next - done_ > 1) {
        stride = (next - done_) / 2;
      } else if (makeRoom(stopped)) {
        stride = longest_;
      } else {
        return stopped;
      }
      lastWent = went;
    }
    return {};
  }

 private:
  [[nodiscard]] Placement placementAt(int64_t part) const {
    return {move_.from.anchor, nearestAlong(move_.from.at, move_.to, {part, whole_}),
            angleOf(move_.from.angle + times(move_.turn, {part, whole_}))};
  }

  Step stepTo(Placement next) {
    const std::span<const Edge> edges = ropes_.front()->tether.rock().edgesOf(move_.rock);
    stages_.front().assign(edges.begin(), edges.end());
    move_.model->place(next, stages_.back());
    const Box bounds = move_.model->bounds;
    const Point middle = shifted(bounds.low, between(bounds.low, bounds.high) / 2);
    const Vec travel = between(now_.anchoredAt(middle).at, next.anchoredAt(middle).at);
    // While it turns, a travel that is small beside the rock needs no shift of its own.
    const bool slight =
        next.angle != now_.angle && 32 * extent(travel) <= extent(between(bounds.low, bounds.high));
    return {stages_, slight ? Vec{} : travel};
  }

  Stopped attempt(int64_t part) {
    const Body body{move_.model, placementAt(part)};
    Step step = stepTo(body.placement);
    for (size_t i = 0; i < ropes_.size(); ++i) {
      if (const Stop stop = tryStep(*ropes_[i], step); stop != Stop::None) return {stop, i};
    }
    for (RopeState* rope : ropes_) takeStep(*rope, step, move_.rock, body);
    now_ = body.placement;
    done_ = part;
    return {};
  }

  bool makeRoom(Stopped stopped) {
    if (stopped.why != Stop::Base && stopped.why != Stop::End) return false;
    const Side side = stopped.why == Stop::Base ? Side::Base : Side::End;
    RopeState& rope = *ropes_[stopped.rope];
    return rope.tip(side).radius > 0 && ++shoves_ <= kMostShoves &&
           shove(rope, side, stepTo(placementAt(std::min(done_ + longest_, whole_))));
  }

  std::span<RopeState* const> ropes_;
  const Move& move_;
  Step::Stages& stages_;
  Placement now_;
  int64_t whole_;  // about as many parts as the fastest vertex moves units
  int64_t longest_;
  int64_t done_ = 0;
  int shoves_ = 0;
};

bool liesOn(RopeState& rope, std::span<const Edge> edges) {
  const Terrain& rock = rope.tether.rock();
  for (const Side side : {Side::Base, Side::End}) {
    if (rock.inside(rope.at(side)) || meetsDisc(rope, side, edges, edges)) return true;
  }
  return nears(boundsOf(edges), rope.tether.hose().points()) && !rock.allows(rope.tether.hose().bends());
}

}  // namespace

Stopped moveRock(std::span<RopeState* const> ropes, const Move& move) {
  for (const Point at : {move.from.at, move.to}) {
    move.model->requireFits({move.from.anchor, at, move.from.angle}, move.turn != 0);
  }
  for (RopeState* rope : ropes) rope->clearTracks();
  if (move.from.at == move.to && move.turn == 0) return {};
  for (RopeState* rope : ropes) rope->lift(move.rock, move.model);
  return Mover(ropes, move).run();
}

std::optional<size_t> addRock(std::span<RopeState* const> ropes, const Body& body) {
  std::vector<Edge> edges;
  body.model->place(body.placement, edges);
  const uint32_t rock = rockOf(edges.front().id);
  for (size_t i = 0; i < ropes.size(); ++i) {
    Rocks& rocks = ropes[i]->tether.rocks();
    rocks.sketch(rock, edges);
    const bool refused = liesOn(*ropes[i], edges);
    rocks.retract();
    if (refused) return i;
  }
  for (RopeState* rope : ropes) {
    rope->put(rock, body, edges);
    // The hose is within the hull of the slack rope, so only a rock that is there too can come between them.
    if (rope->slack.bounds().meets(boundsOf(edges)) &&
        !rope->slack.agreesWith(rope->tether.rock(), rope->tether.hose())) {
      rope->slack.layOn(rope->tether.hose());
    }
  }
  return std::nullopt;
}

}  // namespace clew::rope::detail
