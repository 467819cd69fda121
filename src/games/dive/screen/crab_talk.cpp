#include "games/dive/screen/crab_talk.hpp"

#include "games/dive/rules/hook.hpp"
#include "ui/translate.hpp"

namespace clew::dive {
namespace {

using Kind = Find::Kind;
using Place = Item::Place;

constexpr int kLineTicks = 6 * kTicksPerSecond;

}  // namespace

CrabTalk::CrabTalk(const State& state) {
  say(state.ticks == 0 ? N_("Three shells lie down in the dark. You fetch, I'll pump!")
                       : N_("There you are! I kept pumping."));
}

std::string CrabTalk::line() const { return ticksLeft_ > 0 ? ui::tr(line_) : ""; }

void CrabTalk::say(const char* line) {
  line_ = line;
  ticksLeft_ = kLineTicks;
}

void CrabTalk::sayOnce(const char* line) {
  if (said_.insert(line).second) say(line);
}

void CrabTalk::thank(const State& state, Kind kind) {
  const int shellsLeft = state.count(Kind::Shell) - state.count(Kind::Shell, Place::Delivered);
  const bool pearlsLeft = state.count(Kind::Pearl, Place::Delivered) < state.count(Kind::Pearl);
  if (shellsLeft == 0) return say(N_("That's all of them. What a dive!"));
  if (kind == Kind::Pearl) return say(N_("Oh, it shines! And not a scratch on it."));
  if (shellsLeft > 1) return say(N_("A beauty! The others lie deeper."));
  say(pearlsLeft ? N_("One more shell and we're done. If you want pearls, fetch them first.")
                 : N_("One more shell and we're done!"));
}

void CrabTalk::observe(const State& state, const Events& events) {
  --ticksLeft_;
  sinceProgress_ = events.taken || events.delivered ? 0 : sinceProgress_ + 1;
  strainTicks_ = events.strained ? strainTicks_ + 1 : 0;
  const bool hasPearl = state.count(Kind::Pearl, Place::Carried) > 0;
  if (events.delivered) {
    thank(state, *events.delivered);
  } else if (events.pearlDropped) {
    say(N_("The pearl will wait where you left it."));
  } else if (hasPearl && state.reelTicks == 1) {
    say(N_("My winch would crack that pearl! Keep holding, and it stays behind."));
  } else if (events.taken == Kind::Pearl) {
    sayOnce(N_("A pearl! Too fragile for my winch. Follow the hose and swim it home."));
  } else if (events.taken && !hasPearl) {
    sayOnce(N_("Got it! Now hold Reel, and I'll wind you home."));
  } else if (strainTicks_ == kTicksPerSecond / 4) {
    say(N_("That's all the hose! Reach with your hook, or go back and find a straighter way."));
  } else if (const Target target = bestTarget(state, {});
             target.kind == Target::Kind::Find && state.items[target.find].kind == Kind::Shell) {
    sayOnce(N_("A shell! Throw your hook while it's marked."));
  }
}

}  // namespace clew::dive
