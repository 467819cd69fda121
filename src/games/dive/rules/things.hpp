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
  Block,
  Sluice,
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
  Mill,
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
  /// How far a jelly swings to each side or a block or a sluice slides, or how fast a current flows.
  int32_t dx = 0;
  int32_t dy = 0;
  /// In ticks: the period of whatever keeps a rhythm, how much of it a clam or a sluice is shut, and how far
  /// into it the dive starts.
  int32_t period = 0;
  int32_t shut = 0;
  int32_t phase = 0;
  /// The pull that moves a block, in hundredths of the hose's tension, and how fast it slides back without
  /// it.
  int32_t weight = 0;
  int32_t sinks = 0;
  /// A mill turns clockwise if `spin` is 1, and the other way if it is -1.
  int32_t radius = 0;
  int32_t vanes = 0;
  int32_t spin = 0;

  friend bool operator==(const Thing&, const Thing&) = default;
};

/// Describes one numeric property of a Thing, under the name that maps and records use.
struct Property {
  enum class Unit : uint8_t { Gate, Metres, Seconds, MetresPerSecond, Hundredths, Count };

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

std::span<const Species> allSpecies();
const Species& speciesOf(Kind kind);
const Species* findSpecies(std::string_view name);

/// Makes a thing with each property at its default.
Thing makeThing(Kind kind, Fixed2 at = {});
/// The thing's collision shape for the diver and the hose, if it is solid and stays where it is.
std::optional<rope::Polygon> solidOf(const Thing& thing);

/// A point's place, or the middle of the box round a shape.
Fixed2 centreOf(const Thing& thing);

/// Points spaced evenly round a centre.
std::vector<Fixed2> ringOf(Fixed2 centre, int32_t radius, int count = 16);

inline bool isMover(Kind kind) { return kind == Kind::Block || kind == Kind::Sluice || kind == Kind::Mill; }

inline bool isFind(Kind kind) { return kind == Kind::Shell || kind == Kind::Pearl || kind == Kind::Lamp; }

}  // namespace clew::dive
