#include "games/cycles/engine/review/duel_review.hpp"

#include <algorithm>
#include <numeric>

#include "games/cycles/engine/judge.hpp"
#include "games/cycles/engine/review/words.hpp"
#include "games/cycles/engine/territory.hpp"
#include "games/cycles/rules/rules.hpp"
#include "record/verifier.hpp"

namespace clew::cycles {
namespace {

using core::Message;

constexpr int64_t kGlanceNodes = 25;
/// This many of the ticks at which a side's outlook fell most are searched more deeply, each
/// with the tick before it.
constexpr size_t kSuspects = 5;
constexpr int64_t kLookNodes = 300;
constexpr int kPathTicks = 12;
/// The limits of a review's Judge::effort, which an ordinary match on a built-in arena stays within. The
/// effort for glances is spread over the game, and that for deeper looks goes to its first rounds.
constexpr int64_t kEffortForGlances = 400'000'000;
constexpr int64_t kEffortForLooks = 250'000'000;
constexpr int64_t kMostRoundsLookedAt = 50;

class Reviewer final : public play::Reviewer {
 public:
  explicit Reviewer(const record::Record& record)
      : own_(readSetup(record.options).seat.value_or(kBlue)),
        inputs_(record.inputs),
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
    } else if (step_ < inputs_.size()) {
      glance();
    } else {
      setVerdict(verdict());
      return 100;
    }
    return static_cast<int>(99 * step_ / inputs_.size());
  }

 private:
  struct Turn {
    size_t tick;
    Side side;
    Direction better = Direction::Up;
    int regret = 0;
    /// The side's chance after the better move.
    int chance = 0;
  };

  play::Review::Curve curve() const {
    if (state_.opening.solo) return {"best_fill", N_("Longest possible fill"), std::max(1, opening_.margin)};
    if (own_ == kRed) return {"red_chance", N_("Red's chance"), Judge::kSure};
    return {"blue_chance", N_("Blue's chance"), Judge::kSure};
  }

  void plot(const Judge::Outlook& outlook) {
    const int chance = own_ == kRed ? Judge::kSure - outlook.chance : outlook.chance;
    review_.curves.front().values.push_back(state_.opening.solo ? outlook.margin : chance);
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
    return (state_.round.over() && !state_.round.solo) || isWithin(judge_.effort() - lookEffort_, earned);
  }

  void glance() {
    const Events events = cycles::advance(state_, inputs_[step_++]);
    const Judge::Outlook outlook =
        mayGlance() ? judge_.outlook(state_.round, kGlanceNodes) : outlooks_.back();
    plot(outlook);
    if (outlook.cut && !outlooks_.back().cut) addCut();
    outlooks_.push_back(outlook);
    if (!events.roundEnded) return;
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
    for (const size_t tick : chosen) suspects_.push_back({tick, side});
  }

  /// The round after this tick, if `side` had played `move` and its rival's move had stayed the same.
  Round after(size_t tick, Side side, Direction move) const {
    Round round = before(tick);
    Moves moves{moveIn(inputs_[first_ + tick], kBlue), moveIn(inputs_[first_ + tick], kRed)};
    moves[side] = move;
    cycles::tick(round, moves);
    return round;
  }

  Round before(size_t tick) const {
    Round round = state_.opening;
    for (size_t step = first_; step < first_ + tick; ++step)
      cycles::tick(round, {moveIn(inputs_[step], kBlue), moveIn(inputs_[step], kRed)});
    return round;
  }

  void lookAt(Turn turn) {
    const Direction played = moveIn(inputs_[first_ + turn.tick], turn.side);
    const auto outlookAfter = [&](Direction move) {
      return judge_.outlook(after(turn.tick, turn.side, move), kLookNodes);
    };
    const int taken = outlookAfter(played).worth(turn.side);
    for (const Direction move : safeMoves(before(turn.tick), turn.side)) {
      if (move == played) continue;
      const Judge::Outlook outlook = outlookAfter(move);
      turn.better = move;
      turn.regret = outlook.worth(turn.side) - taken;
      turn.chance = turn.side == kBlue ? outlook.chance : Judge::kSure - outlook.chance;
      if (turn.regret > (deciding_ ? deciding_->regret : 0)) deciding_ = turn;
    }
  }

  void closeRound() {
    if (deciding_) addDeciding(*deciding_);
    deciding_.reset();
    outlooks_ = {opening_};
    first_ = step_;
  }

  void addDeciding(const Turn& turn) {
    const Round then = before(turn.tick);
    Round better = after(turn.tick, turn.side, turn.better);
    judge_.rideOn(better, kPathTicks);
    const std::vector<int32_t> path = pathBetween(then.bikes[turn.side], better.bikes[turn.side]);
    const Message way = describeTurn(std::span(inputs_).first(step_).subspan(first_ + turn.tick), turn.side,
                                     then.bikes[turn.side].heading, turn.better);
    add({then.solo ? "waste" : "deciding_turn", first_ + turn.tick,
         then.solo ? Message(N_("The costliest turn. {0} would have saved {1}."), way, cells(turn.regret))
                   : decidingTurn(state_.roundsPlayed(), turn.side, outcome(turn, way, better)),
         path});
    // The player's own mistakes come first.
    const int weight = turn.regret + (turn.side == own_ ? 100 * Judge::kSure : 0);
    if (weight <= heaviest_) return;
    heaviest_ = weight;
    review_.turningPoint = first_ + turn.tick;
  }

  static Message outcome(const Turn& turn, const Message& way, const Round& better) {
    if (better.over())
      return {better.winner() == turn.side ? N_("{0} would have won.") : N_("{0} would have drawn."), way};
    const Territory territory(better);
    const int own = territory.count(turn.side);
    const int rival = territory.count(rivalOf(turn.side));
    // While the bikes can still meet, having fewer cells may mean little.
    if (own < rival && !territory.cut())
      return {N_("{0} would have kept a {1}% chance."), way, turn.chance * 100 / Judge::kSure};
    // TRANSLATORS: {0} is a turn, {1} the rider's cells, and {2} the number of its rival's.
    return {N_("{0} would have kept {1} to {2}."), way, cells(own), rival};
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
  std::vector<record::Input> inputs_;
  State state_;
  Judge judge_;
  Judge::Outlook opening_;
  size_t step_ = 0;
  int heaviest_ = 0;
  int64_t lookEffort_ = 0;

  // The first step of the current round. The members below also describe that round.
  size_t first_ = 0;
  std::vector<Judge::Outlook> outlooks_;
  std::vector<Turn> suspects_;
  std::optional<Turn> deciding_;
};

}  // namespace

std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record) {
  return std::make_unique<Reviewer>(record);
}

}  // namespace clew::cycles
