#include <clew/rope/swing.hpp>

#include <algorithm>

#include "core/error.hpp"
#include "fuzz/targets.hpp"
#include "games/rope_lab/rules/sides.hpp"

namespace clew::fuzz {
namespace {

using rope::Point;

/// Bytes as small numbers. A coarse grid makes rocks touch and line up, which is where geometry goes wrong.
class Script {
 public:
  explicit Script(std::string_view bytes) : rest_(bytes), scale_(1 << below(25)) {}

  bool done() const { return rest_.empty(); }
  int below(int bound) {
    if (done()) return 0;
    const auto byte = static_cast<uint8_t>(rest_.front());
    rest_.remove_prefix(1);
    return byte % bound;
  }
  int32_t unit() const { return scale_; }
  int32_t length(int most) { return below(most) * scale_; }
  Point point() {
    const int32_t x = length(64) - 32 * scale_;
    return {x, length(64) - 32 * scale_};
  }
  rope::Polygon polygon() {
    rope::Polygon ring(3 + static_cast<size_t>(below(4)));
    for (Point& corner : ring) corner = point();
    return ring;
  }
  rope::Side side() { return below(2) == 0 ? rope::Side::End : rope::Side::Base; }
  rope::Angle angle() { return rope::degrees(below(240) * 3 / 2); }
  size_t rock() { return static_cast<size_t>(below(12)); }
  int64_t limit() { return int64_t{4} * length(64); }

 private:
  std::string_view rest_;
  int32_t scale_;
};

rope::Rope readRope(Script& script) {
  std::vector<rope::Polygon> rocks(static_cast<size_t>(script.below(8)));
  for (rope::Polygon& rock : rocks) rock = script.polygon();
  const Point base = script.point();
  rope::Options options{
      .link = script.length(8) + script.unit(), .radius = script.length(4), .limit = script.limit()};
  const int more = script.below(16) / 2;
  options.hang = (more & 1) != 0;
  if ((more & 2) != 0) options.baseRadius = script.length(4);
  return rope::Rope::tie(rope::World(rocks), base, (more & 4) != 0 ? script.point() : base, options);
}

void moveEnd(rope::Rope& rope, rope::Swing& swing, Script& script) {
  const int kind = script.below(12);
  const rope::Side side = script.side();
  const Point to = script.point();
  if (kind < 3) rope.slide(side, to);
  if (kind == 3) rope.moveTo(side, to);
  if (kind == 4) rope.drag(side, to);
  if (kind == 5) rope.follow(script.point(), to);
  if (kind == 6) rope.reel(side, script.length(32));
  if (kind == 7) rope.retie(to, script.limit());
  if (kind == 8) rope.setLimit(script.limit());
  if (kind == 9) rope::Swing::climb(rope, to.x);
  if (kind == 10) swing.push(to);
  if (kind >= 10) swing.step(rope);
}

rope::Rock readRock(Script& script) {
  const int kind = script.below(4);
  if (kind == 0) return rope::room(script.polygon(), script.unit());
  rope::Rock rock{kind == 1 ? rope::circle({}, script.length(16), 3 + script.below(40)) : script.polygon()};
  if (kind == 2) rock.holes.push_back(script.polygon());
  rock.pose = {script.point(), script.angle()};
  return rock;
}

void changeRock(rope::Rope& rope, Script& script) {
  const int kind = script.below(8);
  const size_t rock = script.rock();
  const Point point = script.point();
  if (kind < 3) rope.moveRock(rock, point);
  if (kind == 3) rope.turnRock(rock, point, script.angle());
  if (kind == 4) rope::Bundle{&rope}.placeRock(rock, {point, script.angle()});
  if (kind == 5) rope.addRock(readRock(script));
  if (kind == 6) rope.removeRock(rock);
  if (kind == 7) rope.pack();
}

void call(rope::Rope& rope, rope::Swing& swing, Script& script) {
  const int kind = script.below(16);
  if (kind < 7) return moveEnd(rope, swing, script);
  if (kind < 12) return changeRock(rope, script);
  if (kind < 15) return rope.relax(script.point());
  rope.straighten();
}

void check(const rope::Rope& rope) {
  const rope_lab::Sides sides(rope.world());
  for (const auto line : {rope.slack(), rope.taut()}) {
    require(line.front() == rope.base() && line.back() == rope.end(), "the rope has come loose");
    for (size_t i = 1; i < line.size(); ++i)
      require(rope.world().clear(line[i - 1], line[i]), "the rope is in rock");
  }
  require(sides.word(rope.slack()) == sides.word(rope.taut()),
          "the two lines pass a rock on different sides");
  require(rope.options().limit == 0 || rope.length() <= rope.options().limit, "the rope is past its limit");
  require(rope.pulls().size() == rope.wraps().size() + 2, "a corner takes no pull");
  const std::vector<uint8_t> saved = rope.save();
  require(rope::Rope::load(saved).save() == saved, "the rope was changed by saving it");
}

void reelHome(rope::Rope& rope, rope::Side side) {
  require(rope.reel(side, rope.wayHome(side) + 1), "the reel did not arrive");
  const int32_t radius = side == rope::Side::End ? rope.options().radius : rope.options().baseRadius;
  require(radius != 0 || rope.length() == 0, "the reel stopped short");
  check(rope);
}

}  // namespace

void useRope(std::string_view bytes) {
  Script script(bytes);
  std::optional<rope::Rope> rope;
  try {
    rope = readRope(script);
  } catch (const rope::Error& error) {
    throw core::Error("{0}", error.what());
  }
  rope::Swing swing{.gravity = {0, script.unit() * 32}, .stepsPerSecond = 2};
  for (std::vector<uint8_t> before = rope->save(); !script.done(); before = rope->save()) {
    try {
      call(*rope, swing, script);
    } catch (const rope::Error&) {
      require(rope->save() == before, "a refused call changed the rope");
    }
    check(*rope);
  }
  reelHome(*rope, rope::Side::End);
}

void useSavedRope(std::string_view bytes) {
  // A fuzzer cannot guess a checksum, so it is given the right one.
  std::vector<uint8_t> saved(bytes.begin(), bytes.end() - std::min<ptrdiff_t>(std::ssize(bytes), 4));
  uint32_t checksum = 2'166'136'261U;
  for (const uint8_t byte : saved) checksum = (checksum ^ byte) * 16'777'619U;
  for (int shift = 0; shift < 32; shift += 8) saved.push_back(static_cast<uint8_t>(checksum >> shift));
  std::optional<rope::Rope> rope;
  try {
    rope = rope::Rope::load(saved);
  } catch (const rope::Error& error) {
    throw core::Error("{0}", error.what());
  }
  rope->relax({0, 9});
  check(*rope);
  reelHome(*rope, rope::Side::Base);
  reelHome(*rope, rope::Side::End);
}

}  // namespace clew::fuzz
