#include "games/cycles/commands/referee/results.hpp"

namespace clew::cycles {
namespace {

/// A bot may forfeit for a different reason every time, so the list is capped to keep the report readable.
constexpr size_t kMostReasons = 10;

void addConduct(Results::Account& account, const Conduct& conduct, int index) {
  account.started |= conduct.started;
  if (conduct.failedToStart) account.startFailure = conduct.forfeit;
  account.times.add(conduct.times);
  if (conduct.forfeit.empty()) return;
  const bool listed = account.forfeits.size() < kMostReasons || account.forfeits.contains(conduct.forfeit);
  Results::Forfeits& forfeits = account.forfeits[listed ? conduct.forfeit : "other reasons"];
  ++forfeits.rounds;
  forfeits.firstRound = std::min(forfeits.firstRound, index + 1);
}

}  // namespace

Results::Results(const Contest& contest)
    : contest_(contest),
      pairings_(contest.pairings.size()),
      maps_(contest.maps.size()),
      accounts_(contest.players.size()) {}

void Results::add(const RoundResult& round) {
  const size_t pairing = contest_.pairingOf(round.index);
  for (size_t place = 0; place < round.players.size(); ++place)
    addConduct(accounts_[contest_.pairings[pairing][place]], round.players[place], round.index);
  if (round.isVoid()) return;
  pairings_[pairing].add(round.score, round.index / 2);
  if (!maps_.empty()) maps_[contest_.mapOf(round.index)].add(round.score, round.index / 2);
}

}  // namespace clew::cycles
