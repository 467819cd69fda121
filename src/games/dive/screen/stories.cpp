#include "games/dive/screen/stories.hpp"

#include "core/text.hpp"
#include "games/dive/rules/rules.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {
namespace {

constexpr std::array<Story, kDives.size()> kCampaign{{
    {N_("Shallows"), "shell", N_("Three shells, for practice. You fetch, I'll pump!"),
     N_("A beauty! The others lie deeper."), N_("You're a natural. Now, about that dark lighthouse…")},
    {N_("Pillars"), "key", N_("The lighthouse door has two locks. Both keys are down there."),
     N_("One key! Its twin is on the other side."),
     N_("The door is open. But we've nothing to light a lamp with.")},
    {N_("Lantern garden"), "ember", N_("The anemones guard an ember that burns under water."), nullptr,
     N_("It's warm! Next, a lens to throw its light.")},
    {N_("Clam beds"), "lens", N_("The lens rolled past the clams. Keep my hose out of their mouths!"),
     nullptr, N_("Not a chip on it. Now something must turn it.")},
    {N_("Wreck"), "gear", N_("The supply ship went down with the gear in her hold."), nullptr,
     N_("That's everything but the lamp itself. And I know where it fell.")},
    {N_("Trench"), "lamp", N_("The lamp is at the very bottom. Don't linger on the way."), nullptr,
     N_("The lamp! Oh, you marvellous crab!")},
}};

constexpr Story kDescent{N_("The Abyss"), "crystal",
                         N_("Bring up the crystal. Run out of air, and the descent is over."), nullptr,
                         N_("There's a deeper cave under that one. There always is.")};
constexpr Story kOfTheDay{
    N_("Daily cave"), "crystal",
    N_("Everyone gets this same cave. Bring up the crystal, and the pearls if you can!"), nullptr,
    N_("Well dived! There's a new cave tomorrow.")};
constexpr Story kOwn{N_("Your own cave"), "shell", N_("New waters! You fetch, I'll pump."),
                     N_("A beauty! There are more down there."), N_("That's all of them. What a dive!")};

}  // namespace

const Story& storyOf(Site site) {
  if (site.isCampaign()) return kCampaign[site.chapter];
  return site == kAbyss ? kDescent : site == kDailyCave ? kOfTheDay : kOwn;
}

std::string titleOf(const Setup& setup) {
  if (setup.site == kAbyss) return ui::tr("The Abyss, cave {0}", setup.descent.value_or(CaveSeed{}).level);
  return setup.name.empty() ? ui::tr(storyOf(setup.site).title) : core::printable(setup.name, 41);
}

std::string describeResult(const record::Facts& result) {
  const Outcome outcome = readOutcome(result);
  const int64_t pearls = std::clamp<int64_t>(outcome.pearls, 0, kMostPoints);
  const int64_t ticks = std::clamp<int64_t>(outcome.ticks, 0, INT32_MAX);
  return ui::tr(plural("{0} pearl in {1}", "{0} pearls in {1}", pearls),
                ui::formatDuration(inMilliseconds(ticks)));
}

}  // namespace clew::dive
