#pragma once

#include "games/cycles/engine/levels.hpp"
#include "games/cycles/rules/setup.hpp"

namespace clew::cycles {

/// A setup, and what the player has to do with it.
struct Lineup {
  enum class Mode : uint8_t {
    Match,
    Drill,
    /// Two levels ride, and the match is not saved.
    Watch,
    /// The moves were made before.
    Replay,
    /// A room decides, and the player rides at most the setup's seat.
    Online
  };

  /// `rival` is a level's name, or kHuman. It also rides any further bikes, or Hard does beside two people.
  static Lineup match(const std::string& rival, const Arena& arena, size_t riders = 2);
  static Lineup watch(Level blue, Level red, const Arena& arena);
  static Lineup drill(int number);
  /// For a game that the player rides in.
  static Lineup played(Setup setup);
  static Lineup replay(Setup setup) { return {Mode::Replay, std::move(setup)}; }

  /// A person steers this side now, on this device.
  bool steered(Side side) const;
  /// The first side that is steered, or else blue.
  Side own() const;
  bool hasTwoPeople() const { return steered(kBlue) && steered(kRed); }
  /// The level that chooses this side's moves as it goes.
  std::optional<Level> level(Side side) const;

  Mode mode = Mode::Match;
  Setup setup;
};

}  // namespace clew::cycles
