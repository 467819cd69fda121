#include "games/2048/play/ranking.hpp"

#include <algorithm>

#include "games/2048/play/definition.hpp"

namespace clew::twenty48 {

namespace {

/// Calls `visit` with each version of each game, and with whether it is in progress.
template <class Visit>
void forEachGame(const play::Profile& profile, int size, Visit visit) {
  for (const std::string& slot : {slotOf(size), sideSlot(definition(), record::Origin::Daily)}) {
    if (const play::Save* save = profile.slots().waiting(slot))
      visit(std::make_shared<const play::Summary>(save->record), true);
  }
  for (const play::History::Entry& version : profile.history().versions(definition().id()))
    visit(version, false);
}

/// A retry or a brought board starts with a score that may be somebody else's.
bool ranksOn(int size, const play::Summary& game) {
  const Setup setup = readSetup(game.options());
  return setup.size == size && !setup.board && game.origin != record::Origin::Retry && game.steps > 0;
}

}  // namespace

std::vector<RankedGame> rankGames(const play::Profile& profile, int size) {
  std::vector<RankedGame> games;
  forEachGame(profile, size, [&](const play::History::Entry& game, bool inProgress) {
    if (ranksOn(size, *game))
      games.push_back({game, readOutcome(game->result()), game->marks().ranksApart(), inProgress});
  });
  std::stable_sort(games.begin(), games.end(), [](const RankedGame& a, const RankedGame& b) {
    return a.outcome.score > b.outcome.score;
  });
  std::set<std::pair<play::GameId, bool>> ranked;
  std::erase_if(games, [&](const RankedGame& game) {
    return !ranked.emplace(game.summary->id, game.ranksApart).second;
  });
  return games;
}

int64_t bestScore(const play::Profile& profile, int size) {
  int64_t best = 0;
  forEachGame(profile, size, [&](const play::History::Entry& game, bool /*inProgress*/) {
    if (game->score > best && ranksOn(size, *game) && !game->marks().ranksApart()) best = game->score;
  });
  return best;
}

}  // namespace clew::twenty48
