#pragma once

#include "games/2048/rules/rules.hpp"
#include "ui/draw/particles.hpp"
#include "ui/widgets/tree.hpp"

namespace clew::twenty48 {

/// Draws a board, and animates each move's events. A new move cuts the previous animation short.
class BoardView {
 public:
  void show(const Board& board);
  void animate(const Board& after, const Events& events);
  /// Slides the tiles of an undone move back to where they were.
  void rewind(const Board& before, const Events& events);
  /// Nudges the tiles in the direction of a move that changes nothing.
  void bump(core::Direction direction);
  void celebrate();

  void update(float seconds);
  bool moving() const;
  /// `under` paints between the empty cells and the tiles.
  void draw(const ui::Painter& paint, ui::Rect rect, const std::function<void()>& under = {}) const;
  /// Adds each cell's value to the UI tree, for screen readers.
  void describe(ui::Tree& tree, ui::Rect rect) const;
  const Board& board() const { return board_; }
  bool sliding() const;

  /// Where a cell lies on a board drawn in `rect`.
  ui::Rect cellRect(ui::Rect rect, int cell) const;

 private:
  void drawSliding(const ui::Painter& paint, ui::Rect rect) const;
  void drawSettled(const ui::Painter& paint, ui::Rect rect) const;
  bool mergedAt(int cell) const;

  Board board_;
  std::vector<Slide> slides_;
  int spawned_ = -1;
  float age_ = 1;
  ui::Vec lean_;
  float leanAge_ = 1;
  ui::Particles confetti_;  // on a board whose side is 1
};

}  // namespace clew::twenty48
