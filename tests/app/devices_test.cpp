#include "games/common/controls.hpp"
#include "platform/desktop/controllers.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::app {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using ui::PadState;

constexpr uint32_t kA = 1;
constexpr uint32_t kStart = 1 << 9;
constexpr uint32_t kDown = 1 << 13;
constexpr uint32_t kLeft = 1 << 14;
constexpr uint32_t kRight = 1 << 15;

class Devices : public testing::Test {
 protected:
  void hold(PadState state, float seconds = 0, int pad = 0) {
    arcade.app.readGamepad(pad, state);
    arcade.run(seconds);
  }

  void push(uint32_t button, int pad = 0) {
    hold({button, {}}, 0, pad);
    hold({}, 0, pad);
  }

  void remap(const char* control) {
    arcade.app.showSettings();
    arcade.run(0.2F);
    arcade.choose("Controls");
    arcade.choose(control);
  }

  test::MemoryDisk storage;
  test::Arcade arcade{storage};
};

TEST_F(Devices, TwoGamepadsSteerTwoBikesAndUnpluggingOnePauses) {
  for (const char* label : {"Light Cycles", "Level", "Two players"}) arcade.choose(label);
  push(0, 5);
  push(0, 2);
  push(kA, 2);
  arcade.run(1.1F);
  const int64_t blue = arcade.fact("blueX");
  const int64_t red = arcade.fact("redX");
  push(kLeft, 2);
  push(kRight, 5);
  arcade.run(0.3F);
  EXPECT_GT(arcade.fact("blueX"), blue);
  EXPECT_LT(arcade.fact("redX"), red);
  arcade.app.readGamepad(2, std::nullopt);
  EXPECT_THAT(arcade.app.status(), StartsWith("Paused"));
}

TEST_F(Devices, PromptsFollowTheDeviceInHand) {
  push(kA);
  EXPECT_TRUE(arcade.canvas.texts.contains("Press A to start"));
  arcade.key("KeyU");
  EXPECT_TRUE(arcade.canvas.texts.contains("Press Space to start"));
}

TEST_F(Devices, AHeldStickMakesOneMoveIn2048AndRunsThroughAMenu) {
  arcade.press("2048");
  for (const ui::Vec stick : {ui::Vec{0.1F, -0.15F}, {0.3F, -0.9F}, {0.68F, -0.7F}, {0.72F, -0.68F}})
    hold({0, stick}, 1);
  EXPECT_EQ(arcade.fact("moves"), 1);
  hold({});
  push(kStart);
  hold({kDown, {}}, 2);
  EXPECT_EQ(arcade.app.tree().focused()->label, "All games");
}

TEST_F(Devices, AStickSwimsAtAnyAngle) {
  arcade.press("Crab Dive");
  const int64_t x = arcade.fact("x");
  const int64_t y = arcade.fact("y");
  hold({0, {0.38F, 0.92F}}, 0.8F);
  EXPECT_NEAR(static_cast<double>(arcade.fact("x") - x) / static_cast<double>(arcade.fact("y") - y), 0.41,
              0.08);
}

TEST_F(Devices, AKeyCanBeRemappedSwapsWithItsOldOwnerAndIsKept) {
  remap("Undo");
  arcade.key("KeyM");
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("had that one, and now has Z."));
  EXPECT_FALSE(arcade.app.settings().isOn(ui::kMuted));
  remap("Up");
  arcade.key("Escape");

  test::Arcade again(storage);
  again.press("2048");
  again.key("KeyW");
  ASSERT_EQ(again.fact("moves"), 1);
  again.key("KeyZ");
  EXPECT_TRUE(again.app.settings().isOn(ui::kMuted));
  again.key("KeyM");
  EXPECT_EQ(again.fact("moves"), 0);
}

TEST_F(Devices, TheStartPromptNamesAKeyThatStillStarts) {
  remap("Pause");
  arcade.key("Space");
  test::Arcade again(storage);
  again.key("Enter");
  EXPECT_TRUE(again.canvas.texts.contains("Press Enter to start"));
  EXPECT_THAT(again.app.status(), HasSubstr("Press Enter to start"));
  again.key("Enter");
  EXPECT_TRUE(again.app.navigator().page().running());
}

TEST_F(Devices, AGamepadsAStartsAMatchWhateverElseItIsGiven) {
  for (const ui::Control& control : games::controls()) {
    test::MemoryDisk own;
    test::Arcade player(own);
    if (!player.app.bindings().bind(control, "PadA", player.app.settings())) continue;
    for (int press = 0; press < 2; ++press) {
      EXPECT_EQ(player.app.status().ends_with("Press A to start"), press == 1) << control.id;
      player.app.readGamepad(0, PadState{kA, {}});
      player.app.readGamepad(0, PadState{});
      player.run(press == 0 ? 3 : 0);
    }
    EXPECT_THAT(player.app.status(), HasSubstr("Get ready")) << control.id;
  }
}

/// The keys are named as on a French keyboard while this lives.
class Azerty {
 public:
  Azerty() {
    for (const auto& [code, typed] : kKeys) ui::nameKey(code, typed);
  }
  ~Azerty() {
    for (const auto& key : kKeys) ui::nameKey(key.first, "");
  }
  Azerty(const Azerty&) = delete;
  Azerty& operator=(const Azerty&) = delete;

 private:
  static constexpr std::array kKeys{std::pair{"KeyW", "z"}, std::pair{"KeyA", "q"}, std::pair{"KeyZ", "w"},
                                    std::pair{"KeyM", ","}};
};

TEST_F(Devices, EveryHelpPageNamesKeysAsTheLayoutAndTheSettingsHaveThem) {
  const Azerty layout;
  arcade.app.settings().setText("key.reel", "KeyT");
  arcade.app.settings().setText("key.hook", "KeyG");
  arcade.app.settings().setText("key.up2", "KeyI");
  arcade.run(0);
  for (const auto& [route, words] : {std::pair{"", "I ← ↓ → or Z Q S D move"},
                                     {"", "and “,” turns the sound"},
                                     {"2048", "press I ← ↓ → or Z Q S D,"},
                                     {"2048", "W or Ctrl+Z takes a move back"},
                                     {"cycles", "Blue has Z Q S D, and red has I ← ↓ →."},
                                     {"dive", "G, the hook button"},
                                     {"dive", "Hold T,"},
                                     {"rope", "Space takes the next thing"}}) {
    arcade.app.go(route);
    arcade.app.showHelp(0);
    EXPECT_THAT(arcade.app.status(), HasSubstr(words));
    arcade.app.close();
  }
}

TEST_F(Devices, AButtonCanBeRemappedAndTheUsualOnesRestored) {
  remap("Hook");
  push(1 << 7);
  EXPECT_EQ(arcade.app.bindings().legend(games::kHook, ui::Device::Gamepad), "RT");
  arcade.choose("Restore the usual controls");
  EXPECT_EQ(test::Arcade(storage).app.bindings().legend(games::kHook, ui::Device::Gamepad), "A");
}

TEST_F(Devices, OnlyATouchScreenVibratesAndThatCanBeSwitchedOff) {
  const auto crash = [&] {
    arcade.system.vibrations = 0;
    arcade.run(5);
    return arcade.system.vibrations;
  };
  arcade.press("Light Cycles");
  arcade.tap({900, 300});
  EXPECT_GT(crash(), 0);
  arcade.app.settings().turn(ui::kVibration, false);
  EXPECT_EQ(crash(), 0);
}

TEST(Languages, FollowTheSystemSwitchAtOnceAndHavePluralForms) {
  test::MemoryDisk storage;
  test::Arcade arcade(storage, {1280, 720}, {.locales = "fr_FR,uk_UA.UTF-8,ru"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("гру"));
  const auto cells = [](int count) { return ui::tr(plural("{0} cell", "{0} cells", count)); };
  EXPECT_EQ(cells(5), "5 клітинок");
  arcade.choose("Settings");
  arcade.choose("Русский");
  EXPECT_THAT(arcade.app.status(), StartsWith("Настройки"));
  EXPECT_THAT((std::array{cells(1), cells(3), cells(11), cells(21), cells(112)}),
              testing::ElementsAre("1 клетка", "3 клетки", "11 клеток", "21 клетка", "112 клеток"));
  arcade.choose("English");
  EXPECT_EQ(cells(1) + cells(21), "1 cell21 cells");
  EXPECT_THAT(test::Arcade(storage, {1280, 720}, {.locales = "ru"}).app.status(), StartsWith("Clew. Choose"));
}

TEST(Languages, OneThatCouldNotBeLoadedIsTriedAgainWhenThePlayerComesBack) {
  test::MemoryDisk storage;
  test::Arcade arcade(storage);
  const auto online = std::exchange(arcade.system.onCatalogue, [&](const std::string& language) {
    arcade.app.takeCatalogue(language, {});
  });
  arcade.choose("Settings");
  arcade.choose("Русский");
  EXPECT_THAT(arcade.app.status(), HasSubstr("could not be loaded"));
  arcade.system.onCatalogue = online;
  arcade.app.setFocused(true);
  arcade.run(0);
  EXPECT_THAT(arcade.app.status(), StartsWith("Настройки"));
  arcade.choose("English");
}

TEST(Controllers, ReadAVirtualGamepadFromPluggingInToUnplugging) {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
  {
    desktop::Controllers controllers;
    ui::Gamepads pads;
    const auto codesPressed = [&] {
      std::vector<std::string> codes;
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const auto reading = controllers.read(event);
        for (const ui::Event& input :
             reading ? pads.read(reading->id, reading->state) : std::vector<ui::Event>{}) {
          if (input.kind == ui::Event::Kind::KeyDown) codes.push_back(input.key.code);
        }
      }
      return codes;
    };
    const int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    codesPressed();
    ASSERT_TRUE(controllers.any());
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    for (const auto& [button, code] : {std::pair{SDL_CONTROLLER_BUTTON_A, "PadA"},
                                       {SDL_CONTROLLER_BUTTON_START, "PadStart"},
                                       {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "PadRB"},
                                       {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "PadLeft"}}) {
      SDL_JoystickSetVirtualButton(joystick, button, 1);
      EXPECT_THAT(codesPressed(), testing::ElementsAre(code));
    }
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    EXPECT_THAT(codesPressed(), testing::ElementsAre("StickUp"));
    SDL_JoystickDetachVirtual(index);
    codesPressed();
    EXPECT_FALSE(controllers.any());
  }
  SDL_Quit();
}

}  // namespace
}  // namespace clew::app
