#include "games/cycles/commands/results.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace clew::cycles {
namespace {

constexpr std::array kPlayers{"A", "B"};
/// A bot may forfeit for a different reason every time, so the list is capped to keep the report readable.
constexpr size_t kMostReasons = 20;

}  // namespace

bool isVoid(const MatchConfig& match, const PlayedRound& played) {
  return played.round().ticks == match.opening && played.forfeits[kBlue] && played.forfeits[kRed];
}

Results::Results(const MatchConfig& match, std::vector<std::string> maps)
    : match_(match), maps_(std::move(maps)), byMap_(maps_.size()) {}

void Results::addForfeit(size_t player, std::string reason, int index) {
  if (forfeits_.size() >= kMostReasons && !forfeits_.contains({player, reason})) reason = "other reasons";
  Forfeits& forfeits = forfeits_[{player, reason}];
  ++forfeits.rounds;
  forfeits.first = std::min(forfeits.first, index + 1);
}

void Results::add(const PlayedRound& played, int index) {
  const Round& round = played.round();
  const bool counts = !isVoid(match_, played);
  if (counts) all_.add(round, index);
  if (counts && !maps_.empty()) byMap_[mapOf(index, maps_.size())].add(round, index);
  const bool moved = round.ticks > match_.opening;
  // A round may end in its random opening, before any player is asked.
  if (!moved && !played.forfeits[kBlue] && !played.forfeits[kRed]) return;
  for (const Side side : kSides) {
    const size_t player = side == sideOfA(index) ? 0 : 1;
    const std::optional<Forfeit>& forfeit = played.forfeits[side];
    if (forfeit) addForfeit(player, forfeit->what(), index);
    if (forfeit && !moved && (forfeit->ended || !counts)) {
      failures_[player] = forfeit->what();
    } else {
      started_[player] = true;
    }
  }
}

std::vector<std::string> Results::startFailures() const {
  std::vector<std::string> lines;
  for (size_t player = 0; player < kPlayers.size(); ++player) {
    if (started_[player] || failures_[player].empty()) continue;
    lines.push_back(fmt::format("bot {} never made a move: it {}", kPlayers[player], failures_[player]));
  }
  return lines;
}

shell::Report Results::report() const {
  using shell::Report;
  Report maps = Report::array();
  for (size_t i = 0; i < maps_.size(); ++i) {
    const Tally& tally = byMap_[i];
    maps.push_back(
        {{"map", maps_[i]}, {"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}});
  }
  Report forfeits = Report::array();
  for (const auto& [key, count] : forfeits_) {
    forfeits.push_back({{"player", kPlayers[key.first]},
                        {"forfeits", count.rounds},
                        {"first_round", count.first},
                        {"reason", key.second}});
  }
  const bool any = all_.rounds() > 0;
  const std::optional<Elo> elo = startFailures().empty() ? all_.elo() : std::nullopt;
  return {{"a", match_.players[0].name},
          {"b", match_.players[1].name},
          {"seed", std::to_string(match_.seed)},
          {"rounds", all_.rounds()},
          {"repeats", all_.repeats},
          {"wins", all_.wins},
          {"draws", all_.draws},
          {"losses", all_.losses},
          {"score_percent", any ? Report(100 * all_.score()) : Report()},
          {"mean_ticks", any ? Report(static_cast<double>(all_.ticks) / all_.rounds()) : Report()},
          {"elo", elo ? Report(elo->estimate) : Report()},
          {"elo_low", elo ? Report(elo->low) : Report()},
          {"elo_high", elo ? Report(elo->high) : Report()},
          {"maps", maps},
          {"forfeits", forfeits}};
}

}  // namespace clew::cycles
