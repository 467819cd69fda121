#include "support/motion_referee.hpp"

#include <algorithm>
#include <cmath>

namespace clew::rope_lab {
namespace {

using rope::Point;
using rope::Polygon;
using rope::Side;

int64_t area(Point a, Point b, Point c) {
  return (int64_t{b.x} - a.x) * (int64_t{c.y} - a.y) - (int64_t{b.y} - a.y) * (int64_t{c.x} - a.x);
}
int sideOf(Point a, Point b, Point c) { return area(a, b, c) > 0 ? 1 : area(a, b, c) < 0 ? -1 : 0; }
bool cut(Point a, Point b, Point c, Point d) {
  return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}
Point around(const Polygon& ring, size_t i, int by) {
  return ring[(i + ring.size() + static_cast<size_t>(by)) % ring.size()];
}

double distance(double x, double y, const Polygon& ring) {
  double least = HUGE_VAL;
  for (size_t i = 0; i < ring.size(); ++i) {
    const double dx = static_cast<double>(around(ring, i, 1).x) - ring[i].x;
    const double dy = static_cast<double>(around(ring, i, 1).y) - ring[i].y;
    const double along =
        std::clamp(((x - ring[i].x) * dx + (y - ring[i].y) * dy) / (dx * dx + dy * dy), 0.0, 1.0);
    least =
        std::min(least, std::pow(ring[i].x + along * dx - x, 2) + std::pow(ring[i].y + along * dy - y, 2));
  }
  return std::sqrt(least);
}

bool within(double x, double y, const Polygon& ring) {
  bool odd = false;
  for (size_t i = 0; i < ring.size(); ++i) {
    const Point a = ring[i];
    const Point b = around(ring, i, 1);
    if ((a.y > y) != (b.y > y) &&
        x < a.x + (y - a.y) * (static_cast<double>(b.x) - a.x) / (static_cast<double>(b.y) - a.y))
      odd = !odd;
  }
  return odd;
}

bool touch(const Polygon& one, const Polygon& other, double gap) {
  for (size_t i = 0; i < one.size(); ++i) {
    if (distance(one[i].x, one[i].y, other) <= gap || within(one[i].x, one[i].y, other)) return true;
    for (size_t k = 0; k < other.size(); ++k) {
      if (cut(one[i], around(one, i, 1), other[k], around(other, k, 1))) return true;
    }
  }
  return false;
}

void add(std::vector<int>& word, int letter) {
  if (!word.empty() && word.back() == -letter) {
    word.pop_back();
  } else {
    word.push_back(letter);
  }
}

int letterOf(size_t rock, bool rightward) { return static_cast<int>(rock + 1) * (rightward ? 1 : -1); }

void requireOutside(std::span<const Point> line, const Polygon& ring) {
  const auto [left, right] =
      std::minmax_element(ring.begin(), ring.end(), [](Point a, Point b) { return a.x < b.x; });
  for (size_t i = 1; i < line.size(); ++i) {
    const Point a = line[i - 1];
    const Point b = line[i];
    if (std::max(a.x, b.x) <= left->x || std::min(a.x, b.x) >= right->x) continue;
    for (size_t k = 0; k < ring.size(); ++k) {
      if (cut(a, b, ring[k], around(ring, k, 1))) throw Fault{"entry into rock"};
    }
    // A link may also run from vertex to vertex.
    const double x = (static_cast<double>(a.x) + b.x) / 2;
    const double y = (static_cast<double>(a.y) + b.y) / 2;
    if (within(x, y, ring) && distance(x, y, ring) > 1e-6) throw Fault{"entry into rock"};
  }
}

/// A path is the shortest of its kind when every bend has a corner of rock inside it.
void requireTight(const rope::Rope& rope) {
  const std::span<const Point> taut = rope.taut();
  size_t i = 0;
  for (const rope::Wrap& wrap : rope.wraps()) {
    ++i;
    const Polygon& ring = rope.world().rocks()[wrap.rock];
    const auto k = static_cast<size_t>(std::find(ring.begin(), ring.end(), taut[i]) - ring.begin());
    const int bend = sideOf(taut[i - 1], taut[i], taut[i + 1]);
    if (k == ring.size() || bend == 0) throw Fault{"a loose bend"};
    for (const Point next : {around(ring, k, -1), around(ring, k, 1)}) {
      if (sideOf(taut[i - 1], taut[i], next) == -bend || sideOf(taut[i], taut[i + 1], next) == -bend) {
        throw Fault{"a loose bend"};
      }
    }
  }
}

}  // namespace

MotionReferee::MotionReferee(const rope::Rope& rope) : base_(rope.base()), end_(rope.end()) {
  for (size_t rock = 0; rock < rope.world().size(); ++rock) noteAdded(rope, rock);
  word_ = wordOf(std::array{base_, end_});
}

/// The middle of a vertex and its two neighbours, a hair aside so that it is never level with anything.
MotionReferee::Place MotionReferee::markOf(const Polygon& ring, size_t vertex, size_t rock) {
  Place mark{1e-4 * std::sqrt(static_cast<double>(rock) + 1.5),
             1e-4 * std::cbrt(static_cast<double>(rock) + 1.5)};
  for (const int by : {-1, 0, 1}) {
    mark.x += around(ring, vertex, by).x / 3.0;
    mark.y += around(ring, vertex, by).y / 3.0;
  }
  return mark;
}

// The new ray's crossings can only be read from the rope, so the word before it is checked first.
void MotionReferee::noteAdded(const rope::Rope& rope, size_t rock) {
  if (wordOf(rope.taut()) != word_) throw Fault{"hop"};
  const Polygon ring = rope.world().rings(rock).front();
  marks_.resize(rock + 1);
  double deepest = 0;
  for (size_t vertex = 0; vertex < ring.size(); ++vertex) {
    const Place mark = markOf(ring, vertex, rock);
    if (!within(mark.x, mark.y, ring) || distance(mark.x, mark.y, ring) <= deepest) continue;
    deepest = distance(mark.x, mark.y, ring);
    marks_[rock] = {true, vertex, mark};
  }
  word_ = wordOf(rope.taut());
}

void MotionReferee::noteRemoved(size_t rock) {
  marks_[rock].present = false;
  Word rest;
  for (const int letter : word_) {
    if (std::abs(letter) != letterOf(rock, true)) add(rest, letter);
  }
  word_ = rest;
}

MotionReferee::Word MotionReferee::wordOf(std::span<const Point> line) const {
  Word word;
  std::vector<std::pair<double, int>> crossings;
  for (size_t i = 1; i < line.size(); ++i) {
    const Point a = line[i - 1];
    const Point b = line[i];
    crossings.clear();
    for (size_t rock = 0; rock < marks_.size(); ++rock) {
      const Place mark = marks_[rock].at;
      if (!marks_[rock].present || (a.x < mark.x) == (b.x < mark.x)) continue;
      const double along = (mark.x - a.x) / (static_cast<double>(b.x) - a.x);
      if (a.y + along * (static_cast<double>(b.y) - a.y) > mark.y)
        crossings.emplace_back(along, letterOf(rock, a.x < b.x));
    }
    std::sort(crossings.begin(), crossings.end());
    for (const auto& crossing : crossings) add(word, crossing.second);
  }
  return word;
}

void MotionReferee::followEnds(const rope::Rope& rope) {
  std::vector<Point> back(rope.track(Side::Base).rbegin(), rope.track(Side::Base).rend());
  back.push_back(base_);
  std::vector<Point> on{end_};
  on.insert(on.end(), rope.track().begin(), rope.track().end());
  Word word = wordOf(back);
  for (const int letter : word_) add(word, letter);
  for (const int letter : wordOf(on)) add(word, letter);
  word_ = word;
  base_ = back.front();
  end_ = on.back();
}

/// The lower mark's ray sweeps over the upper mark, and so over every strand that crosses the upper ray.
void MotionReferee::pass(size_t rock, size_t other, bool rightward, bool below) {
  const int upper = letterOf(below ? other : rock, true);
  const int lower = letterOf(below ? rock : other, rightward == below);
  Word word;
  for (const int letter : word_) {
    if (std::abs(letter) == upper) add(word, -lower);
    add(word, letter);
    if (std::abs(letter) == upper) add(word, lower);
  }
  word_ = word;
}

void MotionReferee::followRock(const rope::Rope& rope, size_t rock) {
  followEnds(rope);
  const Place from = marks_[rock].at;
  const Place to = markOf(rope.world().rings(rock).front(), marks_[rock].vertex, rock);
  const bool rightward = from.x < to.x;
  const size_t ends = marks_.size();
  const auto placeOf = [&](size_t i) {
    const Point end = i == ends ? base_ : end_;
    return i < ends ? marks_[i].at : Place{static_cast<double>(end.x), static_cast<double>(end.y)};
  };
  std::vector<std::pair<double, size_t>> passed;
  for (size_t i = 0; i < ends + 2; ++i) {
    const double x = placeOf(i).x;
    if (i != rock && (i >= ends || marks_[i].present) && (from.x < x) != (to.x < x)) {
      passed.emplace_back((x - from.x) / (to.x - from.x), i);
    }
  }
  std::sort(passed.begin(), passed.end());
  for (const auto& [along, i] : passed) {
    const bool below = from.y + along * (to.y - from.y) < placeOf(i).y;
    if (i < ends) pass(rock, i, rightward, below);
    if (i == ends + 1 && below) add(word_, letterOf(rock, !rightward));
    if (i == ends && below) {
      std::reverse(word_.begin(), word_.end());
      add(word_, letterOf(rock, rightward));
      std::reverse(word_.begin(), word_.end());
    }
  }
  marks_[rock].at = to;
}

void MotionReferee::judge(const rope::Rope& rope) const {
  for (const std::span<const Point> line : {rope.taut(), rope.slack()}) {
    if (line.front() != base_ || line.back() != end_) throw Fault{"an end has come loose"};
    for (const Polygon& ring : rope.world().rocks()) {
      if (!ring.empty()) requireOutside(line, ring);
    }
    if (wordOf(line) != word_)
      throw Fault{line.data() == rope.taut().data() ? "hop" : "hop of the slack rope"};
  }
  requireTight(rope);
  judgeEnds(rope);
}

void MotionReferee::judgeEnds(const rope::Rope& rope) {
  double length = 0;
  const std::span<const Point> taut = rope.taut();
  for (size_t i = 1; i < taut.size(); ++i) {
    length += std::hypot(static_cast<double>(taut[i].x) - taut[i - 1].x,
                         static_cast<double>(taut[i].y) - taut[i - 1].y);
  }
  const auto limit = static_cast<double>(rope.options().limit);
  if (limit != 0 && length > limit + 1e-3) throw Fault{"past the limit"};
  if (std::abs(static_cast<double>(rope.length()) - length - 1) > 1.001) throw Fault{"a wrong length"};
  for (const Polygon& ring : rope.world().rocks()) {
    if (distance(rope.end().x, rope.end().y, ring) < rope.options().radius - 1e-6 ||
        distance(rope.base().x, rope.base().y, ring) < rope.options().baseRadius - 1e-6) {
      throw Fault{"a disc in rock"};
    }
  }
}

void MotionReferee::judgeStop(const rope::Rope& rope, size_t rock, rope::Stop stop) {
  constexpr double kNear = 5;
  const std::span<const Polygon> rocks = rope.world().rocks();
  const auto nearEnd = [&](Point end, int32_t radius) {
    return distance(end.x, end.y, rocks[rock]) <= 1.1 * radius + kNear;
  };
  bool right = true;
  if (stop == rope::Stop::Base) right = nearEnd(rope.base(), rope.options().baseRadius);
  if (stop == rope::Stop::End) right = nearEnd(rope.end(), rope.options().radius);
  if (stop == rope::Stop::Limit) right = rope.options().limit - rope.length() <= 4 * std::ssize(rope.taut());
  if (stop == rope::Stop::Crush) {
    right = std::any_of(rocks.begin(), rocks.end(), [&](const Polygon& other) {
      return &other != &rocks[rock] && !other.empty() &&
             (touch(other, rocks[rock], kNear) || touch(rocks[rock], other, kNear));
    });
  }
  if (!right) throw Fault{"a stop for no reason"};
}

void MotionReferee::judgeBlocked(const rope::Rope& rope, Side side) {
  const double radius = 1.1 * (side == Side::End ? rope.options().radius : rope.options().baseRadius) + 3;
  const Point at = side == Side::End ? rope.end() : rope.base();
  const Point goal = side == Side::End ? rope.base() : rope.end();
  const std::span<const Polygon> rocks = rope.world().rocks();
  if (rope.wayHome(side) > 0 && static_cast<double>(rope.options().limit - rope.length()) < radius) return;
  for (const Polygon& ring : rocks) {
    if (distance(goal.x, goal.y, ring) < radius && distance(at.x, at.y, ring) < radius) return;
  }
  // A gap is between a vertex and an edge, of two rocks or of one, and the disc has come up against it.
  for (const Polygon& ring : rocks) {
    for (size_t i = 0; i < ring.size(); ++i) {
      const Polygon edge{ring[i], around(ring, i, 1)};
      const auto across = [&](const Polygon& other) {
        return std::any_of(other.begin(), other.end(), [&](Point p) {
          return p != edge[0] && p != edge[1] && distance(p.x, p.y, edge) < 2 * radius;
        });
      };
      if (std::any_of(rocks.begin(), rocks.end(), across) && distance(at.x, at.y, edge) < 3 * radius) return;
    }
  }
  throw Fault{"stalled reel"};
}

}  // namespace clew::rope_lab
