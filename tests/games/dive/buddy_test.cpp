#include "games/dive/places.hpp"
#include "games/dive/rules/contact.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

constexpr Command kDown{64, Command::kFullEffort};
constexpr Command kRight{0, Command::kFullEffort};

State twoAmong(std::vector<Thing> things) { return diverAmong(std::move(things), 10 * kMetre).state(); }

void steer(State& state, const Command& lead, const Command& buddy, int ticks) {
  while (ticks-- > 0) advance(state, packCommand(lead, buddy));
}

TEST(Buddy, SwimsAsFarAsItsStretchAllowsAndIsTowedByTheLead) {
  State state = twoAmong({});
  steer(state, {}, kRight, 5 * kSecond);
  EXPECT_EQ(state.lead().at(), state.cave->base);
  EXPECT_NEAR(metres(state.divers[1].at().x), 10, 0.1);
  steer(state, kDown, {}, 10 * kSecond);
  EXPECT_GT(metres(state.lead().at().y), 40);
  EXPECT_NEAR(metres(core::length(state.divers[1].at() - state.lead().at())), 10, 0.1);
}

TEST(Buddy, KeepsWhatItHooksUntilItIsHomeItselfAndEitherDiverReelsBothIn) {
  State state = twoAmong({makeThing(Kind::Shell, place({13, 1}))});
  steer(state, {}, kRight, 3 * kSecond);
  steer(state, {}, {.hook = true}, kSecond);
  EXPECT_EQ(state.items[0].place, Item::Place::Carried) << "though the lead is at the raft";
  steer(state, kDown, {}, 4 * kSecond);
  steer(state, {}, {.reel = true}, 6 * kSecond);
  EXPECT_EQ(state.hoseOut(), 0);
  EXPECT_EQ(state.items[0].place, Item::Place::Delivered);
}

TEST(Buddy, WhoStaysBehindDoesNotUndoTheLeadsLasso) {
  const Fixed2 lamp = place({0, 4});
  Swimmer diver = diverAmong({makeThing(Kind::Lamp, lamp)}, 16 * kMetre);
  EXPECT_TRUE(diver.circle(lamp, 1, [](const State& state) { return holds(state.items[0].loop); }));
  EXPECT_EQ(diver.state().divers[1].at(), diver.state().cave->base);
}

TEST(Buddy, ItsCommandsShareAnInputThatALoneDiverRefuses) {
  const Command lead{255, 3, true, true, 255};
  const Command buddy{248, 2, true, true};
  const record::Input input = packCommand(lead, buddy);
  EXPECT_EQ(unpackCommand(input), lead);
  EXPECT_EQ(unpackCommand(input, 1), buddy);
  EXPECT_TRUE(isLegal(twoAmong({}), input));
  EXPECT_FALSE(isLegal(twoAmong({}), 1U << 30));
  EXPECT_FALSE(isLegal(diverAmong({}).state(), input));
}

}  // namespace
}  // namespace clew::dive
