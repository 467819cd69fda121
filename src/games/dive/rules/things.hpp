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
/// The radius of a wheel or a lamp (a drum), which the hose treats as rock.
constexpr int32_t kDrumRadius = kMetre;

/// Anything that a cave holds. Its kind's Species says which of the properties below it uses.
struct Thing {
  Kind kind = Kind::Rock;
  /// A point uses `at`, and a shape uses `outline`.
  Fixed2 at = {};
  rope::Polygon outline = {};

  /// Gate indices, in the cave's order. A wheel opens `opens` if looped clockwise, and `opensBack` otherwise.
  int32_t opens = kNoGate;
  int32_t opensBack = kNoGate;
  /// How far a jelly swings to each side, or how fast a current flows.
  int32_t dx = 0;
  int32_t dy = 0;
  /// In ticks: the period of a jelly or a clam, how much of it a clam is shut, and how far
  /// into it the dive starts.
  int32_t period = 0;
  int32_t shut = 0;
  int32_t phase = 0;

  friend bool operator==(const Thing&, const Thing&) = default;
};

/// Describes one numeric property of a Thing, under the name that maps and records use.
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

/// Makes a thing with each property at its default.
Thing makeThing(Kind kind, Fixed2 at = {});
/// The thing's collision shape for the diver and the hose, if it is solid.
std::optional<rope::Polygon> solidOf(const Thing& thing);

/// Points spaced evenly round a centre.
std::vector<Fixed2> ringOf(Fixed2 centre, int32_t radius, int count = 16);

inline bool isFind(Kind kind) { return kind == Kind::Shell || kind == Kind::Pearl || kind == Kind::Lamp; }

}  // namespace clew::dive
