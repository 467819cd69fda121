#include "games/2048/native/miner.hpp"

#include <cmath>

#include "games/2048/engine/search/calibration.hpp"
#include "games/2048/rules/rules.hpp"
#include "record/verifier.hpp"

namespace clew::twenty48 {
namespace {

/// The searches with no data whose moves count as natural, in nodes.
constexpr std::array kShallow{0, 60, 400};
constexpr int64_t kQuickLook = 2000;
constexpr int64_t kLongLook = 300'000;
// In thousandths of the chance to last.
constexpr int32_t kLeastChance = 700;
constexpr int32_t kLeastMargin = 40;
/// Every other move has at least this many times the risk of the answer.
constexpr int32_t kLeastRatio = 3;
/// Boards of one theme that are closer together than this many moves are much alike.
constexpr size_t kLeastDistance = 20;

constexpr int kRollouts = 200;
constexpr int kRolloutMoves = 50;
constexpr int64_t kRolloutNodes = 100;
/// In standard errors.
constexpr double kClearLead = 2.5;

/// Whether there are three moves or more, of which the best is a good one and far ahead of the rest.
bool leads(const Advice& advice, int size) {
  if (!advice.trained || std::count(advice.risks.begin(), advice.risks.end(), std::nullopt) > 1) return false;
  const int32_t least = perMille(chanceToLose(advice.least(), size));
  const auto isFarBehind = [&](core::Direction move) {
    return move == advice.best || !advice.riskOf(move) ||
           perMille(chanceToLose(*advice.riskOf(move), size)) >=
               std::max(least + kLeastMargin, least * kLeastRatio);
  };
  return 1000 - least >= kLeastChance &&
         std::all_of(core::kDirections.begin(), core::kDirections.end(), isFarBehind);
}

std::optional<core::Direction> naturalMistake(const Board& board, core::Direction best, Search& plain) {
  for (const int nodes : kShallow) {
    if (const std::optional<core::Direction> move = plain.advise(board, nodes).best; move != best)
      return move;
  }
  return std::nullopt;
}

/// The share of short games that last, after this first move.
double shareLasting(const Board& board, core::Direction first, Search& search) {
  int lasted = 0;
  for (uint64_t seed = 0; seed < kRollouts; ++seed) {
    State state = start(Setup::brought(board), seed);
    std::optional move = first;
    for (; move && state.moves < kRolloutMoves; move = search.advise(state.board, kRolloutNodes).best)
      advance(state, static_cast<record::Input>(*move));
    lasted += move ? 1 : 0;
  }
  return static_cast<double>(lasted) / kRollouts;
}

}  // namespace

bool rolloutsConfirm(const BoardPuzzle& puzzle) {
  Search search;
  const auto share = [&](const BoardPuzzle::Variation& variation) {
    return shareLasting(puzzle.board, variation.steps.front().move, search);
  };
  const double best = share(puzzle.variations.front());
  return std::all_of(
      puzzle.variations.begin() + 1, puzzle.variations.end(), [&](const BoardPuzzle::Variation& variation) {
        const double other = share(variation);
        return best - other > kClearLead * std::sqrt((best * (1 - best) + other * (1 - other)) / kRollouts);
      });
}

std::optional<MinedPuzzle> Miner::look(const Board& board, int64_t nodes) {
  const auto mistakeAfter = [&](int64_t searched) {
    trained_.runTo(searched);
    return leads(trained_.advice(), board.size) ? naturalMistake(board, *trained_.advice().best, plain_)
                                                : std::nullopt;
  };
  trained_.start(board);
  // Nearly all boards fail before any search.
  const std::optional<core::Direction> natural = mistakeAfter(0) ? mistakeAfter(nodes) : std::nullopt;
  if (!natural) return std::nullopt;
  const BoardPuzzle puzzle = setter_.set(board, trained_.advice(), *natural).value();
  return MinedPuzzle{puzzle, setter_.difficultyOf(puzzle)};
}

std::vector<MinedPuzzle> Miner::candidates(const record::Record& record) {
  std::vector<MinedPuzzle> found;
  auto state = record::startState<State>(kRules, record);
  std::array<size_t, kThemeNames.size()> next{};
  for (size_t step = 0; step < record.inputs.size(); advance(state, record.inputs[step++])) {
    const std::optional<MinedPuzzle> mined = look(state.board, kQuickLook);
    if (!mined || step < next[static_cast<size_t>(mined->puzzle.theme)]) continue;
    next[static_cast<size_t>(mined->puzzle.theme)] = step + kLeastDistance;
    found.push_back(*mined);
  }
  return found;
}

std::optional<MinedPuzzle> Miner::confirm(const BoardPuzzle& candidate) {
  std::optional<MinedPuzzle> mined = look(candidate.board, kLongLook);
  if (!mined || mined->puzzle.theme != candidate.theme || !rolloutsConfirm(mined->puzzle))
    return std::nullopt;
  return mined;
}

}  // namespace clew::twenty48
