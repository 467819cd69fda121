#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "games/dive/rules/units.hpp"

namespace clew::dive {

enum class Kind : uint8_t {
  // Shapes. The first three differ only in their look.
  Rock,
  Marble,
  Timber,
  Gate,
  Current,
  // Points. A dive ends when the crab has every shell and lamp.
  Shell,
  Pearl,
  Lamp,
  Bell,
  Anemone,
  Wheel,
  Clam,
  Jelly,
  Urchin,
  Eel,
};

constexpr int32_t kNoGate = -1;
/// Of a wheel and of a lamp, which are rock to the hose.
constexpr int32_t kDrumRadius = kMetre;

/// Anything that a cave holds. Its kind's Species says which numbers it uses.
struct Thing {
  Kind kind = Kind::Rock;
  /// A point has the one, and a shape the other.
  Fixed2 at = {};
  rope::Polygon outline = {};

  /// Gates, counted in the cave's order. A wheel opens the first if looped clockwise, and else the second.
  int32_t opens = kNoGate;
  int32_t opensBack = kNoGate;
  /// How far a jelly swings to each side, or how fast a current flows.
  int32_t dx = 0;
  int32_t dy = 0;
  /// The rhythm of a jelly or a clam, how long of it the clam is shut, and how far into it the dive starts.
  int32_t period = 0;
  int32_t shut = 0;
  int32_t phase = 0;

  friend bool operator==(const Thing&, const Thing&) = default;
};

/// One number of a thing, as maps and records name it.
struct Property {
  enum class Unit : uint8_t { Gate, Metres, Seconds, MetresPerSecond };

  const char* name;
  int32_t Thing::* member;
  Unit unit;
  int32_t usual;
  int32_t least;
  int32_t most;
};

struct Species {
  Kind kind;
  /// Its class in Tiled, and its word in a record.
  const char* name;
  std::vector<Property> properties = {};

  bool isShape() const { return kind <= Kind::Current; }
};

const Species& speciesOf(Kind kind);
const Species* findSpecies(std::string_view name);

/// With the usual value of each of its numbers.
Thing makeThing(Kind kind, Fixed2 at = {});
/// The rock that it is to the diver and the hose, if any.
std::optional<rope::Polygon> solidOf(const Thing& thing);

/// Places evenly round a centre.
std::vector<Fixed2> ringOf(Fixed2 centre, int32_t radius, int count = 16);

inline bool isFind(Kind kind) { return kind == Kind::Shell || kind == Kind::Pearl || kind == Kind::Lamp; }

}  // namespace clew::dive
