#pragma once

#include "games/cycles/play/rivals.hpp"
#include "games/cycles/rules/rules.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::cycles {

/// Where the field, the scores and the statistics lie on the panel.
struct Layout {
  /// `pixel` is the size of a device pixel: cells are a whole number of them, so the grid is even.
  Layout(ui::Rect screen, const Round& round, float pixel);

  /// On an upright screen the field lies a quarter turn anticlockwise, with blue at the bottom.
  bool turned = false;
  ui::Rect field;
  /// True if the grid covers all of `field`. A smaller grid is surrounded by wall.
  bool filled = true;
  ui::Matrix fromCells;
  std::array<ui::Rect, kMostRiders> scores;
  ui::Rect statistics;

 private:
  void placeScoresBeside(float screenWidth, float gap, size_t riders);
  void placeGrid(ui::Vec cells, float pixel);
};

/// Paints what a shaken or small grid leaves bare, and gives a painter whose unit is the cell.
ui::Painter fieldPainter(const ui::Frame& frame, const Layout& layout, ui::Vec shake);
void drawPanel(const ui::Frame& frame, const Layout& layout);
/// A rider's name, made smaller and then cut short if it would not fit.
void drawName(const ui::Painter& paint, const std::string& name, ui::Rect rect, ui::TextStyle style);
void drawScore(const ui::Frame& frame, ui::Rect rect, Side side, const std::string& player, int wins,
               const std::string& strength = {});
/// Draws a named number in the place of a score.
void drawFigure(const ui::Frame& frame, ui::Rect rect, const std::string& name, int value, ui::Color color);
/// Draws a line of text in the place of the statistics.
void drawCaption(const ui::Frame& frame, ui::Rect rect, const std::string& text);
void drawStatistics(const ui::Frame& frame, ui::Rect rect, const std::array<Statistics, kLevels.size()>& all,
                    std::optional<Level> current);

}  // namespace clew::cycles
