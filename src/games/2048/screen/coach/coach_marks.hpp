#pragma once

#include "games/2048/engine/coach.hpp"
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
  /// Draws the board of `view`, with the marks under and over its tiles.
  void draw(const ui::Painter& paint, const BoardView& view, ui::Rect rect) const;
  /// The coach's most important remark on this board, or an empty string.
  std::string words() const;
  bool isUrgent() const { return riskiest().has_value() || stray().has_value(); }
  const Chance& trapChanceOf(core::Direction move) const { return traps_[static_cast<size_t>(move)]; }

 private:
  std::optional<core::Direction> riskiest() const;
  std::optional<int> stray() const;
  void drawBody(const ui::Painter& paint, const BoardView& view, ui::Rect rect) const;
  void drawEyes(const ui::Painter& paint, const BoardView& view, ui::Rect rect) const;
  void drawBreach(const ui::Painter& paint, const BoardView& view, ui::Rect rect) const;

  Board board_;
  CoachParts parts_;
  Snake snake_;
  std::array<Chance, 4> traps_{};
  std::vector<core::Direction> mend_;
};

}  // namespace clew::twenty48
