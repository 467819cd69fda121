#include <clew/rope.h>
#include <clew/rope/swing.hpp>

#include <algorithm>
#include <array>
#include <cstdio>

struct ClewRope {
  clew::rope::Rope rope;
  // What was last returned.
  std::vector<uint8_t> bytes = {};
  std::vector<ClewPull> pulls = {};
};

namespace clew::rope {
namespace {

static_assert(sizeof(ClewPoint) == sizeof(Point) && CLEW_UNIT == kUnit);
static_assert(CLEW_STOP_END == static_cast<int>(Stop::End));

// An array, since the cause may be that there is no memory.
thread_local std::array<char, 256> lastError{};

template <class Work>
bool guarded(Work work) noexcept {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    std::snprintf(lastError.data(), lastError.size(), "%s", error.what());
    return false;
  }
}

template <class Make>
auto* made(Make make) noexcept {
  decltype(make()) pointer = nullptr;
  guarded([&] { pointer = make(); });
  return pointer;
}

template <class Value>
void give(Value* out, Value value) {
  if (out != nullptr) *out = value;
}

template <class Thing>
Thing& given(Thing* pointer, const char* name) {
  if (pointer == nullptr) throw Error(std::string("the ") + name + " is NULL");
  return *pointer;
}

template <class Item>
std::span<const Item> listOf(const Item* items, size_t count) {
  return {count == 0 ? items : &given(items, "list"), count};
}

// A ClewWorld is never defined: it is a World under another name, so that a rope's own can be handed out.
World& worldOf(ClewWorld* world) { return given(reinterpret_cast<World*>(world), "world"); }
const World& worldOf(const ClewWorld* world) { return given(reinterpret_cast<const World*>(world), "world"); }
Rope& ropeOf(ClewRope* rope) { return given(rope, "rope").rope; }

Point fromC(ClewPoint p) { return {p.x, p.y}; }
Pose fromC(ClewPose pose) { return {fromC(pose.at), pose.angle}; }
ClewPoint toC(Point p) { return {p.x, p.y}; }
ClewLine toC(std::span<const Point> line) {
  return {reinterpret_cast<const ClewPoint*>(line.data()), line.size()};
}

ClewOptions toC(const Options& set) {
  return {set.limit, set.link, set.radius, set.baseRadius, set.settle, set.hang};
}
Options fromC(const ClewOptions& set) {
  return {set.link, set.radius, set.limit, set.settle, set.baseRadius, set.hang};
}

Swing fromC(const ClewSwing& swing) {
  return {fromC(swing.gravity), swing.stepsPerSecond, swing.speedX, swing.speedY, fromC(swing.offset)};
}
ClewSwing toC(const Swing& swing) {
  return {toC(swing.gravity), toC(swing.offset), swing.speedX, swing.speedY, swing.stepsPerSecond};
}

Polygon fromC(ClewLine line) {
  Polygon ring;
  for (const ClewPoint p : listOf(line.points, line.count)) ring.push_back(fromC(p));
  return ring;
}

std::vector<Polygon> polygonsOf(const ClewLine* lines, size_t count) {
  std::vector<Polygon> rings;
  for (const ClewLine line : listOf(lines, count)) rings.push_back(fromC(line));
  return rings;
}

Rock rockOf(const ClewRock* pointer) {
  const ClewRock& rock = given(pointer, "rock");
  return {fromC(rock.outline), polygonsOf(rock.holes, rock.holeCount), fromC(rock.pose)};
}

Side sideOf(ClewSide side) {
  if (side != CLEW_BASE && side != CLEW_END) throw Error("the side must be CLEW_BASE or CLEW_END");
  return side == CLEW_BASE ? Side::Base : Side::End;
}

size_t indexOf(int32_t rock) {
  if (rock < 0) throw Error("polygon " + std::to_string(rock) + " does not exist");
  return static_cast<size_t>(rock);
}

int32_t toC(std::optional<size_t> rock) { return rock ? static_cast<int32_t>(*rock) : CLEW_NO_ROCK; }

Bundle bundleOf(ClewRope* const* ropes, size_t count) {
  std::vector<Rope*> all;
  for (ClewRope* rope : listOf(ropes, count)) all.push_back(&ropeOf(rope));
  return Bundle(all);
}

template <class Move>
bool moved(ClewRope* const* ropes, size_t count, ClewStop* outStop, size_t* outStopper, Move move) {
  return guarded([&] {
    Bundle bundle = bundleOf(ropes, count);
    give(outStop, static_cast<ClewStop>(move(bundle)));
    give(outStopper, bundle.stopper());
  });
}

}  // namespace
}  // namespace clew::rope

using namespace clew::rope;

const char* clew_error(void) { return lastError.data(); }

bool clew_angle(double radians, ClewAngle* outAngle) {
  return guarded([&] { give(outAngle, Scale::toAngle(radians)); });
}

size_t clew_circle(ClewPoint centre, int32_t radius, int32_t sides, ClewPoint* points) {
  size_t count = 0;
  guarded([&] {
    for (const Point p : circle(fromC(centre), radius, sides)) (&given(points, "list"))[count++] = toC(p);
  });
  return count;
}

ClewWorld* clew_world_create(const ClewLine* polygons, size_t count, const ClewTiles* tiles) {
  return made([&] {
    std::vector<Polygon> rocks = polygonsOf(polygons, count);
    if (tiles != nullptr) {
      const auto solid = [&](int column, int row) {
        return (&given(tiles->solid, "list of tiles"))[row * tiles->columns + column] != 0;
      };
      const auto boxes =
          clew::rope::tiles({tiles->columns, tiles->rows, tiles->size, fromC(tiles->origin)}, solid);
      rocks.insert(rocks.end(), boxes.begin(), boxes.end());
    }
    return reinterpret_cast<ClewWorld*>(new World(std::move(rocks)));
  });
}

void clew_world_destroy(ClewWorld* world) { delete reinterpret_cast<World*>(world); }

bool clew_world_add(ClewWorld* world, const ClewRock* rock, int32_t* outRock) {
  return guarded([&] { give(outRock, toC(std::optional(worldOf(world).add(rockOf(rock))))); });
}

bool clew_world_inside(const ClewWorld* world, ClewPoint point, bool* outInside) {
  return guarded([&] { give(outInside, worldOf(world).inside(fromC(point))); });
}

bool clew_world_cast(const ClewWorld* world, ClewPoint from, ClewPoint to, bool* outHit, ClewPoint* outStop) {
  return guarded([&] {
    const std::optional<Point> stop = worldOf(world).cast(fromC(from), fromC(to));
    give(outHit, stop.has_value());
    give(outStop, stop ? toC(*stop) : to);
  });
}

int32_t clew_world_size(const ClewWorld* world) {
  return static_cast<int32_t>(reinterpret_cast<const World*>(world)->size());
}

bool clew_world_ring(const ClewWorld* world, int32_t rock, size_t ring, ClewPoint* points, size_t room,
                     size_t* outCount) {
  return guarded([&] {
    const std::vector<Polygon> rings = worldOf(world).rings(indexOf(rock));
    const size_t count = ring < rings.size() ? rings[ring].size() : 0;
    for (size_t i = 0; i < std::min(count, room); ++i) (&given(points, "list"))[i] = toC(rings[ring][i]);
    give(outCount, count);
  });
}

bool clew_world_pose(const ClewWorld* world, int32_t rock, ClewPose* outPose) {
  return guarded([&] {
    const Pose pose = worldOf(world).pose(indexOf(rock));
    give(outPose, {toC(pose.at), pose.angle});
  });
}

ClewOptions clew_default_options(void) { return toC(Options{}); }

ClewRope* clew_rope_create(const ClewWorld* world, ClewPoint base, ClewPoint end,
                           const ClewOptions* options) {
  return made([&] {
    return new ClewRope{
        Rope::tie(worldOf(world), fromC(base), fromC(end), options != nullptr ? fromC(*options) : Options{})};
  });
}

ClewRope* clew_rope_copy(const ClewRope* rope) {
  return made([&] { return new ClewRope{given(rope, "rope").rope}; });
}

ClewRope* clew_rope_load(const uint8_t* bytes, size_t size) {
  return made([&] { return new ClewRope{Rope::load(listOf(bytes, size))}; });
}

const uint8_t* clew_rope_save(ClewRope* rope, size_t* outSize) {
  return made([&] {
    given(rope, "rope").bytes = ropeOf(rope).save();
    give(outSize, rope->bytes.size());
    return rope->bytes.data();
  });
}

void clew_rope_destroy(ClewRope* rope) { delete rope; }

bool clew_rope_move_to(ClewRope* rope, ClewSide side, ClewPoint to) {
  return guarded([&] { ropeOf(rope).moveTo(sideOf(side), fromC(to)); });
}

bool clew_rope_slide(ClewRope* rope, ClewSide side, ClewPoint wanted) {
  return guarded([&] { ropeOf(rope).slide(sideOf(side), fromC(wanted)); });
}

bool clew_rope_drag(ClewRope* rope, ClewSide side, ClewPoint wanted) {
  return guarded([&] { ropeOf(rope).drag(sideOf(side), fromC(wanted)); });
}

bool clew_rope_follow(ClewRope* rope, ClewPoint base, ClewPoint end) {
  return guarded([&] { ropeOf(rope).follow(fromC(base), fromC(end)); });
}

bool clew_rope_reel(ClewRope* rope, ClewSide side, int64_t distance, bool* outHome) {
  return guarded([&] { give(outHome, ropeOf(rope).reel(sideOf(side), distance)); });
}

bool clew_rope_retie(ClewRope* rope, ClewPoint base, int64_t limit) {
  return guarded([&] { ropeOf(rope).retie(fromC(base), limit); });
}

bool clew_rope_set_limit(ClewRope* rope, int64_t limit) {
  return guarded([&] { ropeOf(rope).setLimit(limit); });
}

bool clew_rope_relax(ClewRope* rope, ClewPoint drift) {
  return guarded([&] { ropeOf(rope).relax(fromC(drift)); });
}

bool clew_rope_relax_in(ClewRope* rope, ClewPoint (*drift)(ClewPoint, void*), void* context) {
  return guarded([&] {
    auto& sample = given(drift, "drift");
    ropeOf(rope).relax([&](Point at) { return fromC(sample(toC(at), context)); });
  });
}

bool clew_rope_straighten(ClewRope* rope) {
  return guarded([&] { ropeOf(rope).straighten(); });
}

bool clew_rock_add(ClewRope* const* ropes, size_t count, const ClewRock* rock, int32_t* outRock) {
  return guarded([&] { give(outRock, toC(bundleOf(ropes, count).addRock(rockOf(rock)))); });
}

bool clew_rock_remove(ClewRope* const* ropes, size_t count, int32_t rock) {
  return guarded([&] { bundleOf(ropes, count).removeRock(indexOf(rock)); });
}

bool clew_rock_move(ClewRope* const* ropes, size_t count, int32_t rock, ClewPoint by, ClewStop* outStop,
                    size_t* outStopper) {
  return moved(ropes, count, outStop, outStopper,
               [&](Bundle& all) { return all.moveRock(indexOf(rock), fromC(by)); });
}

bool clew_rock_turn(ClewRope* const* ropes, size_t count, int32_t rock, ClewPoint pivot, ClewAngle by,
                    ClewStop* outStop, size_t* outStopper) {
  return moved(ropes, count, outStop, outStopper,
               [&](Bundle& all) { return all.turnRock(indexOf(rock), fromC(pivot), by); });
}

bool clew_rock_place(ClewRope* const* ropes, size_t count, int32_t rock, ClewPose pose, ClewStop* outStop,
                     size_t* outStopper) {
  return moved(ropes, count, outStop, outStopper,
               [&](Bundle& all) { return all.placeRock(indexOf(rock), fromC(pose)); });
}

bool clew_rope_pack(ClewRope* rope) {
  return guarded([&] { ropeOf(rope).pack(); });
}

const ClewWorld* clew_rope_world(const ClewRope* rope) {
  return reinterpret_cast<const ClewWorld*>(&rope->rope.world());
}
ClewOptions clew_rope_options(const ClewRope* rope) { return toC(rope->rope.options()); }
ClewLine clew_rope_slack(const ClewRope* rope) { return toC(rope->rope.slack()); }
ClewLine clew_rope_taut(const ClewRope* rope) { return toC(rope->rope.taut()); }
int64_t clew_rope_length(const ClewRope* rope) { return rope->rope.length(); }

ClewPoint clew_rope_at(const ClewRope* rope, ClewSide side) {
  return toC(side == CLEW_BASE ? rope->rope.base() : rope->rope.end());
}

ClewLine clew_rope_track(const ClewRope* rope, ClewSide side) {
  return toC(rope->rope.track(side == CLEW_BASE ? Side::Base : Side::End));
}

bool clew_rope_way_home(const ClewRope* rope, ClewSide side, int64_t* outDistance) {
  return guarded([&] { give(outDistance, given(rope, "rope").rope.wayHome(sideOf(side))); });
}

const ClewPull* clew_rope_pulls(ClewRope* rope, size_t* outCount) {
  return made([&] {
    const std::vector<Wrap> wraps = ropeOf(rope).wraps();
    rope->pulls.clear();
    for (const Pull& pull : rope->rope.pulls()) {
      const int turn = pull.rock ? wraps[rope->pulls.size() - 1].turn : 0;
      rope->pulls.push_back({toC(pull.at), toC(pull.force), toC(pull.rock), turn});
    }
    give(outCount, rope->pulls.size());
    return rope->pulls.data();
  });
}

ClewPoint clew_rope_point_at(const ClewRope* rope, int64_t distance) {
  return toC(rope->rope.pointAt(distance));
}

ClewPoint clew_rope_slack_point_at(const ClewRope* rope, int64_t distance) {
  return toC(rope->rope.slackPointAt(distance));
}

bool clew_swing_step(ClewSwing* swing, ClewRope* rope) {
  return guarded([&] {
    Swing body = fromC(given(swing, "swing"));
    body.step(ropeOf(rope));
    *swing = toC(body);
  });
}

bool clew_swing_climb(ClewRope* rope, int64_t distance) {
  return guarded([&] { Swing::climb(ropeOf(rope), distance); });
}

void clew_swing_push(ClewSwing* swing, ClewPoint change) {
  Swing body = fromC(*swing);
  body.push(fromC(change));
  *swing = toC(body);
}

ClewPoint clew_swing_velocity(const ClewSwing* swing) { return toC(fromC(*swing).velocity()); }
