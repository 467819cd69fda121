#include "core/date.hpp"
#include "games/dive/caves/tiled_writer.hpp"
#include "games/dive/places.hpp"
#include "games/dive/play/definition.hpp"
#include "games/dive/screen/play_screen.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

using testing::HasSubstr;

/// Plays the dive on the screen to its end. The last step is left to the screen, so that it sees the end.
void finishDive(test::Arcade& arcade) {
  record::Playthrough dive = games::catalog().replay(arcade.slot(kOwnSlot));
  const Swimmer planner = autoDive(start(readSetup(dive.options())));
  for (size_t i = 0; i + 1 < planner.inputs().size(); ++i) dive.play(planner.inputs()[i]);
  arcade.app.profile().slots().save(dive.record(), arcade.now);
  arcade.run(0);
  arcade.key("KeyR");
  arcade.run(3);
  ASSERT_EQ(arcade.fact("over"), 1);
}

TEST(Campaign, LeadsFromDiveToDiveToTheEndingAndTheAbyssAndIsRemembered) {
  test::MemoryDisk storage;
  {
    test::Arcade arcade(storage, {360, 640});
    arcade.press("Crab Dive");
    for (const char* onward :
         {"Next dive", "Next dive", "Next dive", "Next dive", "Next dive", "Light the lamp"}) {
      ASSERT_NO_FATAL_FAILURE(finishDive(arcade));
      arcade.press(onward);
    }
    arcade.run(5);
    EXPECT_THAT(arcade.app.status(), HasSubstr("Pearls: 18 of 18"));
    arcade.press("The Abyss");
    ASSERT_NO_FATAL_FAILURE(finishDive(arcade));
    EXPECT_THAT(arcade.app.status(), HasSubstr("67 m down: your best depth"));
  }
  test::Arcade arcade(storage);
  arcade.now += core::kDay;
  arcade.press("Crab Dive");
  EXPECT_THAT(arcade.app.status(), HasSubstr("Dives done: 6 of 6"));
  EXPECT_TRUE(arcade.canvas.texts.contains("Best depth 67 m"));
  arcade.press("The Abyss");
  EXPECT_THAT(arcade.app.status(), HasSubstr("The Abyss, cave 2"));
}

TEST(OwnCave, AFileThatCannotBeReadChangesNothingAndAGoodOneAsksFirst) {
  test::MemoryDisk storage;
  test::Arcade arcade(storage);
  const std::string map = test::fixture("caves/features.tmj");
  const auto drop = [&](const std::string& name, const std::string& bytes) {
    arcade.open(name, bytes);
    arcade.run(0.3F);
    return arcade.app.status();
  };
  arcade.press("Crab Dive");
  arcade.key("ArrowDown");
  arcade.run(1);
  arcade.app.go("");
  const auto stored = storage.items;
  EXPECT_THAT(drop("cut.tmj", map.substr(0, 900)), HasSubstr("\"cut.tmj\": it is cut short"));
  EXPECT_EQ(arcade.app.navigator().route(), "");
  EXPECT_EQ(storage.items, stored);

  EXPECT_THAT(drop("narrow.TMJ", writeTiledMap(shaftWith(0.5F))), HasSubstr("narrower than the diver"));
  EXPECT_THAT(drop("Грот.tmj", map), HasSubstr("Give up this dive?"));
  arcade.press("Give it up");
  EXPECT_THAT(arcade.app.status(), HasSubstr("Crab Dive: Грот."));
}

}  // namespace
}  // namespace clew::dive
