#include "games/cycles/screen/presenter.hpp"

#include "games/cycles/screen/sounds.hpp"
#include "games/cycles/screen/wording.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

bool playerLost(const Lineup& lineup, std::optional<Side> winner) {
  return !winner || (Wording{lineup}.isYou(lineup.own()) && winner != lineup.own());
}

}  // namespace

void Presenter::update(const Lineup& lineup, const State& state, const Match::Cues& cues, float seconds) {
  field_.update(seconds);
  if (cues.ready) {
    field_.clear();
    host_.play(kReady);
  }
  if (cues.go) host_.play(kGo);
  for (const Side side : state.round.sides()) {
    if (cues.turned[side] && lineup.steered(side)) host_.play(kTurn, side == lineup.own() ? 1 : 0.75F);
    if (cues.crashed[side] && !host_.reducedMotion()) field_.explode(state.round, side);
  }
  if (cues.crashed != decltype(cues.crashed){}) host_.play(kCrash);
  if ((cues.roundEnded || cues.crashed[lineup.own()]) && lineup.steered(lineup.own())) host_.vibrate(60);
  if (state.round.solo) return;
  if (cues.roundEnded && !playerLost(lineup, state.round.winner())) host_.play(kRoundWon);
  if (cues.finished) host_.play(playerLost(lineup, state.leader()) ? kMatchLost : kMatchWon);
}

}  // namespace clew::cycles
