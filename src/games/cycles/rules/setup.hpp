#pragma once

#include <array>
#include <optional>

#include "games/cycles/rules/round.hpp"
#include "record/fields.hpp"

namespace clew::cycles {

/// The name of a player who is a person.
constexpr const char* kHuman = "human";

/// The most characters in a rider's name.
constexpr int kLongestRiderName = 12;

/// Where a match is played. With no map it is the classic field.
struct Arena {
  /// A built-in arena has a name, a player's map has its file's name, and a daily one has the seed of its
  /// blocks.
  std::string name = {};
  std::string file = {};
  std::optional<uint64_t> scatter = {};
  int edition = 1;
  /// The map, as formatMap writes it.
  std::string map = {};

  bool isFile() const { return !file.empty(); }
  friend bool operator==(const Arena&, const Arena&) = default;
};

/// Who plays, and where.
struct Setup {
  /// Each side's player: kHuman, a level's name, or a bot's name.
  std::array<std::string, kMostRiders> players = {};
  Arena arena = {};
  /// The match also ends after this many rounds, draws included. 0 is no limit.
  int rounds = 0;
  /// The number of the filling drill, in which blue rides one round alone. 0 in a match.
  int drill = 0;
  /// For each side, the reason why its bot forfeited.
  std::array<std::string, kMostRiders> forfeits = {};
  size_t riders = 2;
  /// The match was ridden in a room.
  bool online = false;
  /// The names that the riders of a room gave themselves.
  std::array<std::string, kMostRiders> names = {};
  /// The side that was ridden on the device that keeps an online match.
  std::optional<Side> seat = {};

  bool isHuman(Side side) const { return players[side] == kHuman; }
};

struct Outcome {
  /// Blue's rounds less those of its best rival, or in a drill the cells that blue has filled.
  int64_t score = 0;
  /// These count rounds.
  int64_t blue = 0;
  int64_t red = 0;
  int64_t green = 0;
  int64_t yellow = 0;
  int64_t draws = 0;

  int64_t wins(Side side) const { return std::array{blue, red, green, yellow}[side]; }
};

/// Throws when the options make no sense. It does not validate the map.
Setup readSetup(const record::Options& options);
record::Options writeSetup(const Setup& setup);
/// Whether the options are for two riders. It never throws.
bool isDuel(const record::Options& options);
Outcome readOutcome(const record::Facts& facts);
record::Facts writeOutcome(const Outcome& outcome);

/// The one option that holds a map, which a link leaves out when Clew can make it.
record::Options writeMap(const std::string& map);

}  // namespace clew::cycles
