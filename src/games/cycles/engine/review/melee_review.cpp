#include "games/cycles/engine/review/melee_review.hpp"

#include <algorithm>
#include <numeric>

#include "games/cycles/engine/levels.hpp"
#include "games/cycles/engine/review/scorecard.hpp"
#include "games/cycles/engine/review/words.hpp"
#include "games/cycles/engine/territory.hpp"
#include "record/verifier.hpp"

namespace clew::cycles {
namespace {

/// The most cells that are counted in a review, which is about 8,000 territories of the classic field.
constexpr int64_t kMostCellsCounted = 12'000'000;
/// For each crash, the ticks at which the rider lost most cells are tried with its other moves.
constexpr size_t kTicksTried = 6;
constexpr int kTicksShown = 8;
/// Territory is a rough guide, so a move may cost this many thousandths of the rider's own and still be the
/// best.
constexpr int kDoubtOfTerritory = 60;

class MeleeReviewer final : public play::Reviewer {
 public:
  explicit MeleeReviewer(const record::Record& record)
      : own_(readSetup(record.options).seat.value_or(kBlue)),
        inputs_(record.inputs),
        scorecard_(inputs_.size()),
        state_(record::startState<State>(kRules, record)),
        opening_(state_.opening) {
    constexpr std::array kNames{N_("Blue's territory"), N_("Red's territory"), N_("Green's territory"),
                                N_("Yellow's territory")};
    review_.curves.push_back({"territory", kNames[own_]});
    review_.turningPoint = inputs_.size();
    counts_.push_back(count(opening_));
    plot();
  }

  int advance() override {
    review_.partial = step_ < inputs_.size() && counted_ > kMostCellsCounted;
    if (step_ < inputs_.size() && !review_.partial) {
      glance();
      return static_cast<int>(99 * step_ / inputs_.size());
    }
    std::vector<int32_t>& shares = review_.curves.front().values;
    const int64_t sum = std::accumulate(shares.begin(), shares.end(), int64_t{0});
    scorecard_.addTo(review_);
    setVerdict(withAccuracy({N_("{0} was {1}% on average."), review_.curves.front().name,
                             sum / static_cast<int64_t>(shares.size())},
                            own_, review_));
    shares.resize(inputs_.size() + 1, shares.back());
    return 100;
  }

 private:
  /// Each side's cells, or -1 once it has crashed.
  using Counts = std::array<int, kMostRiders>;

  struct Turn {
    size_t step = 0;
    Direction better = Direction::Up;
    int kept = 0;
    int gain = 0;
  };

  Counts count(const Round& round) {
    counted_ += int64_t{round.field.width()} * round.field.height();
    const Territory territory(round);
    Counts counts{};
    for (const Side side : round.sides()) counts[side] = round.rides(side) ? territory.count(side) : -1;
    return counts;
  }

  void plot() {
    int total = 0;
    for (const int cellsOwned : counts_.back()) total += std::max(0, cellsOwned);
    review_.curves.front().values.push_back(100 * std::max(0, counts_.back()[own_]) / std::max(1, total));
  }

  /// Grades the player's move in the last step. Its other moves are counted only if it lost ground.
  void grade(const Round& before) {
    const size_t step = step_ - 1;
    std::vector<Direction> others = safeMoves(before, own_);
    std::erase(others, moveIn(inputs_[step], own_));
    if (others.empty() || !before.rides(own_) || !isMoves(inputs_[step], state_.riders())) return;
    // A crash counts as no cells, and a bike with no cells left as one.
    const int taken = counts_.back()[own_] + 1;
    int best = taken;
    if (1000 * taken < (1000 - kDoubtOfTerritory) * counts_[counts_.size() - 2][own_] || taken == 0) {
      for (const Direction move : others)
        best = std::max(best, count(after(step, before, own_, move))[own_] + 1);
    }
    // The best move stands for an even chance.
    scorecard_.grade(step, {best == 0 ? 500 : 500 * taken / best, 500, kDoubtOfTerritory / 2});
  }

  void glance() {
    const int round = state_.roundsPlayed() + 1;
    const Round before = state_.upcoming();
    const Events events = cycles::advance(state_, inputs_[step_++]);
    counts_.push_back(count(state_.round));
    plot();
    grade(before);
    for (const Side side : state_.round.sides()) {
      if (events.crashed[side] && state_.round.bikes[side].crash != Crash::Forfeit) judgeCrash(round, side);
    }
    if (!events.roundEnded) return;
    first_ = step_;
    opening_ = state_.opening;
    counts_ = {count(opening_)};
  }

  /// The round before this step of it.
  Round before(size_t step) const {
    State state{.opening = opening_, .round = opening_};
    for (size_t i = first_; i < step; ++i) cycles::advance(state, inputs_[i]);
    return state.round;
  }

  Round after(size_t step, Round round, Side side, Direction move) const {
    Moves moves{};
    for (const Side other : round.sides()) moves[other] = other == side ? move : moveIn(inputs_[step], other);
    tick(round, moves);
    return round;
  }

  /// The steps of this round that cost the side most. The last may have left it no choice, so it is only one
  /// of them.
  std::vector<size_t> suspects(Side side) const {
    const auto fall = [&](size_t step) {
      return counts_[step - first_][side] - counts_[step - first_ + 1][side];
    };
    std::vector<size_t> steps(step_ - first_);
    std::iota(steps.begin(), steps.end(), first_);
    std::erase_if(steps, [&](size_t step) { return !isMoves(inputs_[step], state_.riders()); });
    std::stable_sort(steps.begin(), steps.end(), [&](size_t a, size_t b) { return fall(a) > fall(b); });
    steps.resize(std::min(steps.size(), kTicksTried));
    return steps;
  }

  void judgeCrash(int round, Side side) {
    Turn best;
    for (const size_t step : suspects(side)) {
      const Round then = before(step);
      for (const Direction move : safeMoves(then, side)) {
        const int kept = count(after(step, then, side, move))[side];
        const int gain = kept - counts_[step - first_ + 1][side];
        if (gain > best.gain) best = {step, move, kept, gain};
      }
    }
    if (best.gain > 0) addDeciding(round, side, best);
  }

  void addDeciding(int round, Side side, const Turn& turn) {
    const Round then = before(turn.step);
    Round better = after(turn.step, then, side, turn.better);
    core::Random random;
    for (int i = 0; i < kTicksShown && !better.over(); ++i) {
      Moves moves{};
      for (const Side one : better.sides()) moves[one] = chooseMove(Level::Expert, better, one, random);
      tick(better, moves);
    }
    const core::Message way = describeTurn(std::span(inputs_).first(step_).subspan(turn.step), side,
                                           then.bikes[side].heading, turn.better);
    const Round done = after(turn.step, then, side, moveIn(inputs_[turn.step], side));
    const core::Message deed = describeResult(then, done, side, std::max(0, turn.kept - turn.gain));
    play::Review::Moment moment{
        "deciding_turn", turn.step,
        decidingTurn(round, side, deed, {N_("{0} would have left it {1}."), way, cells(turn.kept)})};
    setBetter(moment, side, then, better);
    add(std::move(moment));
    // The player's own mistakes come first.
    const std::pair weight{side == own_, turn.gain};
    if (weight <= heaviest_) return;
    heaviest_ = weight;
    review_.turningPoint = turn.step;
  }

  Side own_;
  std::vector<record::Input> inputs_;
  Scorecard scorecard_;
  State state_;
  size_t step_ = 0;
  int64_t counted_ = 0;
  std::pair<bool, int> heaviest_;
  // The present round: its opening, its first step, and the counts before and after each of its steps.
  Round opening_;
  size_t first_ = 0;
  std::vector<Counts> counts_;
};

}  // namespace

std::unique_ptr<play::Reviewer> makeMeleeReviewer(const record::Record& record) {
  return std::make_unique<MeleeReviewer>(record);
}

}  // namespace clew::cycles
