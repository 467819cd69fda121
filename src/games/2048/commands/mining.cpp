#include "games/2048/commands/mining.hpp"

#include <nlohmann/json.hpp>

#include <set>

#include "games/2048/commands/engine_flags.hpp"
#include "games/2048/native/miner.hpp"
#include "games/2048/rules/rules.hpp"
#include "play/training/in_turn.hpp"
#include "play/training/puzzle.hpp"
#include "record/verifier.hpp"
#include "shell/files.hpp"
#include "shell/jobs.hpp"
#include "shell/record_folder.hpp"
#include "shell/report.hpp"

namespace clew::twenty48 {
namespace {

using Puzzles = std::vector<MinedPuzzle>;

/// The candidates of one theme, each board once. It takes from each difficulty in turn, so that the rare ones
/// come early.
Puzzles queueOf(const std::vector<Puzzles>& games, BoardPuzzle::Theme theme) {
  std::set<std::string> boards;
  Puzzles queue;
  for (const Puzzles& game : games) {
    for (const MinedPuzzle& mined : game) {
      if (mined.puzzle.theme == theme && boards.insert(formatBoard(mined.puzzle.board)).second)
        queue.push_back(mined);
    }
  }
  return play::inTurn(std::move(queue), [](const MinedPuzzle& mined) { return mined.difficulty / 200; });
}

Puzzles confirmed(const Puzzles& queue, size_t most, Miner miner) {
  Puzzles puzzles;
  for (size_t i = 0; i < queue.size() && puzzles.size() < most && !shell::interrupted(); ++i) {
    if (const std::optional<MinedPuzzle> mined = miner.confirm(queue[i].puzzle)) puzzles.push_back(*mined);
  }
  return puzzles;
}

Puzzles candidatesIn(const std::string& file, Miner miner) {
  return shell::parseFile(file, [&](std::string_view bytes) {
    const record::Record record = record::readRecord(bytes);
    return record.game == kRules.id ? miner.candidates(record::verify(kRules, record)) : Puzzles();
  });
}

/// Takes from each theme in turn, so that a player meets them mixed.
Puzzles interleaved(std::span<const Puzzles> themes) {
  Puzzles all;
  for (const Puzzles& theme : themes) all.insert(all.end(), theme.begin(), theme.end());
  return play::inTurn(std::move(all), [](const MinedPuzzle& mined) { return mined.puzzle.theme; });
}

void printPuzzles(const Puzzles& puzzles, bool asJson) {
  shell::Report list = shell::Report::array();
  for (const auto& [puzzle, difficulty] : puzzles) {
    const std::string name = play::Puzzle{puzzle.code(), difficulty}.name();
    if (!asJson) shell::printLine(name);
    list.push_back({{"name", name},
                    {"board", formatBoard(puzzle.board)},
                    {"theme", kThemeNames[static_cast<size_t>(puzzle.theme)]},
                    {"difficulty", difficulty},
                    {"answer", core::name(puzzle.variations.front().steps.front().move)},
                    {"explanation", puzzle.explanation().english()}});
  }
  if (asJson) shell::print({{"puzzles", list}}, true);
}

int minePuzzles(const shell::Args& args) {
  const int most = args.number("--most", 1'000'000, 1, 1'000'000);
  const int jobs = args.number("--jobs", shell::defaultJobs(), 1, 256);
  const std::vector<std::string> files = shell::filesIn(args.text("DIR"), ".clew");
  const std::shared_ptr<const Networks> networks = networksOf(args);
  std::vector<Puzzles> games(files.size());
  const int stopped = shell::runJobs(static_cast<int>(files.size()), jobs, "games", [&](int index) {
    games[static_cast<size_t>(index)] = candidatesIn(files[static_cast<size_t>(index)], Miner(networks));
  });
  if (stopped != 0) return stopped;
  std::array<Puzzles, kThemeNames.size()> themes;
  const int code = shell::runJobs(themes.size(), jobs, "themes", [&](int theme) {
    themes[static_cast<size_t>(theme)] = confirmed(queueOf(games, static_cast<BoardPuzzle::Theme>(theme)),
                                                   static_cast<size_t>(most), Miner(networks));
  });
  printPuzzles(interleaved(themes), args.has("--json"));
  return code;
}

}  // namespace

shell::Command puzzlesCommand() {
  return {.name = "puzzles",
          .summary = "Find puzzles in a folder of records, and print a line for each",
          .example = "clew 2048 puzzles games",
          .parameters = {{"DIR", "A folder of .clew files; those of other games are passed over"},
                         {"--most", "The most puzzles of one theme (all)"},
                         {"--jobs", "Games to search at once (one for each core)"},
                         {"--data", "Use this data from clew 2048 train, not the built-in data",
                          shell::Parameter::Takes::One, "FILE"},
                         shell::jsonFlag()},
          .run = minePuzzles};
}

}  // namespace clew::twenty48
