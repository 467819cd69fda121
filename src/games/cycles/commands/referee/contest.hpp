#pragma once

#include <string>
#include <vector>

#include "games/cycles/commands/referee/players.hpp"

namespace clew::cycles {

/// Two players of a contest, by their places in it. Results are those of the first, which is called A.
using Pairing = std::array<size_t, 2>;

struct NamedMap {
  std::string file;
  /// As formatMap writes it.
  std::string text;
};

/// A match or a tournament: single rounds, counted from 0. They come in pairs, which share a map and an
/// opening and in which A is first blue and then red. The pairings take turns, and each has a pair on one map
/// before the next map comes.
struct Contest {
  static constexpr Side sideOfA(int round) { return static_cast<Side>(round % 2); }
  /// These two give a place in `pairings` and in `maps`.
  size_t pairingOf(int round) const { return static_cast<size_t>(round / 2) % pairings.size(); }
  size_t mapOf(int round) const { return static_cast<size_t>(round / 2) / pairings.size() % maps.size(); }

  /// What a report calls a player: its name, or else what was typed for it.
  std::string nameOf(size_t player) const;
  /// What a file's name calls it, which tells nothing private.
  std::string labelOf(size_t player) const;

  std::vector<Entrant> players;
  std::vector<Pairing> pairings;
  /// If there are none, the classic field is used.
  std::vector<NamedMap> maps = {};
  uint64_t seed = 0;
  /// The number of random moves that start each round.
  int opening = 0;
};

std::vector<Pairing> roundRobin(size_t players);
/// The first player meets each of the others.
std::vector<Pairing> gauntlet(size_t players);

}  // namespace clew::cycles
