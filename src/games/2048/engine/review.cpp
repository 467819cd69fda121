#include "games/2048/engine/review.hpp"

#include <numeric>

#include "games/2048/engine/coach/snake.hpp"
#include "games/2048/engine/network/log_odds.hpp"
#include "games/2048/engine/puzzles/setter.hpp"
#include "games/2048/engine/search/calibration.hpp"
#include "games/2048/rules/rules.hpp"
#include "record/verifier.hpp"

namespace clew::twenty48 {
namespace {

/// The first pass shares this many nodes among all the moves of the game.
constexpr int64_t kNodesForGame = 4'000'000;
constexpr int64_t kLeastNodes = 100;
constexpr int64_t kMostNodes = 2000;
/// Of a longer game only this many moves, the last ones, are looked at.
constexpr size_t kMostMoves = kNodesForGame / kLeastNodes;
/// This many of the moves that then seem worst are searched again, more deeply.
constexpr size_t kSuspects = 12;
constexpr int64_t kNodesForSuspect = 60'000;
constexpr size_t kMostMistakes = 5;
/// A move that adds less risk than this is not worth naming.
constexpr Risk kLeastMistake = kLost / 1000;
/// Unless it weighs this much: a 500th of the root of kLost.
constexpr int32_t kLeastWeight = 65;
constexpr size_t kMostPuzzles = 3;
constexpr Risk kLeastForPuzzle = kLost / 25;
/// The last stretch of a game starts where its risk was last below this.
constexpr Risk kSafe = kLost / 10;
constexpr size_t kShortestStretch = 10;

// Accuracy counts what a move adds to the log odds of the risk, so that it means the same on any board. Less
// than the first of these may be the search's own error, and the second is as bad as a move can be.
constexpr int kLeastLoss = kLogOddsUnit / 5;
constexpr int kMostLoss = 4 * kLogOddsUnit;
/// A game in which the mean move loses one part in this many has an accuracy of 50.
constexpr int64_t kPartsAtHalf = 20;

core::Message percent(Risk risk) { return percentage(perMille(risk)); }

class Reviewer final : public play::Reviewer {
 public:
  Reviewer(const record::Record& record, std::shared_ptr<const Networks> networks)
      : skipped_(record.inputs.size() - std::min(record.inputs.size(), kMostMoves)),
        inputs_(record.inputs.begin() + static_cast<ptrdiff_t>(skipped_), record.inputs.end()),
        state_(record::startState<State>(kRules, record)),
        search_(networks),
        setter_(std::move(networks)),
        nodes_(
            std::clamp(kNodesForGame / static_cast<int64_t>(inputs_.size() + 1), kLeastNodes, kMostNodes)) {
    for (size_t step = 0; step < skipped_; ++step) twenty48::advance(state_, record.inputs[step]);
    review_.partial = skipped_ > 0;
  }

  int advance() override {
    if (moves_.size() <= inputs_.size()) {
      lookAtNext();
      return static_cast<int>(80 * moves_.size() / (inputs_.size() + 1));
    }
    if (checked_ == 0) suspects_ = worst(kSuspects);
    if (checked_ < suspects_.size()) {
      check(suspects_[checked_++]);
      return 80 + static_cast<int>(checked_);
    }
    conclude();
    return 100;
  }

 private:
  struct Move {
    Board board;
    core::Direction better = {};
    Risk least = kLost;
    Risk taken = kLost;
    /// How bad the move was. Risk added to a safe board counts for more than the same risk added to a bad
    /// one. It is not calibrated, since a person does not mend a slip as surely as the engine does.
    int32_t weight = 0;
    /// What it takes from the accuracy.
    int loss = 0;
    /// There was no other move.
    bool forced = true;

    play::Grade grade() const { return play::gradeOf(kLost - taken, kLost - least); }
    Risk regret() const { return taken - least; }
  };

  void lookAtNext() {
    const size_t step = moves_.size();
    moves_.push_back({state_.board});
    judge(step, nodes_);
    if (step < inputs_.size()) twenty48::advance(state_, inputs_[step]);
  }

  void judge(size_t step, int64_t nodes) {
    Move& move = moves_[step];
    const Advice& advice = search_.advise(move.board, nodes);
    if (!advice.best) return;
    trained_ &= advice.trained;
    const auto chance = [&](Risk risk) {
      return advice.trained ? chanceToLose(risk, move.board.size) : risk;
    };
    move.better = *advice.best;
    move.least = chance(advice.least());
    const Risk taken = step < inputs_.size() ? *advice.risks[inputs_[step]] : advice.least();
    move.taken = chance(taken);
    move.weight = core::squareRoot(taken) - core::squareRoot(advice.least());
    move.loss = std::clamp(logOddsOf(taken) - logOddsOf(advice.least()) - kLeastLoss, 0, kMostLoss);
    move.forced = std::count(advice.risks.begin(), advice.risks.end(), std::nullopt) == 3;
  }

  /// Looks at a bad move more deeply, and makes a puzzle of it if it is plainly wrong.
  void check(size_t step) {
    judge(step, kNodesForSuspect);
    const Move& move = moves_[step];
    if (!trained_ || move.regret() < kLeastForPuzzle || review_.puzzles.size() == kMostPuzzles) return;
    if (const auto puzzle = setter_.set(move.board, search_.advice(), core::kDirections[inputs_[step]]))
      review_.puzzles.push_back({puzzle->code(), setter_.difficultyOf(*puzzle)});
  }

  void addGrades() {
    review_.grades.resize(skipped_);
    int64_t loss = 0;
    int64_t choices = 0;
    for (size_t step = 0; step < inputs_.size(); ++step) {
      const Move& move = moves_[step];
      review_.grades.emplace_back(move.grade());
      loss += move.loss;
      choices += move.forced ? 0 : 1;
    }
    if (choices == 0) return;
    const int64_t whole = choices * kLogOddsUnit;
    review_.accuracy = static_cast<int32_t>(1000 * whole / (whole + kPartsAtHalf * loss));
  }

  /// The steps of the `count` worst moves, worst first.
  std::vector<size_t> worst(size_t count) const {
    std::vector<size_t> steps(inputs_.size());
    std::iota(steps.begin(), steps.end(), size_t{0});
    std::stable_sort(steps.begin(), steps.end(),
                     [&](size_t a, size_t b) { return moves_[a].weight > moves_[b].weight; });
    std::erase_if(steps, [&](size_t step) {
      return moves_[step].regret() < kLeastMistake && (!trained_ || moves_[step].weight < kLeastWeight);
    });
    steps.resize(std::min(count, steps.size()));
    return steps;
  }

  void conclude() {
    review_.curves = {{"value", N_("Safety"), 1000}, {"disorder", N_("Disorder"), 100}};
    for (const Move& move : moves_) {
      review_.curves[0].values.push_back(1000 - perMille(move.least));
      review_.curves[1].values.push_back(disorderOf(move.board));
    }
    review_.turningPoint = inputs_.size();
    addChaos();
    if (trained_) addGrades();
    const std::vector<size_t> mistakes = worst(kMostMistakes);
    for (const size_t step : mistakes) addMistake(step, step == mistakes.front());
    setVerdict(verdict());
    countFromStart();
  }

  /// Turns the steps of the part that was looked at into those of the whole game.
  void countFromStart() {
    for (play::Review::Curve& curve : review_.curves)
      curve.values.insert(curve.values.begin(), skipped_, int32_t{curve.values.front()});
    for (play::Review::Moment& moment : review_.moments) moment.step += skipped_;
    review_.turningPoint += skipped_;
  }

  void addChaos() {
    size_t step = moves_.size();
    while (step > 0 && Snake(moves_[step - 1].board).broken) --step;
    if (step == 0 || step == moves_.size()) return;
    add({"chaos", step, N_("The first point of chaos: the snake breaks here, and is never whole again.")});
    review_.turningPoint = step - 1;
  }

  void addMistake(size_t step, bool isWorst) {
    const Move& move = moves_[step];
    // On a board that is already in danger, a little more of it is not worth naming.
    if (trained_ && !isWorst && move.grade() <= play::Grade::Good && move.regret() < move.least) return;
    const char* words =
        isWorst
            ? N_("The worst move. Going {0}, not {1}, would have cut the risk of losing soon from {3} to "
                 "{2}.")
            : N_("A mistake. Going {0}, not {1}, would have cut the risk of losing soon from {3} to {2}.");
    if (!isWorst && move.grade() <= play::Grade::Inaccuracy)
      words = N_("A small slip. Going {0}, not {1}, would have cut the risk of losing soon from {3} to {2}.");
    if (!trained_ || move.regret() < kLeastMistake)
      words = isWorst    ? N_("The worst move. Going {0}, not {1}, was better.")
              : trained_ ? N_("A small slip. Going {0}, not {1}, was better.")
                         : N_("A mistake. Going {0}, not {1}, was better.");
    add({"mistake",
         step,
         {words, wordFor(move.better), wordFor(core::kDirections[inputs_[step]]), percent(move.least),
          percent(move.taken)},
         {static_cast<int32_t>(move.better)}});
    if (isWorst) review_.turningPoint = step;
  }

  /// Blames bad play or bad luck. All the risk added in the last stretch came either from
  /// moves or from new tiles.
  core::Message verdict() const {
    if (!isOver(state_)) return N_("This game was not played to its end.");
    if (!trained_) return N_("Only the full engine can tell bad play from bad luck.");
    size_t first = inputs_.size() - std::min(inputs_.size(), kShortestStretch);
    while (first > 0 && moves_[first].least >= kSafe) --first;
    int64_t byMoves = 0;
    for (size_t step = first; step < inputs_.size(); ++step) byMoves += moves_[step].regret();
    const int64_t share = std::min<int64_t>(100, 100 * byMoves / std::max(1, kLost - moves_[first].least));
    const size_t count = inputs_.size() - first;
    if (share >= 33) {
      return {
          plural("Bad play: {1}% of the danger of the last {0} move came from choices, not from new tiles.",
                 "Bad play: {1}% of the danger of the last {0} moves came from choices, not from new tiles.",
                 count),
          share};
    }
    return {
        plural("Bad luck: {1}% of the danger of the last {0} move came from new tiles, not from choices.",
               "Bad luck: {1}% of the danger of the last {0} moves came from new tiles, not from choices.",
               count),
        100 - share};
  }

  size_t skipped_;
  /// Those after the skipped moves. Until the end, steps are counted from there.
  std::vector<record::Input> inputs_;
  State state_;
  Search search_;
  Setter setter_;
  int64_t nodes_;
  /// One entry for each position of the game. The last has no move.
  std::vector<Move> moves_;
  std::vector<size_t> suspects_;
  size_t checked_ = 0;
  /// Without the network, risks only rank the moves, so the review must not quote them as probabilities.
  bool trained_ = true;
};

}  // namespace

std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record,
                                             std::shared_ptr<const Networks> networks) {
  return std::make_unique<Reviewer>(record, std::move(networks));
}

}  // namespace clew::twenty48
