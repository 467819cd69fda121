#pragma once

#include "games/rope_lab/screen/exhibit.hpp"
#include "games/rope_lab/screen/tank.hpp"

namespace clew::rope_lab {

/// A scene of the library's rope in a walled tank, with some things to take hold of. A touch takes the
/// nearest. The keys move the one that was taken last, and Confirm takes the next.
class Toy : public Exhibit {
 public:
  void touch(Touch kind, ui::Vec at) override;
  void press(const ui::Event& event) override;
  void step(ui::Vec way, ui::Rect view) final;
  bool busy() const override { return goal_.has_value(); }
  void draw(const ui::Painter& paint, ui::Rect view) const final;
  ui::Figures inspect() const final;

 protected:
  static constexpr float kStep = 1.F / 60;
  static constexpr float kGravity = 9.81F;
  static constexpr ui::Vec kHalfRoom{6.2F, 5.2F};

  explicit Toy(rope::Rope rope) : rope_(std::move(rope)) {}

  /// These rocks, and then the tank's walls.
  static rope::World walled(std::vector<rope::Polygon> rocks);
  static rope::Polygon boxOf(ui::Vec corner, ui::Vec opposite) {
    return rope::box(toPoint(corner), toPoint(opposite));
  }
  static rope::Polygon pillar(ui::Vec centre, float radius) {
    return rope::circle(toPoint(centre), units(radius));
  }
  static int32_t units(float metres) { return toPoint({metres, 0}).x; }
  /// A step's move toward a place, at a speed that the eye can follow.
  static ui::Vec toward(ui::Vec from, ui::Vec to);

  /// Where the things to take hold of are.
  virtual std::vector<ui::Vec> grips() const = 0;
  /// One step. `goal` is where the chosen thing is wanted, if anywhere.
  virtual void advance(std::optional<ui::Vec> goal, ui::Vec way) = 0;
  virtual void drawThings(const ui::Painter& paint) const = 0;

  void drawRope(const ui::Painter& paint) const;
  static void drawKnot(const ui::Painter& paint, ui::Vec at);
  ui::Vec base() const { return toMetres(rope_.base()); }
  ui::Vec end() const { return toMetres(rope_.end()); }

  rope::Rope rope_;
  size_t chosen_ = 0;

 private:
  std::optional<ui::Vec> goal_;
  /// From the finger to the thing that it holds, so that the thing does not jump.
  ui::Vec hold_;
  /// How many more steps the goal lasts, once the finger has gone.
  std::optional<int> lingering_;
};

std::unique_ptr<Exhibit> makeLeash();
std::unique_ptr<Exhibit> makeNinja();
std::unique_ptr<Exhibit> makeTwoPlayers();
std::unique_ptr<Exhibit> makeDoorAndCrate();
std::unique_ptr<Exhibit> makePulley();

}  // namespace clew::rope_lab
