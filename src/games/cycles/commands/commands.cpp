#include "games/cycles/commands/commands.hpp"

#include <nlohmann/json.hpp>

#include <mutex>

#include "core/text.hpp"
#include "games/cycles/commands/bot.hpp"
#include "games/cycles/commands/match.hpp"
#include "games/cycles/commands/results.hpp"
#include "games/cycles/rules/map.hpp"
#include "shell/child.hpp"
#include "shell/files.hpp"
#include "shell/jobs.hpp"
#include "shell/record_folder.hpp"
#include "shell/report.hpp"
#include "shell/terminal.hpp"

namespace clew::cycles {
namespace {

using Takes = shell::Parameter::Takes;

constexpr int kGraceMilliseconds = 250;

TimeControl parseTerms(const shell::Args& args) {
  TimeControl terms{.showErrors = args.has("--bot-stderr")};
  if (args.has("--move-ms")) {
    terms.limit = terms.thinking = std::chrono::milliseconds(args.number("--move-ms", 0, 1, 3'600'000));
  }
  terms.limit += std::chrono::milliseconds(args.number("--grace-ms", kGraceMilliseconds, 0, 3'600'000));
  if (args.has("--nodes")) terms.nodes = args.number("--nodes", 0, 1, 100'000'000);
  return terms;
}

int bot(const shell::Args& args) {
  if (!args.has("--level")) throw core::Error("--level is missing: choose easy, hard, expert or champion");
  const Entrant entrant = Entrant::parse(args.text("--level"));
  if (!entrant.level) {
    throw core::Error("{0} is not a level: choose easy, hard, expert or champion", core::quote(entrant.name));
  }
  playAsBot(*makePlayer(entrant, parseTerms(args), core::Random(args.seed(), core::Stream::FirstPlayer)));
  return shell::kSuccess;
}

MatchConfig parseMatch(const shell::Args& args) {
  MatchConfig match;
  match.players = {Entrant::parse(args.text("A")), Entrant::parse(args.text("B"))};
  for (const std::string& file : args.list("--map")) {
    match.maps.push_back(formatMap(shell::parseFile(file, parseMap)));
  }
  match.seed = args.seed();
  match.opening = args.number("--opening", 0, 0, 1000);
  match.terms = parseTerms(args);
  return match;
}

/// Returns the exit code. No bot outlives the call.
int playRounds(const MatchConfig& match, const shell::Args& args, Results& results) {
  const int rounds = args.number("--rounds", 100, 1, 100'000'000);
  const int jobs = args.number("--jobs", shell::defaultJobs(), 1, 256);
  shell::RecordFolder records(args, "round");
  std::mutex mutex;
  const shell::StrayGuard strays;
  const int code = shell::runJobs(rounds, jobs, "rounds", [&](int index) {
    const PlayedRound played = playRound(match, index);
    if (!played.game.game().over()) return;
    if (!isVoid(match, played)) records.save(index + 1, played.game);
    const std::lock_guard lock(mutex);
    results.add(played, index);
  });
  return records.failed() ? shell::kBadInput : code;
}

int runMatch(const shell::Args& args) {
  const MatchConfig match = parseMatch(args);
  Results results(match, args.list("--map"));
  const int code = playRounds(match, args, results);
  shell::print(results.report(), args.has("--json"));
  const std::vector<std::string> failures = results.startFailures();
  for (const std::string& failure : failures) shell::printError(failure);
  return code == shell::kSuccess && !failures.empty() ? shell::kBadInput : code;
}

}  // namespace

std::vector<shell::Command> commands() {
  const std::vector<std::string> levels{"easy", "hard", "expert", "champion"};
  const shell::Parameter seed{"--seed", "Makes the run repeatable, wherever no clock bounds it"};
  const shell::Parameter nodes{"--nodes", "Positions for each of Champion's moves, in place of its time"};
  return {
      {.name = "bot",
       .summary = "Play one round by the protocol of the 2010 Google AI Challenge",
       .example = R"(printf '5 3\n#####\n#1 2#\n#####\n' | clew cycles bot --level expert)",
       .parameters = {{"--level", "easy, hard, expert, champion, or champion:0 to champion:10", Takes::One,
                       "LEVEL", levels},
                      {"--move-ms", "Champion's time for a move (50); the classic levels answer at once"},
                      nodes,
                      seed},
       .run = bot},
      {.name = "match",
       .summary = "Referee two levels or bots, changing sides each round",
       .example = R"(clew cycles match "python3 bot.py" expert --rounds 20 --opening 3)",
       .parameters = {{"A",
                       "easy, hard, expert, champion, champion:0 to champion:10, or a bot's command line",
                       Takes::One, "", levels},
                      {"B", "The same; the results are A's"},
                      {"--rounds", "Rounds to play, draws included (100)"},
                      {"--map", "A map to play on; repeat it to take several in turn", Takes::Many, "FILE"},
                      seed,
                      {"--move-ms", "The time for a move (50 for Champion, 1000 for a bot)"},
                      nodes,
                      {"--grace-ms", "How late a bot may answer before it forfeits (250)"},
                      {"--bot-stderr", "Show what bots write to standard error", Takes::Nothing},
                      {"--opening", "Random moves that start each round (0)"},
                      {"--jobs", "Rounds to play at once (one for each core)"},
                      {"--records", "Save each round's record in this folder", Takes::One, "DIR"},
                      shell::jsonFlag()},
       .run = runMatch}};
}

}  // namespace clew::cycles
