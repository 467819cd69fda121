#include "games/cycles/commands/mining.hpp"

#include <nlohmann/json.hpp>

#include <deque>
#include <set>

#include "games/cycles/commands/contest_flags.hpp"
#include "games/cycles/engine/puzzles/setter.hpp"
#include "games/cycles/engine/territory.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"
#include "play/training/in_turn.hpp"
#include "record/verifier.hpp"
#include "shell/files.hpp"
#include "shell/jobs.hpp"
#include "shell/report.hpp"

namespace clew::cycles {
namespace {

using Puzzles = std::vector<SetPuzzle>;

/// A winning turn is looked for in this many ticks before the field is cut, since few earlier ones can be
/// proven.
constexpr size_t kTicksBeforeCut = 8;
constexpr int kFewestChoices = 2;
constexpr int kFewestCells = 14;

/// Takes from each round of a duel at most one winning turn and one fill: the earliest of each.
class RoundMiner {
 public:
  /// Call it with the round before each of its ticks, and once it is over.
  void see(const Round& round) {
    if (!round.over() && !round.solo && !Territory(round).cut()) {
      contested_.push_back(round);
      if (contested_.size() > kTicksBeforeCut) contested_.pop_front();
    } else if (!round.over() && !hasFill_) {
      hasFill_ = take(setFill(round, kBlue)) || (!round.solo && take(setFill(round, kRed)));
    }
    if (!round.over()) return;
    for (const Round& before : std::exchange(contested_, {})) {
      if (take(setWin(before, kBlue)) || take(setWin(before, kRed))) break;
    }
    hasFill_ = false;
  }

  Puzzles puzzles;

 private:
  bool take(std::optional<SetPuzzle> set) {
    if (!set || set->fooled == 0 || set->choices < kFewestChoices) return false;
    const std::string_view cells = set->puzzle.round.field.bytes();
    if (std::ranges::count(cells, static_cast<char>(Content::Free)) < kFewestCells) return false;
    puzzles.push_back(std::move(*set));
    return true;
  }

  std::deque<Round> contested_;
  bool hasFill_ = false;
};

Puzzles puzzlesIn(std::string_view bytes) {
  const record::Record record = record::readRecord(bytes);
  if (record.game != kRules.id || !isDuel(record.options)) return {};
  record::verify(kRules, record);
  auto state = record::startState<State>(kRules, record);
  RoundMiner miner;
  for (size_t step = 0; step < record.inputs.size() && !shell::interrupted(); ++step) {
    advance(state, record.inputs[step]);
    miner.see(state.round);
  }
  return std::move(miner.puzzles);
}

/// Each position once, with the difficulties and then the themes taking turns.
Puzzles selectionOf(const std::vector<Puzzles>& games, size_t most) {
  std::set<std::string> seen;
  Puzzles all;
  for (const Puzzles& game : games) {
    for (const SetPuzzle& set : game) {
      if (seen.insert(formatMap(set.puzzle.round)).second) all.push_back(set);
    }
  }
  all = play::inTurn(std::move(all), [](const SetPuzzle& set) {
    return set.difficulty / 200 * static_cast<int>(kPuzzleThemes.size()) + static_cast<int>(set.puzzle.theme);
  });
  return play::inTurn(std::move(all), [](const SetPuzzle& set) { return set.puzzle.theme; }, most);
}

shell::Report reportOf(const SetPuzzle& set) {
  return {{"name", set.entry().name()},
          {"map", formatMap(set.puzzle.round)},
          {"theme", kPuzzleThemes[static_cast<size_t>(set.puzzle.theme)]},
          {"difficulty", set.difficulty},
          {"answer", core::name(set.puzzle.answer)},
          {"explanation", set.explanation.english()}};
}

int minePuzzles(const shell::Args& args) {
  const auto most = static_cast<size_t>(args.number("--most", 1'000'000, 1, 1'000'000));
  const std::vector<std::string> files = shell::filesIn(args.text("DIR"), ".clew");
  std::vector<Puzzles> games(files.size());
  const int code = shell::runJobs(static_cast<int>(files.size()), parseJobs(args), "games", [&](int index) {
    games[static_cast<size_t>(index)] = shell::parseFile(files[static_cast<size_t>(index)], puzzlesIn);
  });
  shell::Report list = shell::Report::array();
  for (const SetPuzzle& set : selectionOf(games, most))
    args.has("--json") ? list.push_back(reportOf(set)) : shell::printLine(set.entry().name());
  if (args.has("--json")) shell::print({{"puzzles", list}}, true);
  return code;
}

}  // namespace

shell::Command puzzlesCommand() {
  return {
      .name = "puzzles",
      .summary = "Find puzzles in a folder of records, and print a line for each",
      .example = "clew cycles puzzles rounds",
      .parameters = {{"DIR", "A folder of .clew files; those that are no duels or drills are passed over"},
                     {"--most", "The most puzzles of one theme (all)"},
                     {"--jobs", "Games to search at once (one for each core)"},
                     shell::jsonFlag()},
      .run = minePuzzles};
}

}  // namespace clew::cycles
