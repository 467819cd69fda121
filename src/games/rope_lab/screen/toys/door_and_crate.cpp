#include "games/rope_lab/screen/toys/toy.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

/// A crate, a door and a turning paddle, which all carry the diver's hose along.
class DoorAndCrate final : public Toy {
 public:
  DoorAndCrate()
      : Toy(rope::Rope::tie(
            walled({boxOf(kCrateStart - kHalfCrate, kCrateStart + kHalfCrate),
                    boxOf(kHinge + Vec{0, -0.1F}, kHinge + Vec{kDoorLength, 0.1F}),
                    boxOf(kHub - Vec{1.5F, 0.08F}, kHub + Vec{1.5F, 0.08F}),
                    boxOf({0.85F, -kHalfRoom.y}, {1.15F, kHinge.y}),
                    boxOf({0.85F, 0.6F}, {1.15F, kHalfRoom.y})}),
            toPoint({-kHalfRoom.x, -0.4F}), toPoint({5.2F, 0.2F}),
            {.link = units(0.25F), .radius = units(0.38F), .limit = units(16), .settle = 32})) {}

  Caption caption(bool /*byTouch*/) const override {
    if (stop_ == rope::Stop::Crush) return {tr("It stops, since it would crush the rope.")};
    if (stop_ == rope::Stop::Limit) return {tr("It stops, since the rope is at its full length.")};
    if (stop_ == rope::Stop::End || jammed_ > 1)
      return {tr("It stops, since the diver or the rope is in its way.")};
    return {tr("Push the crate into the rope, shut the door on it, or drag the diver.")};
  }

 private:
  // The first rocks. The crate and the door are the first grips too.
  static constexpr size_t kCrate = 0;
  static constexpr size_t kDoor = 1;
  static constexpr size_t kPaddle = 2;
  static constexpr Vec kCrateStart{-2.8F, -2.4F};
  static constexpr Vec kHalfCrate{0.8F, 0.8F};
  static constexpr Vec kHinge{1, -2};
  static constexpr float kDoorLength = 2.9F;
  static constexpr Vec kHub{3.7F, 2.9F};

  Vec crate() const { return kCrateStart + toMetres(rope_.world().pose(kCrate).at); }
  float doorAngle() const { return real(rope::Scale::fromAngle(rope_.world().pose(kDoor).angle)); }

  std::vector<Vec> grips() const override {
    return {crate(), kHinge + polar(doorAngle(), kDoorLength - 0.7F), end()};
  }

  void advance(std::optional<Vec> goal, Vec /*way*/) override {
    if (goal) stop_ = chosen_ == kCrate ? push(*goal) : chosen_ == kDoor ? swing(*goal) : swim(*goal);
    jammed_ = rope_.turnRock(kPaddle, toPoint(kHub), spin_) == rope::Stop::None ? 0 : jammed_ + 1;
    if (jammed_ > 0) spin_ = -spin_;
    rope_.relax();
  }

  /// Rocks pass through each other, so keeping the crate in its room is the game's job.
  rope::Stop push(Vec goal) {
    const Vec most = kHalfRoom - kHalfCrate;
    const Vec kept{std::clamp(goal.x, -most.x, 0.85F - kHalfCrate.x), std::clamp(goal.y, -most.y, most.y)};
    return rope_.moveRock(kCrate, toPoint(toward(crate(), kept)));
  }

  rope::Stop swing(Vec goal) {
    const float wanted = std::clamp(angleOf(goal - kHinge), -1.3F, kPi / 2);
    return rope_.turnRock(kDoor, toPoint(kHinge),
                          rope::Scale::toAngle(std::clamp(wanted - doorAngle(), -0.08F, 0.08F)));
  }

  rope::Stop swim(Vec goal) {
    rope_.slide(toPoint(end() + toward(end(), goal)));
    return rope::Stop::None;
  }

  void drawThings(const Painter& paint) const override {
    drawRocks(paint, rope_.world().rocks().first(3), rgb(0x8a5a3c));
    const Rect lid = Rect::around(crate(), 1.2F, 1.2F);
    paint.line(lid.corner(), {lid.right(), lid.bottom()}, 0.1F, kWater.faded(0.35F));
    paint.line({lid.x, lid.bottom()}, {lid.right(), lid.y}, 0.1F, kWater.faded(0.35F));
    for (const Vec pin : {kHinge, kHub}) paint.circle(pin, 0.14F, kRim);
    drawRope(paint);
    drawKnot(paint, base());
    drawDiver(paint, end());
  }

  rope::Stop stop_ = rope::Stop::None;
  int jammed_ = 0;  // for how many steps the paddle has been stopped
  rope::Angle spin_ = rope::degrees(1);
};

}  // namespace

std::unique_ptr<Exhibit> makeDoorAndCrate() { return std::make_unique<DoorAndCrate>(); }

}  // namespace clew::rope_lab
