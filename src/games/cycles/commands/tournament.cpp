#include "games/cycles/commands/tournament.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

#include "games/cycles/commands/contest_flags.hpp"
#include "games/cycles/commands/contest_report.hpp"
#include "games/cycles/commands/statistics/ratings.hpp"

namespace clew::cycles {
namespace {

constexpr size_t kMostPlayers = 64;
constexpr int kMostTournamentRounds = 1'000'000;

/// The rounds of a bot that never started rate nobody.
std::vector<std::optional<Elo>> ratingsIn(const Contest& tournament, const Results& results) {
  std::vector<Encounter> encounters;
  for (size_t pairing = 0; pairing < tournament.pairings.size(); ++pairing) {
    const auto [a, b] = tournament.pairings[pairing];
    if (!results.ofPlayer(a).neverStarted() && !results.ofPlayer(b).neverStarted())
      encounters.push_back({a, b, &results.ofPairing(pairing)});
  }
  return rate(tournament.players.size(), std::move(encounters));
}

Tally totalOf(size_t player, const Contest& tournament, const Results& results) {
  Tally total;
  for (size_t pairing = 0; pairing < tournament.pairings.size(); ++pairing) {
    const auto [a, b] = tournament.pairings[pairing];
    const Tally& tally = results.ofPairing(pairing);
    if (player != a && player != b) continue;
    total.wins += player == a ? tally.wins : tally.losses;
    total.draws += tally.draws;
    total.losses += player == a ? tally.losses : tally.wins;
  }
  return total;
}

/// The strongest comes first.
shell::Report standings(const Contest& tournament, const Results& results) {
  const std::vector<std::optional<Elo>> ratings = ratingsIn(tournament, results);
  std::vector<size_t> order(ratings.size());
  std::iota(order.begin(), order.end(), size_t{0});
  std::ranges::stable_sort(order, std::greater{},
                           [&](size_t player) { return ratings[player] ? ratings[player]->estimate : -1e9; });
  shell::Report rows = shell::Report::array();
  for (const size_t player : order) {
    const Tally total = totalOf(player, tournament, results);
    rows.push_back({{"name", tournament.nameOf(player)}});
    addElo(rows.back(), ratings[player]);
    rows.back()["rounds"] = total.rounds();
    addScore(rows.back(), total);
  }
  return rows;
}

shell::Report tournamentReport(const Contest& tournament, const Results& results) {
  shell::Report pairings = shell::Report::array();
  int rounds = 0;
  int repeats = 0;
  for (size_t pairing = 0; pairing < tournament.pairings.size(); ++pairing) {
    const auto [a, b] = tournament.pairings[pairing];
    const Tally& tally = results.ofPairing(pairing);
    pairings.push_back({{"a", tournament.nameOf(a)}, {"b", tournament.nameOf(b)}});
    addScore(pairings.back(), tally);
    rounds += tally.rounds();
    repeats += tally.repeats;
  }
  return {{"players", standings(tournament, results)},
          {"pairings", pairings},
          {"seed", std::to_string(tournament.seed)},
          {"rounds", rounds},
          {"repeats", repeats}};
}

/// The rounds of all the pairings together.
int parseRounds(const shell::Args& args, size_t pairings) {
  const int each = args.number("--rounds", 100, 1, kMostTournamentRounds / static_cast<int>(pairings));
  // Each opening is played from both sides.
  return (each + each % 2) * static_cast<int>(pairings);
}

int runTournament(const shell::Args& args) {
  const std::vector<std::string> players = args.list("PLAYER");
  if (players.size() < 2 || players.size() > kMostPlayers)
    throw core::Error("a tournament has 2 to {0} players, not {1}", kMostPlayers, players.size());
  Contest tournament =
      parseContest(args, players, (args.has("--gauntlet") ? gauntlet : roundRobin)(players.size()));
  const int rounds = parseRounds(args, tournament.pairings.size());
  const int jobs = parseJobs(args);
  Archive archive(args, tournament, Archive::IfStopped::SaveState);
  Director director(tournament, archive);
  const int code = director.play(rounds, jobs);
  std::vector<std::string> names(players.size());
  for (size_t player = 0; player < names.size(); ++player) names[player] = tournament.nameOf(player);
  return publish(tournamentReport(tournament, director.results()), args, archive, director.results(), names,
                 code);
}

}  // namespace

shell::Command tournamentCommand() {
  using Takes = shell::Parameter::Takes;
  return {.name = "tournament",
          .summary = "Referee a round robin or a gauntlet, and rate all its players together",
          .example = R"(clew cycles tournament ./v1 ./v2 expert --opening 3 --state bots.state)",
          .parameters = withContestFlags(
              {{"PLAYER", kPlayerHelp, Takes::Many, "", levelNames()},
               {"--rounds", "Rounds for each pairing, made even (100)"},
               {"--gauntlet", "Pair only the first player with each of the others", Takes::Nothing}}),
          .run = runTournament};
}

}  // namespace clew::cycles
