#include "games/dive/engine/review.hpp"

#include <utility>

#include "games/dive/caves/check.hpp"
#include "games/dive/caves/path_finder.hpp"
#include "games/dive/rules/rules.hpp"
#include "record/verifier.hpp"

namespace clew::dive {
namespace {

using core::Message;

constexpr size_t kTicksAPiece = 200;
/// Waste below this is only the width of a corner or two, and is not reported.
constexpr int32_t kLeastWaste = 3 * kMetre;
constexpr int kMostFindsJudged = 24;
/// Only this much of a dive is looked at.
constexpr size_t kMostTicks = size_t{20} * 60 * kTicksPerSecond;

class Reviewer final : public play::Reviewer {
 public:
  explicit Reviewer(const record::Record& record)
      : steps_(record.inputs.size()),
        inputs_(record.inputs.begin(),
                record.inputs.begin() + static_cast<ptrdiff_t>(std::min(steps_, kMostTicks))),
        state_(record::startState<State>(kRules, record)) {
    watch(state_, false);
    review_.partial = inputs_.size() < steps_;
    const auto most = static_cast<int32_t>(inCentimetres(state_.cave->hose));
    review_.curves.push_back({"hose", N_("Hose out"), most});
    if (state_.cave->par > 0) review_.curves.push_back({"par", N_("Par"), most});
    review_.turningPoint = inputs_.size();
    plot();
  }

  int advance() override {
    for (const size_t end = std::min(inputs_.size(), step_ + kTicksAPiece); step_ < end;) tick();
    if (step_ < inputs_.size()) return static_cast<int>(100 * step_ / inputs_.size());
    for (play::Review::Curve& curve : review_.curves) curve.values.resize(steps_ + 1, curve.values.back());
    setVerdict(verdict());
    return 100;
  }

 private:
  void plot() {
    review_.curves.front().values.push_back(static_cast<int32_t>(inCentimetres(state_.hoseOut())));
    if (state_.cave->par > 0)
      review_.curves.back().values.push_back(static_cast<int32_t>(inCentimetres(state_.cave->par)));
  }

  void tick() {
    const std::vector<Item> before = state_.items;
    const bool withinPar = state_.withinPar();
    const Events events = dive::advance(state_, inputs_[step_++]);
    plot();
    if (state_.isHome(state_.lead()) || state_.hoseOut() > peak_) {
      peak_ = state_.hoseOut();
      peakStep_ = step_;
    }
    if (state_.cave->par > 0 && withinPar && !state_.withinPar())
      add({"over_par", step_, {N_("Here the hose passes the par of {0} m."), metresUp(state_.cave->par)}});
    if (events.blackout) add({"blackout", step_, N_("The air runs out here.")});
    for (size_t i = 0; i < before.size(); ++i) {
      if (before[i].place == Item::Place::Lying && state_.items[i].place != Item::Place::Lying)
        judgeWayTo(before[i]);
    }
  }

  /// Compares the most hose that was out since the last find with the least that reaches this one.
  void judgeWayTo(const Item& item) {
    const int32_t used = std::exchange(peak_, 0);
    // A lamp's loop takes hose of its own, and the shortest way may be none that movers allow.
    if (item.kind == Kind::Lamp || !state_.movers.empty() || !isQuickToSearch(*state_.cave)) return;
    review_.partial |= ++finds_ > kMostFindsJudged;
    if (finds_ > kMostFindsJudged) return;
    const std::optional<Route> route = finder().routeTo(finder().hookPositions(item.at, 4 * kMetre));
    if (!route) return;
    const int32_t needed = finder().hoseFor(*route);
    const bool costPar = used > state_.cave->par && needed <= state_.cave->par;
    if (used - needed < kLeastWaste && !costPar) return;
    std::vector<int32_t> points;
    for (const Fixed2 point : *route) points.insert(points.end(), {point.x, point.y});
    add({"waste",
         peakStep_,
         {N_("Wasted hose: {0} m is out, and the dotted way reaches the next find with {1} m."),
          metresUp(used), metresUp(needed)},
         points});
    const int32_t waste = used - needed + (costPar ? kLongestHose : 0);
    if (waste <= worstWaste_) return;
    worstWaste_ = waste;
    review_.turningPoint = peakStep_;
  }

  /// One search serves every find until a gate moves.
  const PathFinder& finder() {
    std::vector<bool> gates;
    gates.reserve(state_.gates.size());
    for (const Gate& gate : state_.gates) gates.push_back(gate.open);
    if (std::exchange(openGates_, gates) != gates || !finder_)
      finder_.emplace(state_, state_.cave->base, PathFinder::Body{}, PathFinder::Search::Quick);
    return *finder_;
  }

  Message verdict() const {
    const int64_t most = metresUp(state_.mostHose);
    const int32_t par = state_.cave->par;
    if (par == 0) return {N_("The most hose out was {0} m."), most};
    return {state_.withinPar() ? N_("The most hose out was {0} m, within the par of {1} m.")
                               : N_("The most hose out was {0} m, over the par of {1} m."),
            most, metresUp(par)};
  }

  size_t steps_;
  /// Those of the part that is looked at.
  std::vector<record::Input> inputs_;
  State state_;
  size_t step_ = 0;
  int32_t peak_ = 0;
  size_t peakStep_ = 0;
  int32_t worstWaste_ = 0;
  int finds_ = 0;
  std::optional<PathFinder> finder_;
  std::vector<bool> openGates_;
};

}  // namespace

std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record) {
  return std::make_unique<Reviewer>(record);
}

}  // namespace clew::dive
