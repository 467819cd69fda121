#pragma once

#include "games/cycles/commands/referee/round.hpp"

namespace clew::cycles {

/// The running totals of a contest.
class Results {
 public:
  struct Forfeits {
    int rounds = 0;
    int firstRound = INT32_MAX;
  };

  /// One player's conduct in all its rounds.
  struct Account {
    /// It failed to start whenever it was asked for a move, so its results say nothing of its strength.
    bool neverStarted() const { return !started && !startFailure.empty(); }

    bool started = false;
    std::string startFailure;
    /// Keyed by their reason.
    std::map<std::string, Forfeits> forfeits;
    MoveTimes times;
  };

  explicit Results(const Contest& contest);

  /// A void round adds only its forfeits.
  void add(const RoundResult& round);

  const Tally& ofPairing(size_t pairing) const { return pairings_[pairing]; }
  /// It counts A's results in every pairing.
  const Tally& onMap(size_t map) const { return maps_[map]; }
  const Account& ofPlayer(size_t player) const { return accounts_[player]; }

 private:
  const Contest& contest_;
  std::vector<Tally> pairings_;
  std::vector<Tally> maps_;
  std::vector<Account> accounts_;
};

}  // namespace clew::cycles
