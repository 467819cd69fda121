#include "games/cycles/commands/contest_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace clew::cycles {
namespace {

using shell::Report;

Report timesOf(const std::string& player, const MoveTimes& times) {
  const auto milliseconds = [](int64_t microseconds, int64_t count) {
    return microseconds > 0 && count > 0
               ? Report(std::round(static_cast<double>(microseconds) / static_cast<double>(count)) / 1000)
               : Report();
  };
  return {{"player", player},
          {"moves", times.moves},
          {"mean_ms", milliseconds(times.total, times.moves)},
          {"longest_ms", milliseconds(times.longest, 1)},
          {"overruns", times.overruns},
          {"start_ms", milliseconds(times.longestStart, 1)}};
}

}  // namespace

void addScore(Report& report, const Tally& tally) {
  report["wins"] = tally.wins;
  report["draws"] = tally.draws;
  report["losses"] = tally.losses;
  report["score_percent"] = tally.rounds() > 0 ? Report(100 * tally.score()) : Report();
}

void addElo(Report& report, const std::optional<Elo>& elo) {
  report["elo"] = elo ? Report(elo->estimate) : Report();
  report["elo_low"] = elo ? Report(elo->low) : Report();
  report["elo_high"] = elo ? Report(elo->high) : Report();
}

int publish(Report report, const shell::Args& args, const Archive& archive, const Results& results,
            const std::vector<std::string>& players, int code) {
  report["id"] = archive.id();
  report["times"] = Report::array();
  report["forfeits"] = Report::array();
  for (size_t player = 0; player < players.size(); ++player) {
    const Results::Account& account = results.ofPlayer(player);
    if (account.times.moves > 0 || account.times.longestStart > 0)
      report["times"].push_back(timesOf(players[player], account.times));
    for (const auto& [reason, forfeits] : account.forfeits) {
      report["forfeits"].push_back({{"player", players[player]},
                                    {"forfeits", forfeits.rounds},
                                    {"first_round", forfeits.firstRound},
                                    {"reason", reason}});
    }
  }
  shell::print(report, args.has("--json"));
  for (size_t player = 0; player < players.size(); ++player) {
    const Results::Account& account = results.ofPlayer(player);
    if (!account.neverStarted()) continue;
    shell::printError(fmt::format("bot {} never made a move: it {}", players[player], account.startFailure));
    if (code == shell::kSuccess) code = shell::kBadInput;
  }
  return code;
}

}  // namespace clew::cycles
