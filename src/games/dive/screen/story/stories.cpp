#include "games/dive/screen/story/stories.hpp"

#include "core/text.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/story/cave_lines.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {
namespace {

/// A region's first caves have small treasures, and its last has a part of the lighthouse.
struct Region {
  const char* treasure;
  const char* part;
  const char* farewell;
  const char* midway = nullptr;
};

constexpr std::array<Region, kRegions + 1> kRegionStories{{
    {"shell", "shell", N_("You're a natural. Now, about that dark lighthouse…"),
     N_("A beauty! The others lie deeper.")},
    {"coin", "key", N_("The door is open. But we've nothing to light a lamp with."),
     N_("One key! Its twin is on the other side.")},
    {"seed", "ember", N_("It's warm! Now, glass to keep the wind off it.")},
    {"gem", "pane", N_("As clear as water! Next, a lens to throw the light.")},
    {"float", "lens", N_("Not a chip on it. Now something must turn it.")},
    {"bottle", "gear", N_("It turns! But what about foggy nights?")},
    {"ingot", "horn", N_("What a noise! Now for the lamp itself. I know where it fell.")},
    {"crystal", "lamp", N_("The lamp! Oh, you marvellous crab!")},
    {"shell", "shell", N_("What a pair you make!")},
}};

constexpr std::array kFarewells{N_("Well dived! On to the next."), N_("That's the way!"),
                                N_("I knew you'd work it out."), N_("Neatly done. My claws hardly ache."),
                                N_("The next cave holds the real prize.")};

Story storyOfChapter(Site site) {
  const Region& region = kRegionStories[site.region()];
  const CaveLines& lines = linesOf(site.chapter);
  const bool isLast = site.chapter + 1 == endOfRegion(site.region());
  return {.title = lines.title,
          .treasure = isLast ? region.part : region.treasure,
          .greeting = lines.greeting,
          .midway = isLast ? region.midway : nullptr,
          .farewell = isLast ? region.farewell : kFarewells[site.chapter % kCavesARegion],
          .hint = lines.hint,
          .heavyTreasure = site.chapter + 1 == kSoloCaves ? "lamp" : "chest"};
}

constexpr Story kDescent{N_("The Abyss"),
                         "crystal",
                         N_("Bring up the treasure. Run out of air, and the descent is over."),
                         nullptr,
                         N_("There's a deeper cave under that one. There always is."),
                         nullptr,
                         "chest"};
constexpr Story kOfTheDay{
    N_("Daily cave"), "crystal",
    N_("Everyone gets this same cave. Bring up the crystal, and the pearls if you can!"), nullptr,
    N_("Well dived! There's a new cave tomorrow.")};
constexpr Story kOwn{N_("Your own cave"), "shell", N_("New waters! You fetch, I'll pump."),
                     N_("A beauty! There are more down there."), N_("That's all of them. What a dive!")};

}  // namespace

Story storyOfRegion(size_t region) {
  Story story = storyOfChapter(Site::campaign(endOfRegion(region) - 1));
  if (region == kRegions) story = {N_("Two divers"), "buddy", nullptr, nullptr, nullptr};
  return story;
}

size_t lookOfRegion(size_t region) {
  return region == kRegions ? 0 : parseLook(kDives[endOfRegion(region) - 1]);
}

Story storyOf(Site site) {
  if (site.isCampaign()) return storyOfChapter(site);
  return site == kAbyss ? kDescent : site == kDailyCave ? kOfTheDay : kOwn;
}

std::string titleOf(const Setup& setup) {
  if (setup.site == kAbyss) return ui::tr("The Abyss, cave {0}", setup.descent.value_or(CaveSeed{}).level);
  return setup.name.empty() ? ui::tr(storyOf(setup.site).title) : core::printable(setup.name, 41);
}

std::string formatTicks(int64_t ticks) {
  return ui::formatDuration(inMilliseconds(ticks + kTicksPerSecond - 1));
}

std::string describeResult(const record::Facts& result) {
  const Outcome outcome = readOutcome(result);
  const int64_t pearls = std::clamp<int64_t>(outcome.pearls, 0, kMostPoints);
  const int64_t ticks = std::clamp<int64_t>(outcome.ticks, 0, INT32_MAX);
  return ui::tr(plural("{0} pearl in {1}", "{0} pearls in {1}", pearls), formatTicks(ticks));
}

}  // namespace clew::dive
