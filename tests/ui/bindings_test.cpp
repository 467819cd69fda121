#include "ui/input/bindings.hpp"

#include <rapidcheck.h>

#include <set>

#include "games/common/controls.hpp"
#include "support/checks.hpp"

namespace clew::ui {
namespace {

std::vector<std::string> codesOf(const Bindings& bindings, Device device) {
  std::vector<std::string> codes;
  for (const Control& control : games::controls()) codes.push_back(bindings.codeOf(control, device));
  return codes;
}

/// Few enough that they often clash, with some that no control may have.
std::string anyCode() {
  return *rc::gen::element<std::string>("", "KeyW", "KeyZ", "KeyM", "KeyX", "Space", "ArrowUp", "Numpad4",
                                        "Enter", "Key?", "PadA", "PadB", "PadX", "PadRT", "PadStart");
}

Settings anySettings() {
  Settings settings;
  for (const Control& control : games::controls()) {
    for (const std::string prefix : {"key.", "button."}) settings.setText(prefix + control.id, anyCode());
  }
  return settings;
}

TEST(Bindings, EveryControlHasAKeyAndAButtonOfItsOwnWhateverIsStored) {
  EXPECT_TRUE(rc::check([] {
    const Bindings bindings(games::controls(), anySettings());
    std::set<std::string> taken;
    for (const Control& control : games::controls()) {
      for (const Device device : {Device::Keyboard, Device::Gamepad}) {
        const std::string& code = bindings.codeOf(control, device);
        RC_ASSERT(code.empty() == Bindings(games::controls()).codeOf(control, device).empty());
        RC_ASSERT(code.empty() || (findKey(code).has_value() && taken.insert(code).second));
      }
    }
  }));
}

TEST(Bindings, WhatIsBoundIsWhatTheSettingsGiveBack) {
  EXPECT_TRUE(rc::check([] {
    Settings settings = anySettings();
    Bindings bindings(games::controls(), settings);
    bindings.bind(games::controls()[*rc::gen::inRange<size_t>(0, games::controls().size())], anyCode(),
                  settings);
    for (const Device device : {Device::Keyboard, Device::Gamepad})
      RC_ASSERT(codesOf(Bindings(games::controls(), settings), device) == codesOf(bindings, device));
  }));
}

TEST(Bindings, AControlThatLosesItsKeyTakesTheWinnersUsualOne) {
  Settings settings;
  settings.load({{"key.undo", "KeyM"}, {"key.hint", "KeyX"}, {"key.help", "KeyX"}, {"button.new", "PadA"}});
  const Bindings bindings(games::controls(), settings);
  EXPECT_EQ(bindings.keyName(Action::Undo), "M");
  EXPECT_EQ(bindings.keyName(Action::Mute), "Z");
  EXPECT_EQ(bindings.keyName(games::kHint), "X");
  EXPECT_EQ(bindings.keyName(Action::Help), "H");
  EXPECT_EQ(bindings.legend(games::kHook, Device::Gamepad), "LB");
}

TEST(Bindings, AKeyWithNoKnownCodeMeansNothing) {
  for (const char* code : {"", "Unidentified", "Key", "Keys", "Pad"}) EXPECT_FALSE(findKey(code)) << code;
}

TEST(Bindings, TheNumberPadMovesRedUntilAControlTakesItsKey) {
  EXPECT_EQ(findKey("Numpad8")->direction(), core::Direction::Up);
  EXPECT_EQ(findKey("Numpad6")->direction(), core::Direction::Right);
  EXPECT_EQ(findKey("Numpad2")->direction(), core::Direction::Down);
  Key key = findKey("Numpad4").value();
  EXPECT_EQ(key.direction(), core::Direction::Left);
  EXPECT_EQ(key.hand, Hand::Right);
  Settings settings;
  settings.setText("key.hint", "Numpad4");
  Bindings(games::controls(), settings).interpret(key);
  EXPECT_TRUE(key.means(games::kHint) && !key.direction());
}

TEST(Bindings, AKeyIsNamedByWhatItTypesIfThatIsLatin) {
  for (const auto& [typed, legend] : {std::pair{"m", "M"}, {"ö", "Ö"}, {"ß", "ß"}, {"ж", ";"}, {"", ";"}}) {
    nameKey("Semicolon", typed);
    EXPECT_EQ(legendOf("Semicolon"), legend);
  }
}

}  // namespace
}  // namespace clew::ui
