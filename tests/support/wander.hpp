#pragma once

#include <array>

#include "core/text.hpp"
#include "support/arcade.hpp"

namespace clew::test {

constexpr std::array kRoutes{"", "cycles", "2048", "dive", "rope"};

/// Plays at random, mostly by pressing what is on the screen, and calls `look` after each act.
template <class Observer>
void wander(Arcade& arcade, uint64_t seed, int acts, Observer observe) {
  constexpr std::array kKeys{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyA",
                             "Space",   "Enter",     "Escape",    "KeyZ",       "KeyN",
                             "KeyR",    "KeyH",      "Tab",       "KeyE",       "KeyF"};
  const std::string fixture = shell::readFile(CLEW_FIXTURES "/links/v1.txt");
  const std::vector<std::string_view> links = core::lines(fixture);
  core::Random random(seed);
  for (int act = 0; act < acts; ++act) {
    const std::vector<ui::Node>& nodes = arcade.app.tree().nodes();
    const int roll = random.below(100);
    if (roll < 45) {
      arcade.tap(
          arcade.app.toViewport(nodes[static_cast<size_t>(random.below(static_cast<int>(nodes.size())))].rect)
              .centre());
    } else if (roll < 87) {
      arcade.key(kKeys[static_cast<size_t>(random.below(kKeys.size()))]);
    } else if (roll < 89) {
      arcade.app.readGamepad(0, ui::PadState{1U << random.below(16), {}});
      arcade.app.readGamepad(0, random.below(4) == 0 ? std::nullopt : std::optional(ui::PadState{}));
    } else if (roll < 90) {
      arcade.open("", std::string(links[static_cast<size_t>(random.below(static_cast<int>(links.size())))]));
    } else if (roll < 92) {
      arcade.background.work(3);
    } else if (roll < 98) {
      arcade.run(3);
    } else {
      arcade.app.go(kRoutes[static_cast<size_t>(random.below(kRoutes.size()))]);
    }
    arcade.run(0.2F);
    observe();
  }
}

}  // namespace clew::test
