#include "games/rope_lab/screen/toys/toy.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

/// Two divers on one rope. Either tows the other.
class TwoPlayers final : public Toy {
 public:
  TwoPlayers()
      : Toy(rope::Rope::tie(walled({pillar({0, -1.6F}, 1.1F), pillar({-3.6F, 2.9F}, 0.7F),
                                    pillar({3.4F, 2.8F}, 0.5F), pillar({4, -3}, 0.3F)}),
                            toPoint({-2.6F, 0.8F}), toPoint({2.6F, 0.8F}),
                            {.link = units(0.25F),
                             .radius = units(0.38F),
                             .limit = units(6.5F),
                             .baseRadius = units(0.38F),
                             .hang = true})) {}

  Caption caption(bool /*byTouch*/) const override {
    return {tr("Drag either diver. The rope tows the other round the pillars.")};
  }

 private:
  std::vector<Vec> grips() const override { return {end(), base()}; }

  void advance(std::optional<Vec> goal, Vec /*way*/) override {
    const Vec from = grips()[chosen_];
    if (goal)
      rope_.drag(chosen_ == 0 ? rope::Side::End : rope::Side::Base, toPoint(from + toward(from, *goal)));
    // The rope's ends pass through each other, so it is the game that keeps them apart.
    const Vec other = grips()[1 - chosen_];
    const Vec gap = other - grips()[chosen_];
    if (length(gap) < 0.8F) {
      const Vec away = gap == Vec{} ? Vec{0, 1} : unit(gap);
      rope_.slide(chosen_ == 0 ? rope::Side::Base : rope::Side::End,
                  toPoint(other + away * (0.8F - length(gap))));
    }
    rope_.relax();
  }

  void drawThings(const Painter& paint) const override {
    drawRope(paint);
    for (const Vec at : grips()) drawDiver(paint, at);
  }
};

}  // namespace

std::unique_ptr<Exhibit> makeTwoPlayers() { return std::make_unique<TwoPlayers>(); }

}  // namespace clew::rope_lab
