#include "games/dive/places.hpp"
#include "games/dive/screen/overlay/crab_talk.hpp"
#include "support/checks.hpp"
#include "support/stored_dives.hpp"

namespace clew::dive {
namespace {

/// The crab's last word after a diver has made these moves.
CrabTalk talkAfter(State state, const std::vector<record::Input>& inputs, const Story& story) {
  CrabTalk talk(story);
  for (const record::Input input : inputs) talk.observe(state, advance(state, input));
  return talk;
}

TEST(Guide, LeadsOnlyToGatesThatATreasureNeeds) {
  // At every moment of a dive for pearls, which opens the other gates too.
  for (const std::string_view name : {"garden", "string", "first-pull", "pulley"}) {
    std::set<int32_t> needed;
    State state = startOf(name);
    const record::Playthrough dive = test::storedDive(name, "pearls");
    for (const record::Input input : dive.inputs()) {
      if (const std::optional<NextStep> step = state.ticks % 400 == 0 ? nextStep(state) : std::nullopt)
        needed.insert(step->gate);
      advance(state, input);
    }
    needed.erase(kNoGate);
    ASSERT_EQ(needed.size() + 1, state.gates.size()) << name << " has one gate that guards only a pearl";

    Cave cave = *state.cave;
    std::erase_if(cave.things, [](const Thing& thing) { return thing.kind == Kind::Pearl; });
    State open = start(cave);
    for (const int32_t gate : needed) open.lead().hose.removeRock(open.gates[static_cast<size_t>(gate)].rock);
    const PathFinder finder(open, cave.base, {});
    EXPECT_TRUE(finder.routeTo(finder.hookPositions(open.items[0].at, kMetre))) << name;
  }
}

TEST(Crab, WithTheLastTreasureInHandSaysToReelAndShowsNoDots) {
  const State start = dive::start(
      Cave{.hose = 12 * kMetre,
           .base = place({0, 1}),
           .things = {makeThing(Kind::Shell, place({0, 5})), makeThing(Kind::Pearl, place({7, 13}))}});
  Swimmer diver(start);
  hold(diver, {64, Command::kFullEffort}, 4 * kSecond);
  const CrabTalk talk = talkAfter(start, diver.inputs(), storyOf(kOwnCave));
  EXPECT_EQ(talk.line(), "That's all the hose. Reel in, and we're done!");
  EXPECT_FALSE(talk.way());
}

TEST(Crab, TeachesOnlyWhatThePlayerHasNotLearnt) {
  const auto teachesBlocks = [](CrabTalk::Learnt learnt) {
    State state = startOf("first-pull");
    CrabTalk talk(storyOf(siteOf("first-pull")), learnt);
    while (state.ticks < 8 * kSecond && !talk.line().starts_with("Bend the hose"))
      talk.observe(state, advance(state, packCommand({64, 3})));
    return talk.line().starts_with("Bend the hose");
  };
  EXPECT_TRUE(teachesBlocks({}));
  EXPECT_FALSE(teachesBlocks(CrabTalk::Learnt().set(siteOf("first-pull").region())));
}

TEST(Crab, KeepsACavesHintForADiverWhoIsStuck) {
  const Story story = storyOf(siteOf("pulley"));
  const auto hintsWithin = [&](int seconds) {
    State state = startOf("pulley");
    CrabTalk talk(story);
    while (state.ticks < seconds * kSecond && talk.line() != story.hint)
      talk.observe(state, advance(state, 0));
    return talk.line() == story.hint;
  };
  EXPECT_FALSE(hintsWithin(20));
  EXPECT_TRUE(hintsWithin(29)) << "a diver who hangs still gets it before the dive pauses";
}

}  // namespace
}  // namespace clew::dive
