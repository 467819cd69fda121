#pragma once

#include <clew/rope.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "core/fixed.hpp"

namespace clew::dive {

using core::Fixed2;

/// Every length in the dive is a whole number of these parts of a metre.
constexpr int32_t kMetre = 4096;
/// No coordinate, and no hose, is longer.
constexpr int32_t kCaveLimit = 4000 * kMetre;
constexpr size_t kMostCorners = 20'000;
constexpr size_t kMostFinds = 1000;

constexpr int32_t centimetres(int32_t count) { return count * kMetre / 100; }

struct Find {
  /// A dive ends when the crab has every shell. Pearls are optional, and too fragile for the winch.
  enum class Kind : uint8_t { Shell, Pearl };

  Kind kind = Kind::Shell;
  Fixed2 at;

  friend bool operator==(const Find&, const Find&) = default;
};

/// A cave as the rules see it, rounded to whole units.
struct Cave {
  int32_t hose = 0;
  /// Where the hose leaves the crab's raft.
  Fixed2 base;
  std::vector<rope::Polygon> rocks;
  std::vector<Find> finds;

  /// The height of the water, which is the ceiling of a diver's world.
  int32_t surface() const { return base.y - centimetres(90); }
  friend bool operator==(const Cave&, const Cave&) = default;
};

/// Throws when a cave lacks what a dive needs, or is past a limit.
void validate(const Cave& cave);

/// The form in which a record carries its cave: a line for each thing (docs/formats.md).
std::string formatCave(const Cave& cave);
Cave parseCave(std::string_view text);

}  // namespace clew::dive
