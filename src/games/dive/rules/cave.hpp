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
constexpr size_t kMostMovers = 30;
constexpr size_t kMostCornersOfAMover = 40;

/// The biomes that a cave can have, which set its colours, life and sound. The rules ignore them.
constexpr std::array<std::string_view, 8> kBiomeNames{"shallows", "pillars", "garden", "clams",
                                                      "wreck",    "trench",  "quarry", "mill"};
/// The first rules know only this many of them.
constexpr size_t kFirstBiomes = 6;
constexpr int32_t kLongestBuddyLine = 16 * kMetre;

/// A cave as the rules see it, rounded to whole units.
struct Cave {
  int32_t hose = 0;
  /// A good diver never has more hose out than this. 0 for none.
  int32_t par = 0;
  /// In a cave for two, how much of the hose runs on from the first diver to the second. 0 for one diver.
  int32_t buddy = 0;
  /// An index into kBiomeNames.
  size_t look = 0;
  /// Where the hose leaves the crab's raft.
  Fixed2 base = {};
  std::vector<Thing> things = {};

  /// The y of the water's surface, above which the diver cannot go.
  int32_t surface() const { return base.y - centimetres(90); }
  size_t count(Kind kind) const;
  /// The distance from the surface to the deepest find.
  int32_t depth() const;
  friend bool operator==(const Cave&, const Cave&) = default;
};

/// The rock that never moves: not gates, wheels, lamps or movers.
rope::World bedrockOf(const Cave& cave);

/// Whether it has anything that the first version of the rules does not know.
bool needsSecondRules(const Cave& cave);

/// The index of a name in kBiomeNames. Throws if the name is not there.
size_t parseLook(std::string_view name);

/// These throw when something is out of its range, or past a limit.
void validate(const Thing& thing, size_t gates);
void validate(const Cave& cave);

/// The form in which a record carries its cave: a line for each thing (docs/formats.md).
std::string formatCave(const Cave& cave);
Cave parseCave(std::string_view text);

}  // namespace clew::dive
