#include "motion/carrier.hpp"

namespace clew::rope::detail {
namespace {

int headingOf(const Shift& shift, Point a, Point b) { return sign(shift.across(b) - shift.across(a)); }

/// The next bend at which the path turns back across the shift, or else `last`.
size_t nextTurnBack(const Shift& shift, std::span<const TautPath::Node> bends, size_t first, size_t last) {
  int heading = 0;
  for (size_t i = first; i < last; ++i) {
    const int next = headingOf(shift, bends[i].at, bends[i + 1].at);
    if (next * heading < 0) return i;
    if (next != 0) heading = next;
  }
  return last;
}

}  // namespace

bool Carrier::carry(Rocks& rocks, const Shift& shift, TautPath& hose) {
  const std::span<const TautPath::Node> bends = hose.bends();
  runs_.clear();
  for (size_t i = 0; i + 1 < bends.size(); ++i) addToRuns(shift, hose.points(), i);
  line_.clear();
  bool whole = true;
  for (Run& run : runs_) whole = whole && replan(rocks.terrain(), shift, bends, run);
  rocks.sketch(shift.rock(), shift.to());
  const auto lineOf = [&](const Run& run) { return std::span(line_).subspan(run.start, run.count); };
  for (const Run& run : runs_)
    whole = whole && (!(run.changed || run.touched) || rocks.terrain().allows(lineOf(run)));
  const auto first = std::find_if(runs_.begin(), runs_.end(), [](const Run& run) { return run.changed; });
  if (!whole || first == runs_.end()) return whole;

  old_.clear();
  size_t next = first->first;
  for (auto run = first; run != runs_.end(); next = run++->last + 1) {
    for (; next < run->first; ++next) old_.push_back(bends[next]);
    old_.insert(old_.end(), lineOf(*run).begin(), lineOf(*run).end());
  }
  for (; next < bends.size(); ++next) old_.push_back(bends[next]);
  hose.lay(rocks.terrain(), first->first + 1, old_);
  return true;
}

void Carrier::addToRuns(const Shift& shift, std::span<const Point> points, size_t link) {
  if (!shift.nears(points[link], points[link + 1])) return;
  if (runs_.empty() || runs_.back().last < link) runs_.push_back({link, link});
  runs_.back().last = link + 1;
  runs_.back().touched = runs_.back().touched || shift.touches(points[link], points[link + 1]);
}

// Where the path turns back, it turns round the furthest corner of whatever lies between its two strands.
// That stays the same corner, so the stretches between such bends can be solved apart.
bool Carrier::replan(const Terrain& before, const Shift& shift, std::span<const TautPath::Node> bends,
                     Run& run) {
  run.start = line_.size();
  line_.push_back(bends[run.first]);
  for (size_t first = run.first, last = 0; first < run.last; first = last) {
    last = nextTurnBack(shift, bends, first, run.last);
    old_.assign(&bends[first], &bends[last] + 1);
    const Bend to{shift.moved(bends[last].corner).value_or(bends[last].at), bends[last].corner};
    const Outcome outcome = restretch(before, shift, old_, line_.back().at, to.at);
    if (outcome == Outcome::Crushed) return false;
    run.changed = run.changed || outcome == Outcome::Changed;
    line_.push_back(to);
  }
  run.count = line_.size() - run.start;
  return true;
}

/// Adds the bends between `from` and `to`, which are the new ends of `old`, to line_.
Carrier::Outcome Carrier::restretch(const Terrain& before, const Shift& shift, std::span<const Bend> old,
                                    Point from, Point to) {
  const std::span<const Bend> inner = old.subspan(1, old.size() - 2);
  bool changed = from != old.front().at || to != old.back().at ||
                 std::any_of(inner.begin(), inner.end(), [&](Bend bend) { return shift.moved(bend.corner); });
  pegs_.clear();
  for (size_t i = 1; i < old.size(); ++i) {
    const Point a = old[i - 1].at;
    const Point b = old[i].at;
    shift.anyEdge(boxOf(a, b), [&](size_t edge) {
      changed = addPegs(shift, shift.from()[edge], a, b) || changed;
      return false;
    });
  }
  if (!changed) {
    line_.insert(line_.end(), inner.begin(), inner.end());
    return Outcome::Same;
  }

  for (size_t i = 1; i < old.size(); ++i) {
    const Point a = old[i - 1].at;
    const Point b = old[i].at;
    before.anyCorner(Strip{a, b, 2 * extent(shift.way())}, [&](const Edge& corner) {
      if (rockOf(corner.id) != shift.rock()) addPegs(shift, corner, a, b);
      return false;
    });
  }
  sortPegs(pegs_);
  const size_t start = line_.size();
  threadPegs(pegs_, from, to, line_);
  const bool whole = keepsSides(shift, from, std::span(line_).subspan(start), to) && !scissored(shift);
  return whole ? Outcome::Changed : Outcome::Crushed;
}

/// Whether the rock at every peg is still on its side of the new line. A line that has been pressed right
/// through a thin rock may lie along its far side, and so enter none.
bool Carrier::keepsSides(const Shift& shift, Point from, std::span<const Bend> bends, Point to) const {
  const int heading = headingOf(shift, from, to);
  auto peg = pegs_.begin();
  for (size_t i = 0; i <= bends.size(); ++i) {
    const Point next = i < bends.size() ? bends[i].at : to;
    const std::pair last{heading * shift.across(next), -1};
    for (; peg != pegs_.end() && std::pair{peg->station, peg->lean} <= last; ++peg) {
      if (sideOf(*peg->corner, peg->byNext, from, next) != peg->side) return false;
    }
    from = next;
  }
  return true;
}

/// Makes the corner a peg on each side where its rock reaches over or under the segment. Returns whether the
/// shift takes it across the segment.
bool Carrier::addPegs(const Shift& shift, const Edge& corner, Point a, Point b) {
  // The rope goes hardly further than the rock does, so only the corners within twice that can matter.
  if (std::abs(cross(a, b, corner.a)) > std::abs(cross(between(a, b), shift.way() * 2))) return false;
  const int heading = headingOf(shift, a, b);
  const int64_t station = heading * shift.across(corner.a);
  const int64_t first = heading * shift.across(a);
  const int64_t last = heading * shift.across(b);
  if (station < first || station > last) return false;
  bool crosses = false;
  for (const int lean : {-1, 1}) {
    const bool byNext = heading * headingOf(shift, corner.a, corner.b) == lean;
    if (station == (lean < 0 ? first : last)) continue;
    if (!byNext && heading * headingOf(shift, corner.a, corner.before) != lean) continue;
    const Edge& now = rockOf(corner.id) == shift.rock() ? shift.to()[vertexOf(corner.id)] : corner;
    pegs_.push_back({{now.a, now.id}, station, lean, sideOf(corner, byNext, a, b), &now, byNext, corner.a});
    crosses = crosses || pegs_.back().trespass(a, b) > 0;
  }
  return crosses;
}

/// Whether a moving corner has met or passed a still one, exactly in line, with the rope between them.
bool Carrier::scissored(const Shift& shift) const {
  for (auto level = pegs_.begin(); level != pegs_.end();) {
    const auto end =
        std::find_if(level, pegs_.end(), [&](const Peg& peg) { return peg.station != level->station; });
    for (auto moving = level; moving != end; ++moving) {
      const auto meets = [&](const Peg& still) {
        return still.side != moving->side && rockOf(still.bend.corner) != shift.rock() &&
               onSegment(still.was, moving->was, moving->bend.at);
      };
      if (moving->was != moving->bend.at && std::any_of(level, end, meets)) return true;
    }
    level = end;
  }
  return false;
}

// The slack rope is not tight, so it gives way one link at a time: a node that the rock runs into goes with
// it. Where that would put it in other rock, more and more of it is pulled tight first.
bool Carrier::carry(Rocks& rocks, const Shift& shift, Slack& slack) {
  for (size_t margin = 1; margin <= 256; margin *= 2) {
    const Run* failed = tryRuns(rocks, shift, slack);
    if (failed == nullptr) return true;
    rocks.sketch(shift.rock(), shift.from());
    slack.tighten(rocks.terrain(), failed->first - std::min(margin - 1, failed->first),
                  std::min(failed->last + margin - 1, slack.nodes().size() - 1));
    slack.freeEnds();
  }
  rocks.sketch(shift.rock(), shift.to());
  return false;
}

/// Changes the slack rope only if every run can give way. Otherwise it returns one that cannot.
const Carrier::Run* Carrier::tryRuns(Rocks& rocks, const Shift& shift, Slack& slack) {
  runs_.clear();
  slack.forLinksNear(shift.swept(), [&](size_t link) { addToRuns(shift, slack.points(), link); });
  nodes_.clear();
  for (Run& run : runs_) {
    if (!replan(rocks.terrain(), shift, slack.nodes(), run)) return &run;
  }
  rocks.sketch(shift.rock(), shift.to());
  const auto lineOf = [&](const Run& run) { return std::span(nodes_).subspan(run.start, run.count); };
  for (const Run& run : runs_) {
    if ((run.changed || run.touched) && !rocks.terrain().allows(lineOf(run))) return &run;
  }
  // The last goes first, so that the others keep their places.
  std::for_each(runs_.rbegin(), runs_.rend(), [&](const Run& run) {
    if (run.changed) slack.splice(run.first, run.last, lineOf(run));
  });
  slack.freeEnds();
  return nullptr;
}

bool Carrier::replan(const Terrain& before, const Shift& shift, std::span<const Slack::Node> nodes,
                     Run& run) {
  const auto add = [&](const Slack::Node& node) {
    if (nodes_.back().at != node.at) nodes_.push_back(node);
  };
  run.start = nodes_.size();
  nodes_.push_back(nodes[run.first]);
  for (size_t i = run.first + 1; i <= run.last; ++i) {
    Slack::Node node = nodes[i];
    if (const std::optional<Point> corner = shift.moved(node.corner)) {
      node = {*corner, node.corner};
    } else if (const std::optional<Point> pushed = shift.pushed(node.at)) {
      node = {.at = *pushed, .bead = node.bead};
    }
    const std::array<Bend, 2> link{{{nodes[i - 1].at}, {nodes[i].at}}};
    line_.clear();
    const Outcome outcome = restretch(before, shift, link, nodes_.back().at, node.at);
    if (outcome == Outcome::Crushed || !inRange(node.at)) return false;
    run.changed = run.changed || outcome == Outcome::Changed;
    for (const Bend& bend : line_) add({bend.at, bend.corner});
    add(node);
  }
  run.count = nodes_.size() - run.start;
  return true;
}

}  // namespace clew::rope::detail
