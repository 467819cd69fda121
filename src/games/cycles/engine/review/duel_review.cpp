#include "games/cycles/engine/review/duel_review.hpp"

#include <algorithm>
#include <numeric>

#include "games/cycles/engine/puzzles/setter.hpp"
#include "games/cycles/engine/review/alternatives.hpp"
#include "games/cycles/engine/review/words.hpp"
#include "games/cycles/engine/territory.hpp"
#include "games/cycles/rules/rules.hpp"
#include "record/verifier.hpp"

namespace clew::cycles {
namespace {

using core::Message;

/// This many of the ticks at which a side's outlook fell most are searched more deeply, each
/// with the tick before it.
constexpr size_t kSuspects = 5;
/// A mistake is tried as a puzzle if it cost at least this much chance, and only so many are in a game.
constexpr int kLeastChanceInPuzzle = Judge::kSure / 4;
constexpr int kMostPuzzlesTried = 16;
/// The limits of a review's Judge::effort, which an ordinary match on a built-in arena stays within. The
/// effort for glances is spread over the game, and that for deeper looks goes to its first rounds.
constexpr int64_t kEffortForGlances = 700'000'000;
constexpr int64_t kEffortForLooks = 550'000'000;
constexpr int64_t kMostRoundsLookedAt = 50;

class Reviewer final : public play::Reviewer {
 public:
  explicit Reviewer(const record::Record& record)
      : own_(readSetup(record.options).seat.value_or(kBlue)),
        wantsPuzzles_(readSetup(record.options).isHuman(own_)),
        inputs_(record.inputs),
        scorecard_(inputs_.size()),
        state_(record::startState<State>(kRules, record)),
        opening_(judge_.outlook(state_.opening, kGlanceNodes)) {
    review_.curves.push_back(curve());
    review_.turningPoint = inputs_.size();
    plot(opening_);
    outlooks_ = {opening_};
  }

  int advance() override {
    if (!suspects_.empty()) {
      const int64_t before = judge_.effort();
      lookAt(suspects_.back());
      suspects_.pop_back();
      if (suspects_.empty()) closeRound();
      lookEffort_ += judge_.effort() - before;
    } else if (!mistakes_.empty()) {
      tryAsPuzzle();
    } else if (step_ < inputs_.size()) {
      glance();
    } else {
      scorecard_.addTo(review_);
      setVerdict(withAccuracy(verdict(), own_, review_));
      return 100;
    }
    return static_cast<int>(99 * step_ / inputs_.size());
  }

 private:
  struct Turn {
    /// Its place in the game.
    size_t step;
    Side side;
  };

  struct Mistake {
    Turn turn;
    Alternatives::Better better;
    Round before;
  };

  play::Review::Curve curve() const {
    if (state_.opening.solo) return {"best_fill", N_("Longest possible fill"), std::max(1, opening_.margin)};
    if (own_ == kRed) return {"red_chance", N_("Red's chance"), Judge::kSure};
    return {"blue_chance", N_("Blue's chance"), Judge::kSure};
  }

  void plot(const Judge::Outlook& outlook) {
    review_.curves.front().values.push_back(state_.opening.solo ? outlook.margin : outlook.chanceOf(own_));
  }

  /// If a limit stands in the way, this notes that the review is partial.
  bool isWithin(int64_t amount, int64_t limit) {
    review_.partial |= amount > limit;
    return amount <= limit;
  }

  /// A quarter of the effort for glances is there from the start, since a round's opening costs the most.
  bool mayGlance() {
    const int64_t earned = kEffortForGlances / 4 * static_cast<int64_t>(inputs_.size() + 3 * step_) /
                           static_cast<int64_t>(inputs_.size());
    return isWithin(judge_.effort() - lookEffort_, earned);
  }

  /// Takes one step, and grades the player's move in it.
  Judge::Outlook stepAndGrade() {
    std::optional<Alternatives> own;
    const bool affordable = mayGlance();
    if (affordable) own.emplace(judge_, state_.upcoming(), own_, std::span(inputs_).subspan(step_));
    cycles::advance(state_, inputs_[step_++]);
    if (!affordable && (!state_.round.over() || state_.round.solo)) return outlooks_.back();
    const Judge::Outlook outlook = judge_.outlook(state_.round, kGlanceNodes);
    if (const auto move =
            own ? own->grade(outlooks_.back(), outlook, std::max(1, opening_.margin)) : std::nullopt)
      scorecard_.grade(step_ - 1, *move);
    return outlook;
  }

  void glance() {
    const Judge::Outlook outlook = stepAndGrade();
    plot(outlook);
    if (outlook.cut && !outlooks_.back().cut) addCut();
    outlooks_.push_back(outlook);
    if (!state_.round.over()) return;
    const bool looks =
        isWithin(lookEffort_, kEffortForLooks) && isWithin(state_.roundsPlayed(), kMostRoundsLookedAt);
    for (const Side side : kSides) {
      const Crash crash = state_.round.bikes[side].crash;
      if (looks && crash != Crash::None && crash != Crash::Forfeit) suspect(side);
    }
    if (suspects_.empty()) closeRound();
  }

  void addCut() {
    const Territory territory(state_.round);
    add({"cut",
         step_,
         {N_("Round {0}: the field is cut. Blue has {1}, and red has {2}."), state_.roundsPlayed() + 1,
          cells(territory.count(kBlue)), cells(territory.count(kRed))}});
  }

  void suspect(Side side) {
    const auto fall = [&](size_t tick) {
      return outlooks_[tick].worth(side) - outlooks_[tick + 1].worth(side);
    };
    std::vector<size_t> ticks(outlooks_.size() - 1);
    std::iota(ticks.begin(), ticks.end(), size_t{0});
    std::stable_sort(ticks.begin(), ticks.end(), [&](size_t a, size_t b) { return fall(a) > fall(b); });
    ticks.resize(std::min(ticks.size(), kSuspects));
    std::set<size_t> chosen(ticks.begin(), ticks.end());
    for (const size_t tick : ticks) chosen.insert(std::max<size_t>(tick, 1) - 1);
    for (const size_t tick : chosen) suspects_.push_back({first_ + tick, side});
  }

  /// For a turn of the current round.
  Alternatives alternativesAt(Turn turn) {
    Round round = state_.opening;
    for (size_t step = first_; step < turn.step; ++step) tick(round, unpackMoves(inputs_[step]));
    return {judge_, std::move(round), turn.side, std::span(inputs_).first(step_).subspan(turn.step)};
  }

  void lookAt(Turn turn) {
    Alternatives alternatives = alternativesAt(turn);
    if (const std::optional<Alternatives::Better> better = alternatives.findBetter())
      mistakes_.push_back({turn, *better, alternatives.before()});
  }

  void closeRound() {
    // The worst comes last. Of equal ones, that is the latest.
    std::sort(mistakes_.begin(), mistakes_.end(), [](const Mistake& a, const Mistake& b) {
      return std::tuple(a.better.regret, a.turn.side, a.turn.step) <
             std::tuple(b.better.regret, b.turn.side, b.turn.step);
    });
    if (!mistakes_.empty()) addDeciding(mistakes_.back());
    std::erase_if(mistakes_, [this](const Mistake& mistake) {
      const bool mattered = mistake.better.chance - mistake.better.chanceTaken >= kLeastChanceInPuzzle;
      return !wantsPuzzles_ || mistake.turn.side != own_ || !(mattered || mistake.before.solo);
    });
    outlooks_ = {opening_};
    first_ = step_;
  }

  void addDeciding(const Mistake& mistake) {
    add(alternativesAt(mistake.turn).explain(mistake.better, mistake.turn.step, state_.roundsPlayed()));
    // The player's own mistakes come first.
    const int weight = mistake.better.regret + (mistake.turn.side == own_ ? 100 * Judge::kSure : 0);
    if (weight <= heaviest_) return;
    heaviest_ = weight;
    review_.turningPoint = mistake.turn.step;
  }

  /// Each round gives at most one puzzle: its worst mistake that has a proven answer.
  void tryAsPuzzle() {
    const Mistake& mistake = mistakes_.back();
    const std::optional<SetPuzzle> set =
        setMistake(mistake.before, own_, moveIn(inputs_[mistake.turn.step], own_), mistake.better.move);
    if (set) review_.puzzles.push_back(set->entry());
    wantsPuzzles_ = ++puzzlesTried_ < kMostPuzzlesTried;
    mistakes_.pop_back();
    if (set || !wantsPuzzles_) mistakes_.clear();
  }

  Message verdict() const {
    if (state_.opening.solo)
      return {N_("The fill came to {0}. No fill here is longer than {1}."),
              cells(static_cast<int>(scoreOf(state_))), opening_.margin};
    const std::vector<int32_t>& chances = review_.curves.front().values;
    const auto share = [&](auto test) {
      return 100 * static_cast<size_t>(std::count_if(chances.begin(), chances.end(), test)) / chances.size();
    };
    const size_t ahead = share([](int32_t chance) { return chance > Judge::kSure * 55 / 100; });
    const size_t behind = share([](int32_t chance) { return chance < Judge::kSure * 45 / 100; });
    return {N_("Blue was ahead {0}% of the time, and red {1}%."), own_ == kBlue ? ahead : behind,
            own_ == kBlue ? behind : ahead};
  }

  Side own_;
  bool wantsPuzzles_;
  std::vector<record::Input> inputs_;
  Scorecard scorecard_;
  State state_;
  Judge judge_;
  Judge::Outlook opening_;
  size_t step_ = 0;
  int heaviest_ = 0;
  int64_t lookEffort_ = 0;
  int puzzlesTried_ = 0;

  // The first step of the current round. The members below also describe that round.
  size_t first_ = 0;
  std::vector<Judge::Outlook> outlooks_;
  std::vector<Turn> suspects_;
  std::vector<Mistake> mistakes_;
};

}  // namespace

std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record) {
  return std::make_unique<Reviewer>(record);
}

}  // namespace clew::cycles
