#include "games/cycles/commands/match.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "games/cycles/commands/contest_flags.hpp"
#include "games/cycles/commands/contest_report.hpp"
#include "games/cycles/commands/statistics/sprt.hpp"

namespace clew::cycles {
namespace {

/// A sequential test gives up after this many pairs in a row that have told it nothing.
constexpr int kMostIdlePairs = 100;

bool bothStarted(const Results& results) {
  return !results.ofPlayer(0).neverStarted() && !results.ofPlayer(1).neverStarted();
}

/// Follows a match pair by pair, and tells when to stop.
class SequentialTest {
 public:
  explicit SequentialTest(Sprt sprt) : sprt_(sprt) {}

  bool isOver(const Results& results) {
    const Pentanomial& pairs = results.ofPairing(0).pairs();
    if (bothStarted(results)) verdict_ = sprt_.verdict(pairs);
    idlePairs_ = std::exchange(pairs_, pairs) == pairs || !bothStarted(results) ? idlePairs_ + 1 : 0;
    if (idlePairs_ == kMostIdlePairs && bothStarted(results))
      shell::printError(
          "the rounds only repeat earlier ones, so the test cannot end: give a longer --opening, or more "
          "maps");
    return verdict_ != Sprt::Verdict::Open || idlePairs_ == kMostIdlePairs;
  }

  void addTo(shell::Report& report, bool inWords) const {
    report["sprt"] = nameOf(verdict_);
    if (inWords) report["meaning"] = meaning();
    report["llr"] = sprt_.logLikelihoodRatio(pairs_);
    report["llr_bound"] = Sprt::bound();
  }

 private:
  std::string meaning() const {
    if (verdict_ == Sprt::Verdict::Open) return "more rounds are needed";
    return verdict_ == Sprt::Verdict::Accepted ? fmt::format("A's advantage is over {} Elo", sprt_.elo0)
                                               : fmt::format("A's advantage is under {} Elo", sprt_.elo1);
  }

  Sprt sprt_;
  Pentanomial pairs_{};
  Sprt::Verdict verdict_ = Sprt::Verdict::Open;
  int idlePairs_ = 0;
};

shell::Report matchReport(const Contest& match, const Results& results) {
  using shell::Report;
  const auto nameOf = [](const Entrant& player) {
    return player.name.empty() ? player.command : player.name;
  };
  const Tally& all = results.ofPairing(0);
  Report report{{"a", nameOf(match.players[0])},
                {"b", nameOf(match.players[1])},
                {"seed", std::to_string(match.seed)},
                {"rounds", all.rounds()},
                {"repeats", all.repeats}};
  addScore(report, all);
  report["mean_ticks"] = all.rounds() > 0 ? Report(static_cast<double>(all.ticks) / all.rounds()) : Report();
  addElo(report, bothStarted(results) ? all.elo() : std::nullopt);
  report["maps"] = Report::array();
  for (size_t map = 0; map < match.maps.size(); ++map) {
    report["maps"].push_back({{"map", match.maps[map].file}});
    addScore(report["maps"].back(), results.onMap(map));
  }
  return report;
}

int runMatch(const shell::Args& args) {
  Contest match = parseContest(args, {args.text("A"), args.text("B")}, roundRobin(2));
  std::optional<SequentialTest> test;
  if (args.has("--sprt")) test.emplace(Sprt::parse(args.text("--sprt")));
  const int rounds = args.number("--rounds", test ? 20'000 : 100, 1, 100'000'000);
  const int jobs = parseJobs(args);
  Archive archive(args, match);
  Director director(match, archive, [&](const Results& results) { return test && test->isOver(results); });
  const int code = director.play(rounds, jobs);
  shell::Report report = matchReport(match, director.results());
  if (test) test->addTo(report, !args.has("--json"));
  std::vector<std::string> names{"A", "B"};
  for (size_t player = 0; player < names.size(); ++player) {
    if (!match.players[player].name.empty()) names[player] = match.players[player].name;
  }
  return publish(std::move(report), args, archive, director.results(), names, code);
}

}  // namespace

shell::Command matchCommand() {
  using Takes = shell::Parameter::Takes;
  return {.name = "match",
          .summary = "Referee two levels or bots, changing sides each round",
          .example = R"(clew cycles match "python3 bot.py" expert --rounds 20 --opening 3)",
          .parameters = withContestFlags(
              {{"A", kPlayerHelp, Takes::One, "", levelNames()},
               {"B", "The same; the results are A's"},
               {"--rounds", "Rounds to play, draws included (100, or at most 20000 with --sprt)"},
               {"--sprt", "Stop once it is known whether A's advantage is ELO1 rather than ELO0", Takes::One,
                "ELO0,ELO1"}}),
          .run = runMatch};
}

}  // namespace clew::cycles
