#include "games/cycles/engine/puzzles/setter.hpp"

#include <algorithm>

#include "games/cycles/engine/champion.hpp"
#include "games/cycles/engine/levels.hpp"
#include "games/cycles/engine/puzzles/prover.hpp"
#include "games/cycles/engine/puzzles/variation.hpp"
#include "games/cycles/engine/territory.hpp"

namespace clew::cycles {
namespace {

using Theme = RidePuzzle::Theme;
using Verdict = Variation::Verdict;

constexpr int64_t kSettingEffort = kPuzzleEffort / 8;
constexpr int kSmallestFill = 8;
constexpr int kLargestFill = 44;
/// Red is trapped if it is left with no more cells than this, and blue with twice as many.
constexpr int kLargestTrap = 10;

constexpr int kEasiest = 300;
constexpr int kForEachFooled = 130;
constexpr int kForEachChoice = 45;
constexpr int kMostChoicesCounted = 12;

/// The first moves of ever stronger players.
std::vector<Direction> naturalMoves(const Round& round) {
  std::vector<Direction> moves;
  for (const Level level : {Level::Easy, Level::Hard, Level::Expert}) {
    core::Random random(1);
    moves.push_back(chooseMove(level, round, kBlue, random));
  }
  for (const int64_t nodes : {8, 30, 120, 500, 2000})
    moves.push_back(Champion({}, 12).choose(round, kBlue, {}, Budget(round.solo ? nodes / 8 : nodes)));
  return moves;
}

std::vector<Variation> variationsOf(const RidePuzzle& puzzle, const Round& now) {
  std::vector<Variation> variations;
  for (const Direction move : safeMoves(now, kBlue))
    variations.push_back(variationAfter(puzzle, now, move, kSettingEffort));
  return variations;
}

/// `round` is the one before the variation that solves the puzzle.
Theme themeOf(const RidePuzzle& puzzle, Round round, const Variation& last) {
  for (const Moves& moves : last.ticks) {
    tick(round, moves);
    if (!round.solo && Territory(round).cut()) break;
  }
  if (puzzle.theme == Theme::Escape) return Theme::Escape;
  if (round.solo)
    return round.ticks + 1 == std::ssize(reachable(puzzle.round.field, {puzzle.round.bikes[kBlue].head()}))
               ? Theme::Sweep
               : Theme::Sacrifice;
  const Territory parts(round);
  if (parts.count(kBlue) <= parts.count(kRed)) return Theme::Outlast;
  return parts.count(kRed) <= std::min(kLargestTrap, parts.count(kBlue) / 2) ? Theme::Trap : Theme::Cut;
}

/// Rides the best moves to the end. Nothing unless the first of them is the only one that is not Wrong.
std::optional<SetPuzzle> complete(RidePuzzle puzzle) {
  std::vector<Variation> variations = variationsOf(puzzle, puzzle.round);
  const auto wrong = std::count_if(variations.begin(), variations.end(),
                                   [](const Variation& one) { return one.verdict == Verdict::Wrong; });
  if (wrong == 0 || wrong + 1 != std::ssize(variations) || bestOf(variations) == nullptr) return std::nullopt;
  puzzle.answer = bestOf(variations)->move;
  Round round = puzzle.round;
  int choices = 1;
  for (; bestOf(variations)->verdict != Verdict::Solved; ++choices) {
    for (const Moves& moves : bestOf(variations)->ticks) tick(round, moves);
    variations = variationsOf(puzzle, round);
    if (bestOf(variations) == nullptr) return std::nullopt;
  }
  const Variation last = variationAfter(puzzle, round, bestOf(variations)->move, kSettingEffort);
  puzzle.theme = themeOf(puzzle, round, last);
  const std::vector<Direction> natural = naturalMoves(puzzle.round);
  const auto fooled =
      static_cast<int>(std::ssize(natural) - std::count(natural.begin(), natural.end(), puzzle.answer));
  const int difficulty =
      kEasiest + kForEachFooled * fooled + kForEachChoice * std::min(choices, kMostChoicesCounted);
  return SetPuzzle{std::move(puzzle), difficulty, fooled, choices, last.words};
}

std::optional<Round> withChoice(const Round& round, Side side, bool solo) {
  return safeMoves(round, side).size() < 2 || round.mayTurnBack() ? std::nullopt : cropped(round, side, solo);
}

}  // namespace

std::optional<SetPuzzle> setWin(const Round& round, Side side) {
  std::optional<Round> crop = withChoice(round, side, false);
  if (!crop) return std::nullopt;
  // Most positions fail this test, which is much cheaper than the variations.
  const std::vector<Direction> safe = safeMoves(*crop, kBlue);
  const auto wins = [&](Direction move) {
    return Prover(*crop, kSettingEffort).prove(move, {kBlue}).has_value();
  };
  return std::count_if(safe.begin(), safe.end(), wins) == 1 ? complete({std::move(*crop)}) : std::nullopt;
}

std::optional<SetPuzzle> setFill(const Round& round, Side side) {
  const auto cellsLeft = std::ssize(reachable(round.field, {round.bikes[side].head()}, kLargestFill + 2)) - 1;
  if (cellsLeft < kSmallestFill || cellsLeft > kLargestFill || (!round.solo && !Territory(round).cut()))
    return std::nullopt;
  std::optional<Round> crop = withChoice(round, side, true);
  return crop ? complete({std::move(*crop), Theme::Sweep}) : std::nullopt;
}

std::optional<SetPuzzle> setMistake(const Round& round, Side side, Direction played, Direction better) {
  // A rider who has hit a wall has not misjudged anything, but has only been late.
  if (!round.field.isFree(neighbour(round.bikes[side].head(), played))) return std::nullopt;
  std::optional<SetPuzzle> set = setFill(round, side);
  if (!set && !round.solo) set = setWin(round, side);
  if (std::optional<Round> crop = set || round.solo ? std::nullopt : withChoice(round, side, false)) {
    if (!Prover(*crop, kSettingEffort).prove(better, {kRed}))
      set = complete({std::move(*crop), Theme::Escape, better});
  }
  return set && set->puzzle.answer != played ? set : std::nullopt;
}

}  // namespace clew::cycles
