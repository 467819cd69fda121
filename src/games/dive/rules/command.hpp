#pragma once

#include <optional>

#include "games/dive/rules/units.hpp"
#include "record/rules.hpp"

namespace clew::dive {

/// What one player does in one tick.
struct Command {
  static constexpr uint8_t kFullEffort = 3;

  core::Angle swim = 0;
  /// From 0, which drifts, to kFullEffort.
  uint8_t effort = 0;
  /// The press that throws the hook.
  bool hook = false;
  bool reel = false;
  /// The direction to throw the hook. If unset, the hook picks the best target ahead.
  std::optional<core::Angle> aim = {};

  friend bool operator==(const Command&, const Command&) = default;
};

/// The buddy swims in one of this many directions, and cannot aim.
constexpr int kBuddyDirections = 32;

/// The layout from the lowest bit: swim (8 bits), effort (2), hook (1), reel (1), whether there is an aim
/// (1), aim (8); and for the buddy, swim (5), effort (2), hook (1), reel (1).
record::Input packCommand(const Command& lead, const Command& buddy = {});
Command unpackCommand(record::Input input, size_t diver = 0);

}  // namespace clew::dive
