#pragma once

#include "games/2048/engine/coach/coach.hpp"
#include "games/2048/engine/coach/plan.hpp"
#include "games/2048/screen/board/board_view.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::twenty48 {

/// Which of the coach's marks to show on a board.
struct CoachParts {
  bool snake = true;
  bool warnings = false;
  bool mending = false;

  friend bool operator==(CoachParts, CoachParts) = default;
};

/// What the coach sees on one board, and how it shows that.
class CoachMarks {
 public:
  CoachMarks(const Board& board, CoachParts parts);

  bool isFor(const Board& board, CoachParts parts) const { return board == board_ && parts == parts_; }
  /// Draws the board of `view`, with the marks under and over its tiles, and the move of any plan.
  void draw(const ui::Painter& paint, const BoardView& view, ui::Rect rect,
            const std::optional<Plan>& plan = {}) const;
  /// The coach's most important remark on this board, or an empty string.
  std::string words() const;
  /// What it says of a plan for this board.
  std::string words(const Plan& plan) const;
  bool isUrgent() const { return riskiest().has_value() || stray().has_value(); }
  const Chance& trapChanceOf(core::Direction move) const { return traps_[static_cast<size_t>(move)]; }

 private:
  std::optional<core::Direction> riskiest() const;
  std::optional<int> stray() const;
  /// Whether to mark the corner that the largest tile should go to.
  bool seeksCorner() const;
  void drawBody(const ui::Painter& paint, const BoardView& view, ui::Rect rect) const;
  void drawEyes(const ui::Painter& paint, const BoardView& view, ui::Rect rect) const;
  static void drawCorner(const ui::Painter& paint, const BoardView& view, ui::Rect rect, int corner);
  void drawBreach(const ui::Painter& paint, const BoardView& view, ui::Rect rect) const;

  Board board_;
  CoachParts parts_;
  Snake snake_;
  std::array<Chance, 4> traps_{};
};

}  // namespace clew::twenty48
