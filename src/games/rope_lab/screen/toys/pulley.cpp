#include "games/rope_lab/screen/toys/toy.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

/// Two weights over two wheels, with the least physics that a game needs: the rope is one constraint that
/// only pulls. Arrows show its pull on each wheel.
class Pulley final : public Toy {
 public:
  Pulley() : Toy(overTheWheels()) {}

  Caption caption(bool /*byTouch*/) const override {
    return {tr("Drag or throw a weight. The arrows show the rope's pull.")};
  }
  bool busy() const override { return Toy::busy() || length(velocities_[0]) + length(velocities_[1]) > 1; }

 private:
  static constexpr std::array<Vec, 2> kWheels{{{-2.4F, -3.2F}, {2.4F, -3.2F}}};
  static constexpr std::array<float, 2> kKilograms{3, 2};
  static constexpr std::array<float, 2> kRadii{0.62F, 0.5F};

  static rope::Rope overTheWheels() {
    rope::Rope line(
        walled({pillar(kWheels[0], 0.7F), pillar(kWheels[1], 0.7F)}), toPoint({-3.1F, -1.2F}),
        {.link = units(0.25F), .radius = units(kRadii[1]), .baseRadius = units(kRadii[0]), .hang = true});
    for (const Vec stop : {Vec{-4, -1.2F}, {-4, -4.55F}, {4, -4.55F}, {3.6F, 4.2F}})
      line.moveTo(toPoint(stop));
    line.setLimit(line.length());
    return line;
  }

  std::vector<Vec> grips() const override { return {base(), end()}; }

  void advance(std::optional<Vec> goal, Vec way) override {
    const std::vector<Vec> from = grips();
    for (Vec& velocity : velocities_) velocity = (velocity + Vec{0, kGravity * kStep}) * 0.997F;
    if (goal) {
      const Vec wanted = way == Vec{} ? toward(from[chosen_], *goal) * (1 / kStep) : way * 6;
      velocities_[chosen_] = mix(velocities_[chosen_], wanted, 0.3F);
    }
    pull();
    rope_.follow(toPoint(from[0] + velocities_[0] * kStep), toPoint(from[1] + velocities_[1] * kStep));
    const std::vector<Vec> to = grips();
    for (size_t i = 0; i < to.size(); ++i) {
      const Vec moved = (to[i] - from[i]) * (1 / kStep);
      // A weight that rock has stopped loses that speed, and some more to friction.
      if (length(moved - velocities_[i]) > 0.05F) velocities_[i] = moved * 0.95F;
    }
    rope_.relax(toPoint({0, kGravity * kStep * kStep}));
  }

  void pull() {
    const std::array ways{toDirection(rope_.pullAtBase()), toDirection(rope_.pullAtEnd())};
    const float spare = toMetres({static_cast<int32_t>(rope_.options().limit - rope_.length()), 0}).x;
    const float parting = -dot(velocities_[0], ways[0]) - dot(velocities_[1], ways[1]) - spare / kStep;
    const float impulse = std::max(parting, 0.F) / (1 / kKilograms[0] + 1 / kKilograms[1]);
    for (size_t i = 0; i < ways.size(); ++i) velocities_[i] += ways[i] * (impulse / kKilograms[i]);
    tension_ = mix(tension_, std::min(impulse / kStep, 60.F), 0.2F);
  }

  static Vec toDirection(rope::Point pull) { return Vec{real(pull.x), real(pull.y)} * (1.F / rope::kUnit); }

  void drawThings(const Painter& paint) const override {
    drawRope(paint);
    std::array<Vec, 2> forces{};
    for (const rope::Pull& pull : rope_.pulls()) {
      if (pull.rock && *pull.rock < forces.size())
        forces[*pull.rock] += toDirection(pull.force) * (tension_ / 22);
    }
    const std::vector<Vec> weights = grips();
    for (size_t i = 0; i < weights.size(); ++i) {
      drawArrow(paint, kWheels[i], forces[i]);
      paint.circle(kWheels[i], 0.14F, kRim);
      paint.circle(weights[i], kRadii[i], rgb(0x8a5a3c));
      paint.with(Matrix::move(weights[i]) * Matrix::scale(0.03F))
          .text(i == 0 ? "3" : "2", {}, {22, true}, kWhite);
    }
  }

  static void drawArrow(const Painter& paint, Vec from, Vec force) {
    if (length(force) < 0.3F) return;
    const Vec back = unit(force) * 0.3F;
    const Vec tip = from + force;
    paint.line(from, tip - back, 0.08F, kLibrary);
    paint.fill(std::array{tip, tip - back + normal(back) * 0.6F, tip - back - normal(back) * 0.6F}, kLibrary);
  }

  std::array<Vec, 2> velocities_ = {};
  float tension_ = 0;
};

}  // namespace

std::unique_ptr<Exhibit> makePulley() { return std::make_unique<Pulley>(); }

}  // namespace clew::rope_lab
