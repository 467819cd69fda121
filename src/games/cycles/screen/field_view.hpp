#pragma once

#include "games/cycles/rules/round.hpp"
#include "ui/draw/particles.hpp"

namespace clew::cycles {

inline constexpr std::array kNeon{ui::rgb(0x35b5ff), ui::rgb(0xff5a4d), ui::rgb(0x4be37a), ui::rgb(0xffd23c)};
inline constexpr std::array kBikeArt{"bike-blue", "bike-red", "bike-green", "bike-yellow"};

inline constexpr ui::Color kWall = ui::rgb(0x3a5285);

inline ui::Vec centreOf(Cell cell) { return {ui::real(cell.x) + 0.5F, ui::real(cell.y) + 0.5F}; }

/// Calls `draw` with each unbroken piece of a row whose cells pass the test.
template <class Test, class Draw>
void eachRun(const Field& field, Test test, Draw draw) {
  for (Cell cell; cell.y < field.height(); ++cell.y) {
    for (cell.x = 0; cell.x < field.width(); ++cell.x) {
      const int first = cell.x;
      while (cell.x < field.width() && test(cell)) ++cell.x;
      if (cell.x > first) draw(ui::Rect{ui::real(first), ui::real(cell.y), ui::real(cell.x - first), 1});
    }
  }
}

/// Draws a round: the grid, the glowing trails, the bikes and their crashes. Its unit is the cell.
class FieldView {
 public:
  /// For each side, how many cells at the end of its trail are only expected.
  using Unsure = std::array<size_t, kMostRiders>;

  /// In a diagram the bikes are short and shed no light, so that every cell can be counted.
  enum class Style : uint8_t { Race, Diagram };

  FieldView() = default;
  explicit FieldView(Style style) : style_(style) {}

  /// Starts the explosion of a bike that has just crashed.
  void explode(const Round& round, Side side);
  void clear();
  void update(float seconds);
  bool moving() const;

  /// `fraction` is how far the bikes have come from the last tick's cells to this tick's.
  void drawFloor(const ui::Painter& paint, const Round& round, float fraction) const;
  void drawBikes(const ui::Painter& paint, const Round& round, float fraction,
                 const Unsure& unsure = {}) const;
  /// How far the explosion throws the picture.
  ui::Vec shake() const;

 private:
  float bikeLength() const { return style_ == Style::Race ? 2.7F : 1.5F; }
  float sinceLastCrash() const;
  float crashedLight(const Round& round, Side side) const;
  void drawTrail(const ui::Painter& paint, const Round& round, Side side, float fraction,
                 size_t unsure) const;
  void drawCrash(const ui::Painter& paint, const Bike& bike, Side side) const;

  Style style_ = Style::Race;
  ui::Particles sparks_;
  std::array<float, kMostRiders> sinceCrash_{1e6F, 1e6F, 1e6F, 1e6F};
};

/// From cells to the largest picture of a field that fits. With `turned` it lies as the game's field does on
/// an upright screen.
ui::Matrix fitField(const Field& field, ui::Rect rect, bool turned = false);
/// Draws a frame round that picture, and gives a painter for it whose unit is the cell.
ui::Painter frameField(const ui::Painter& paint, const Field& field, const ui::Matrix& place);

/// Where a bike is drawn.
ui::Vec positionOf(const Round& round, Side side, float fraction);

}  // namespace clew::cycles
