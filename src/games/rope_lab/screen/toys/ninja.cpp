#include <clew/rope/swing.hpp>

#include "games/rope_lab/screen/toys/toy.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

/// A diver who shoots a rope at the rock, swings on it, climbs it and lets go.
class Ninja final : public Toy {
 public:
  Ninja()
      : Toy(rope::Rope(walled({pillar({-3.6F, -2.6F}, 0.45F), pillar({1, -2.9F}, 0.25F),
                               pillar({4, -1.6F}, 0.45F), boxOf({-1, 3.6F}, {1, 5.2F})}),
                       toPoint({-4.2F, -0.6F}),
                       {.link = units(0.25F), .radius = units(0.38F), .settle = 8})) {
    shoot(Vec{-0.6F, -kHalfRoom.y} - end());
  }

  void touch(Touch kind, Vec at) override {
    if (kind == Touch::Down) shoot(at - end());
    held_ = kind == Touch::Down || kind == Touch::Move;
    if (!held_) letGo();
  }

  void press(const Event& event) override {
    if (!event.pressed(Action::Confirm)) return;
    hooked() ? letGo() : shoot({facing_, -1.5F});
  }

  Caption caption(bool byTouch) const override {
    return {byTouch ? tr("Hold a finger on a rock to swing from it, and lift it to fly.")
                    : tr("Hold the mouse button on a rock to swing from it, and let go to fly.")};
  }

 private:
  bool hooked() const { return rope_.options().limit != 0; }
  void letGo() { rope_.retie(rope_.end(), 0); }

  void shoot(Vec way) {
    const std::optional<rope::Point> hook = rope_.world().cast(rope_.end(), toPoint(end() + unit(way) * 20));
    if (!hook) return;
    rope_.retie(*hook, 0);
    rope_.setLimit(rope_.length());
  }

  std::vector<Vec> grips() const override { return {end()}; }

  void advance(std::optional<Vec> /*goal*/, Vec way) override {
    if (way.x != 0) facing_ = way.x;
    swing_.push(toPoint({way.x * 8 * kStep, 0}));
    const float climb = held_ ? 1 : -way.y;
    if (hooked() && (climb > 0 ? rope_.length() > units(1.2F) : rope_.options().limit < units(14))) {
      rope::Swing::climb(rope_, units(climb * 3 * kStep));
    }
    // The swing has no friction of its own, and the diver would slide along the floor for ever.
    const bool standing = rope_.world().inside(toPoint(end() + Vec{0, 0.45F}));
    swing_.push(toPoint(toMetres(swing_.velocity()) * (standing ? -0.06F : -0.0005F)));
    swing_.step(rope_);
    if (!hooked()) return letGo();
    rope_.options().limit - rope_.length() < units(0.02F) ? rope_.straighten() : rope_.relax();
  }

  bool busy() const override { return length(toMetres(swing_.velocity())) > 2; }

  void drawThings(const Painter& paint) const override {
    if (hooked()) {
      drawRope(paint);
      drawKnot(paint, base());
    }
    drawDiver(paint, end());
  }

  rope::Swing swing_{.gravity = toPoint({0, kGravity})};
  float facing_ = 1;
  bool held_ = false;
};

}  // namespace

std::unique_ptr<Exhibit> makeNinja() { return std::make_unique<Ninja>(); }

}  // namespace clew::rope_lab
