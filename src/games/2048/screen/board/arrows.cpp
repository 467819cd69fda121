#include "games/2048/screen/board/arrows.hpp"

#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;
using core::Direction;

Vec edgeOf(Rect board, Direction direction, float inset) {
  return board.centre() + toVec(direction) * (board.w / 2 - inset);
}

const char* arrowOf(Direction direction) {
  return std::array{"↑", "→", "↓", "←"}[static_cast<size_t>(direction)];
}

void drawMoveArrow(const Painter& paint, Rect board, Direction move, Color color) {
  const float radius = std::max(17.F, board.w * 0.045F);
  const Vec at = edgeOf(board, move, radius - 6);
  paint.circle(at, radius + 3, colors().ground);
  paint.circle(at, radius, color);
  paint.sprite("icon-arrow", at, radius * 1.4F, colors().ground, angleOf(toVec(move)));
}

void addMoveButtons(const Frame& frame, const std::function<void(Direction)>& move) {
  for (const Direction way : core::kDirections) {
    // TRANSLATORS: {0} is a direction.
    spokenButton(frame, {tr("Move {0}", wordFor(way)), [move, way] { move(way); }});
  }
}

}  // namespace clew::twenty48
