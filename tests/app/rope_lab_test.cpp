// The rope lab's scenes, played by keys.
#include <gmock/gmock.h>

#include "support/arcade.hpp"

namespace clew {
namespace {

using testing::HasSubstr;

class LabScenes : public testing::Test {
 protected:
  void enter(const char* route) {
    arcade.app.follow(route);
    arcade.run(0.1F);
  }

  void hold(std::string_view code, float seconds) {
    arcade.app.post({.kind = ui::Event::Kind::KeyDown, .key = ui::findKey(code).value()});
    arcade.run(seconds);
    arcade.app.post({.kind = ui::Event::Kind::KeyUp, .key = ui::findKey(code).value()});
    arcade.run(0);
  }

  test::MemoryDisk disk;
  test::Arcade arcade{disk};
};

TEST_F(LabScenes, TheCrateCarriesTheRopeAndTheDoorStopsOnIt) {
  enter("rope");
  hold("ArrowDown", 1.5F);
  EXPECT_THAT(arcade.app.status(), HasSubstr("at its full length"));
  EXPECT_GE(arcade.fact("length"), 1595);
  arcade.key("KeyN");
  arcade.key("Space");
  hold("ArrowDown", 0.4F);
  hold("ArrowLeft", 1);
  EXPECT_THAT(arcade.app.status(), HasSubstr("would crush the rope"));
}

TEST_F(LabScenes, TheNinjaSwingsLetsGoAndHooksOnAgain) {
  enter("rope/ninja");
  arcade.run(1);
  EXPECT_GT(arcade.fact("x"), -200);
  arcade.key("Space");
  arcade.run(6);
  EXPECT_EQ(arcade.fact("length"), 0);
  const int64_t ground = arcade.fact("y");
  arcade.key("Space");
  hold("ArrowUp", 2);
  EXPECT_LT(arcade.fact("y"), ground - 100);
}

TEST_F(LabScenes, TheHeavyWeightLiftsTheLightOneAndThenAllRests) {
  enter("rope/pulley");
  arcade.key("Space");
  const int64_t low = arcade.fact("y");
  arcade.run(4);
  EXPECT_LT(arcade.fact("y"), low - 400);
  arcade.run(40);
  EXPECT_FALSE(arcade.app.navigator().page().moving());
}

TEST_F(LabScenes, TabReachesTheSwitchesAndEscapeComesBack) {
  enter("rope/lesson");
  for (int i = 0; i < 8; ++i) arcade.key("Tab");
  arcade.key("Space");
  EXPECT_EQ(arcade.find("Guard the end").level, 1);
  const int64_t rocks = arcade.fact("rocks");
  arcade.key("Escape");
  arcade.key("Space");
  EXPECT_EQ(arcade.fact("rocks"), rocks + 1);
}

}  // namespace
}  // namespace clew
