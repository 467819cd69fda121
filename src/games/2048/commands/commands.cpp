#include "games/2048/commands/commands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>
#include <mutex>

#include "core/text.hpp"
#include "games/2048/commands/mining.hpp"
#include "games/2048/commands/selfplay.hpp"
#include "games/2048/commands/training.hpp"
#include "games/2048/engine/search/calibration.hpp"
#include "games/2048/native/built_in.hpp"
#include "games/2048/rules/import.hpp"
#include "shell/files.hpp"
#include "shell/gzip.hpp"
#include "shell/jobs.hpp"
#include "shell/record_folder.hpp"
#include "shell/report.hpp"

namespace clew::twenty48 {
namespace {

using shell::Report;
using Takes = shell::Parameter::Takes;

core::Direction parseDirection(std::string_view word) {
  for (const core::Direction direction : core::kDirections) {
    if (core::lowercase(word) == core::name(direction)) return direction;
  }
  throw core::Error("{0} is not up, right, down or left", core::quote(word));
}

void answer(std::string_view line) {
  const size_t gap = line.find_last_of("\t ");
  if (gap == std::string_view::npos) throw core::Error("expected a board, a tab and a direction");
  const Board board = parseBoard(line.substr(0, gap));
  const Tilt result = tilt(board, parseDirection(line.substr(gap + 1)));
  std::cout << formatBoard(result.board) << '\t' << result.gained << '\t' << (result.moved ? 1 : 0) << '\n'
            << std::flush;
}

/// Returns false at the end of input.
bool answerNextLine() {
  const std::optional<std::string> line = shell::readLine();
  if (line && !core::trim(*line).empty()) answer(core::trim(*line));
  return line.has_value();
}

int move(const shell::Args& /*args*/) {
  int64_t line = 1;
  while (core::within({"standard input: line {0}", line}, answerNextLine)) ++line;
  return shell::kSuccess;
}

/// Reads the argument as a file name, unless no such file exists and the text itself looks like a board.
Imported readBoard(const std::string& given) {
  std::error_code failure;
  const bool isFile = given == "-" || std::filesystem::exists(given, failure);
  const bool hasLetters =
      core::lowercase(given).find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
  const bool looksTyped = !hasLetters || given.find_first_of(",;|\t\n") != std::string::npos ||
                          core::words(given).size() > 8 || isHexCode(given);
  return isFile || !looksTyped ? shell::parseFile(given, importBoard) : importBoard(given);
}

Report hintOf(const Imported& given, const Search& search, bool asJson) {
  const Advice& advice = search.advice();
  Report tiles = Report::array();
  for (int cell = 0; cell < given.board.cells(); ++cell) tiles.push_back(valueOf(given.board[cell]));
  Report values = asJson ? Report::object() : Report::array();
  for (const core::Direction direction : core::kDirections) {
    const std::optional<Risk> risk = advice.risks[static_cast<size_t>(direction)];
    if (!risk) continue;
    const double value =
        1 - static_cast<double>(advice.trained ? chanceToLose(*risk, given.board.size) : *risk) / kLost;
    if (asJson) {
      values[std::string(core::name(direction))] = value;
    } else {
      values.push_back({{"direction", core::name(direction)}, {"value", fmt::format("{:.6f}", value)}});
    }
  }
  return {{"board", asJson ? tiles : Report(formatBoard(given.board))},
          {"score", given.score},
          {"best", advice.best ? Report(core::name(*advice.best)) : Report()},
          {"values", values},
          {"trained", advice.trained},
          {"depth", advice.depth},
          {"nodes", search.nodes()}};
}

int hint(const shell::Args& args) {
  const Effort effort = effortOf(args, 100);
  const Imported given = readBoard(args.text("BOARD"));
  Search search(networksOf(args));
  search.start(given.board);
  if (effort.nodes) {
    search.runTo(*effort.nodes);
  } else {
    search.runFor(effort.time, cpuTime);
  }
  shell::print(hintOf(given, search, args.has("--json")), args.has("--json"));
  return shell::kSuccess;
}

Report reportOf(const SelfPlay& play, const Results& results, bool asJson) {
  const double milliseconds = results.millisecondsPerMove();
  return {{"seed", std::to_string(play.seed)},
          {"games", results.games()},
          {"mean_score", results.meanScore()},
          {"margin", results.margin() ? Report(*results.margin()) : Report()},
          {"reached", sharesOf(results.reached(), asJson)},
          {"mean_moves", results.movesPerGame()},
          {"cpu_ms_per_move", asJson ? Report(milliseconds) : Report(fmt::format("{:.3f}", milliseconds))}};
}

int selfplay(const shell::Args& args) {
  const int games = args.number("--games", 10, 1, 1'000'000);
  const int jobs = args.number("--jobs", shell::defaultJobs(), 1, 256);
  SelfPlay play{{}, args.number("--size", 4, 3, kLargestSize), args.seed(), effortOf(args, 1)};
  play.randomPercent = args.number("--random", 0, 0, 100);
  play.networks = networksOf(args);
  Results results;
  std::mutex mutex;
  shell::RecordFolder records(args, "game");
  const int code = shell::runJobs(games, jobs, "games", [&](int index) {
    const std::chrono::nanoseconds began = cpuTime();
    const record::Playthrough game = playGame(play, index);
    const std::chrono::nanoseconds cpu = cpuTime() - began;
    if (shell::terminated()) return;
    records.save(index + 1, game);
    const std::lock_guard lock(mutex);
    results.add(record::as<State>(game.game()).state(), cpu);
  });
  shell::print(reportOf(play, results, args.has("--json")), args.has("--json"));
  return records.failed() ? shell::kBadInput : code;
}

}  // namespace

std::string engineData() { return shell::gunzip(builtInData()); }

std::vector<shell::Command> commands() {
  return {
      {.name = "move",
       .summary = "Answer each line BOARD<TAB>DIRECTION with BOARD<TAB>GAINED<TAB>MOVED, with no new tile",
       .example = R"(printf '2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,4\tleft\n' | clew 2048 move)",
       .parameters = {},
       .run = move},
      {.name = "hint",
       .summary = "Give the best move on a board, and the value of each direction",
       .example = "clew 2048 hint '512 256 128 16 / 2 8 16 4 / . 2 . . / . . . 2'",
       .parameters =
           withEngineFlags({{"BOARD", "The tiles row by row, or a file of them, or a saved game, or -"},
                            {"--move-ms", "CPU time to think (100)"}}),
       .run = hint},
      {.name = "selfplay",
       .summary = "Let the engine play whole games, and report its scores",
       .example = "clew 2048 selfplay --games 10 --move-ms 1 --seed 1",
       .parameters =
           withEngineFlags({{"--games", "Games to play (10)"},
                            {"--size", "The board's side: 3, 4 or 5 (4)"},
                            {"--seed", "Fixes the new tiles; with --nodes, the whole run"},
                            {"--random", "Moves in 100 to make at random, for a weaker player (0)"},
                            {"--jobs", "Games to play at once (one for each core)"},
                            {"--records", "Save each game's record in this folder", Takes::One, "DIR"},
                            {"--move-ms", "Mean CPU time a move; hard moves get most of it (1)"}}),
       .run = selfplay},
      trainCommand(),
      puzzlesCommand()};
}

}  // namespace clew::twenty48
