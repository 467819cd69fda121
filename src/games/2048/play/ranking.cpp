#include "games/2048/play/ranking.hpp"

#include <algorithm>

#include "games/2048/play/definition.hpp"

namespace clew::twenty48 {

std::vector<RankedGame> rankGames(const play::Profile& profile, int size) {
  std::vector<RankedGame> games;
  const auto add = [&](const play::History::Entry& summary, bool inProgress) {
    const Setup setup = readSetup(summary->options());
    const record::Marks marks = summary->marks();
    // A retry or a brought board starts with a score that may be somebody else's.
    if (setup.size == size && !setup.board && marks.origin != record::Origin::Retry && summary->steps > 0)
      games.push_back({summary, readOutcome(summary->result()), marks.ranksApart(), inProgress});
  };
  for (const std::string& slot : {slotOf(size), sideSlot(definition(), record::Origin::Daily)}) {
    if (const play::Save* save = profile.slots().waiting(slot))
      add(std::make_shared<const play::Summary>(save->record), true);
  }
  for (const play::History::Entry& version : profile.history().versions(definition().id()))
    add(version, false);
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
  const std::vector<RankedGame> games = rankGames(profile, size);
  const auto best =
      std::find_if(games.begin(), games.end(), [](const RankedGame& game) { return !game.ranksApart; });
  return best == games.end() ? 0 : best->outcome.score;
}

}  // namespace clew::twenty48
