#include "games/cycles/commands/commands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <mutex>

#include "core/text.hpp"
#include "games/cycles/commands/bot.hpp"
#include "games/cycles/commands/match.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"
#include "shell/files.hpp"
#include "shell/jobs.hpp"
#include "shell/report.hpp"

namespace clew::cycles {
namespace {

using Takes = shell::Parameter::Takes;

Level parseLevel(const std::string& text) {
  const std::optional<Level> level = findLevel(core::lowercase(text));
  if (!level) throw core::Error("{0} is not a level: choose easy, hard or expert", core::quote(text));
  return *level;
}

/// The classic levels answer at once, so the limit is only checked.
void checkMoveTime(const shell::Args& args) { args.number("--move-ms", 1, 1, 3'600'000); }

int bot(const shell::Args& args) {
  if (!args.has("--level")) throw core::Error("--level is missing: choose easy, hard or expert");
  checkMoveTime(args);
  playAsBot(parseLevel(args.text("--level")), args.seed());
  return shell::kSuccess;
}

Match parseMatch(const shell::Args& args) {
  Match match;
  match.players = {parseLevel(args.text("A")), parseLevel(args.text("B"))};
  for (const std::string& file : args.list("--map")) {
    match.maps.push_back(formatMap(shell::parseFile(file, parseMap)));
  }
  match.seed = args.seed();
  match.opening = args.number("--opening", 0, 0, 1000);
  checkMoveTime(args);
  return match;
}

shell::Report reportOf(const Match& match, const Tally& tally) {
  return {{"a", name(match.players[0])},
          {"b", name(match.players[1])},
          {"seed", std::to_string(match.seed)},
          {"rounds", tally.rounds()},
          {"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"mean_ticks", static_cast<double>(tally.ticks) / std::max(1, tally.rounds())},
          {"elo", tally.elo()}};
}

int runMatch(const shell::Args& args) {
  const Match match = parseMatch(args);
  const int rounds = args.number("--rounds", 100, 1, 100'000'000);
  const int jobs = args.number("--jobs", shell::defaultJobs(), 1, 256);
  Tally tally;
  std::mutex mutex;
  const bool finished = shell::runJobs(rounds, jobs, "rounds", [&](int index) {
    const core::Playthrough game = playRound(match, index);
    if (args.has("--records")) {
      // The checksum keeps the rounds of another match from being overwritten.
      const core::Record record = game.record();
      const std::string file =
          fmt::format("round-{:05}-{:08x}.clew", index + 1, core::checksum(record) >> 32);
      shell::writeFile(std::filesystem::path(args.text("--records")) / file, core::writeRecord(record));
    }
    const std::lock_guard lock(mutex);
    tally.add(core::as<State>(game.game()).state().round, sideOfA(index));
  });
  shell::print(reportOf(match, tally), args.has("--json"));
  return finished ? shell::kSuccess : shell::kInterrupted;
}

}  // namespace

std::vector<shell::Command> commands() {
  const shell::Parameter moveTime{"--move-ms", "The most time for a move; the classic levels answer at once"};
  const shell::Parameter seed{"--seed", "Makes the run repeatable"};
  return {
      {.name = "bot",
       .summary = "Play one round by the protocol of the 2010 Google AI Challenge",
       .example = R"(printf '5 3\n#####\n#1 2#\n#####\n' | clew cycles bot --level expert)",
       .parameters = {{"--level", "easy, hard or expert", Takes::One, "LEVEL"}, moveTime, seed},
       .run = bot},
      {.name = "match",
       .summary = "Play two levels against each other, changing sides each round",
       .example = "clew cycles match expert hard --rounds 2000 --seed 1",
       .parameters = {{"A", "easy, hard or expert; the results are A's"},
                      {"B", "easy, hard or expert"},
                      {"--rounds", "Rounds to play, draws included (100)"},
                      {"--map", "A map to play on; repeat it to take several in turn", Takes::Many, "FILE"},
                      seed,
                      moveTime,
                      {"--opening", "Random moves that start each round (0)"},
                      {"--jobs", "Rounds to play at once (one for each core)"},
                      {"--records", "Save each round's record in this folder", Takes::One, "DIR"},
                      shell::jsonFlag()},
       .run = runMatch}};
}

}  // namespace clew::cycles
