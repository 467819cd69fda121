#pragma once

#include <array>
#include <string>

#include "games/dive/rules/things.hpp"

namespace clew::dive {

/// No coordinate is further from zero.
constexpr int32_t kCaveLimit = 4000 * kMetre;
constexpr int32_t kLongestHose = 1000 * kMetre;
constexpr size_t kMostCorners = 10'000;
constexpr size_t kMostPoints = 500;
constexpr size_t kMostGates = 50;

/// The colours, life and sound that a cave can have. The rules ignore them.
constexpr std::array<std::string_view, 6> kLooks{"shallows", "pillars", "garden", "clams", "wreck", "trench"};

/// A cave as the rules see it, rounded to whole units.
struct Cave {
  int32_t hose = 0;
  /// A good diver never has more hose out than this. 0 for none.
  int32_t par = 0;
  /// Of kLooks.
  size_t look = 0;
  /// Where the hose leaves the crab's raft.
  Fixed2 base = {};
  std::vector<Thing> things = {};

  /// The height of the water, which is the ceiling of a diver's world.
  int32_t surface() const { return base.y - centimetres(90); }
  size_t count(Kind kind) const;
  /// From the surface to its deepest find.
  int32_t depth() const;
  friend bool operator==(const Cave&, const Cave&) = default;
};

/// The rock that never moves: not gates, wheels or lamps.
rope::World bedrockOf(const Cave& cave);

/// The place of a name in kLooks. Throws if it has none.
size_t parseLook(std::string_view name);

/// These throw when something is out of its range, or past a limit.
void validate(const Thing& thing, size_t gates);
void validate(const Cave& cave);

/// The form in which a record carries its cave: a line for each thing (docs/formats.md).
std::string formatCave(const Cave& cave);
Cave parseCave(std::string_view text);

}  // namespace clew::dive
