#include "games/dive/rules/things.hpp"

#include <algorithm>
#include <array>

namespace clew::dive {
namespace {

using Unit = Property::Unit;

constexpr int kDrumCorners = 16;
constexpr int32_t kMinute = 60 * kTicksPerSecond;
/// The limit on each axis of a current. Even a diagonal current at the limit is slower than a diver.
constexpr int32_t kFastestFlow = centimetresPerSecond(280);

Property gate(const char* name, int32_t Thing::* member) {
  return {name, member, Unit::Gate, kNoGate, kNoGate, INT32_MAX};
}

Property swing(const char* name, int32_t Thing::* member, int32_t usual) {
  return {name, member, Unit::Metres, usual, -50 * kMetre, 50 * kMetre};
}

Property flow(const char* name, int32_t Thing::* member) {
  return {name, member, Unit::MetresPerSecond, 0, -kFastestFlow, kFastestFlow};
}

Property seconds(const char* name, int32_t Thing::* member, int32_t usual, int32_t least) {
  return {name, member, Unit::Seconds, usual * kTicksPerSecond, least * kTicksPerSecond, kMinute};
}

Property bounded(const char* name, int32_t Thing::* member, Unit unit, std::array<int32_t, 3> values) {
  const auto [least, usual, most] = values;
  return {name, member, unit, usual, least, most};
}

}  // namespace

std::span<const Species> allSpecies() {
  static const std::vector<Species> kAll{
      {Kind::Rock, "rock"},
      {Kind::Marble, "marble"},
      {Kind::Timber, "timber"},
      {Kind::Gate, "gate"},
      {Kind::Block,
       "block",
       {swing("dx", &Thing::dx, 0), swing("dy", &Thing::dy, 0),
        bounded("weight", &Thing::weight, Unit::Hundredths, {20, 70, 600}),
        bounded("sinks", &Thing::sinks, Unit::MetresPerSecond, {0, 0, kFastestFlow}),
        gate("opens", &Thing::opens)}},
      {Kind::Sluice,
       "sluice",
       {swing("dx", &Thing::dx, 0), swing("dy", &Thing::dy, 0), seconds("period", &Thing::period, 8, 2),
        seconds("shut", &Thing::shut, 3, 0), seconds("phase", &Thing::phase, 0, 0)}},
      {Kind::Current, "current", {flow("dx", &Thing::dx), flow("dy", &Thing::dy)}},
      {Kind::Shell, "shell"},
      {Kind::Pearl, "pearl"},
      {Kind::Lamp, "lamp"},
      {Kind::Bell, "bell"},
      {Kind::Anemone, "anemone", {gate("opens", &Thing::opens)}},
      {Kind::Wheel, "wheel", {gate("clockwise", &Thing::opens), gate("anticlockwise", &Thing::opensBack)}},
      {Kind::Clam,
       "clam",
       {seconds("period", &Thing::period, 8, 2), seconds("shut", &Thing::shut, 3, 0),
        seconds("phase", &Thing::phase, 0, 0)}},
      {Kind::Jelly,
       "jelly",
       {swing("dx", &Thing::dx, 0), swing("dy", &Thing::dy, kMetre), seconds("period", &Thing::period, 6, 2),
        seconds("phase", &Thing::phase, 0, 0)}},
      {Kind::Urchin, "urchin"},
      {Kind::Eel, "eel"},
      {Kind::Mill,
       "mill",
       {bounded("radius", &Thing::radius, Unit::Metres, {kMetre, 3 * kMetre, 10 * kMetre}),
        bounded("vanes", &Thing::vanes, Unit::Count, {1, 4, 6}),
        bounded("spin", &Thing::spin, Unit::Count, {-1, 1, 1}), seconds("period", &Thing::period, 8, 3),
        seconds("phase", &Thing::phase, 0, 0)}},
  };
  return kAll;
}

const Species& speciesOf(Kind kind) { return allSpecies()[static_cast<size_t>(kind)]; }

const Species* findSpecies(std::string_view name) {
  for (const Species& species : allSpecies()) {
    if (species.name == name) return &species;
  }
  return nullptr;
}

Thing makeThing(Kind kind, Fixed2 at) {
  Thing thing{kind, at};
  for (const Property& property : speciesOf(kind).properties) thing.*property.member = property.usual;
  return thing;
}

Fixed2 centreOf(const Thing& thing) {
  if (thing.outline.empty()) return thing.at;
  Fixed2 low = toFixed(thing.outline.front());
  Fixed2 high = low;
  for (const rope::Point corner : thing.outline) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  return core::scaled(low + high, 1, 2);
}

std::vector<Fixed2> ringOf(Fixed2 centre, int32_t radius, int count) {
  std::vector<Fixed2> ring;
  ring.reserve(static_cast<size_t>(count));
  for (int i = 0; i < count; ++i)
    ring.push_back(centre + core::polar(static_cast<core::Angle>(i * 256 / count), radius));
  return ring;
}

std::optional<rope::Polygon> solidOf(const Thing& thing) {
  if (thing.kind <= Kind::Gate) return thing.outline;
  if (thing.kind != Kind::Wheel && thing.kind != Kind::Lamp) return std::nullopt;
  rope::Polygon drum;
  for (const Fixed2 corner : ringOf(thing.at, kDrumRadius, kDrumCorners)) drum.push_back(toPoint(corner));
  return drum;
}

}  // namespace clew::dive
