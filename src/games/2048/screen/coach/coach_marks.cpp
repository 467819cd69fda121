#include "games/2048/screen/coach/coach_marks.hpp"

#include <numeric>

#include "games/2048/screen/board/arrows.hpp"
#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;
using core::Direction;

namespace {

/// The coach shows nothing until the largest tile reaches this rank.
constexpr Rank kLeastHead = 4;

Color snakeColor() { return colors().light ? rgb(0x2f9d64) : rgb(0x4fd394); }

void drawWarning(const Painter& paint, Rect board, Direction move, const Chance& chance) {
  const std::string text = arrowOf(move) + (' ' + tr("{0}%", chance.percent()));
  const float width = paint.measure(text, theme::kCaption) + 36;
  const Rect chip = Rect::around(edgeOf(board, move, core::stepX(move) == 0 ? 9 : width / 2 - 4), width, 24);
  paint.roundRect(chip.inset(-2), 14, colors().ground);
  paint.roundRect(chip, 12, colors().danger);
  paint.sprite("icon-warning", {chip.x + 15, chip.centre().y}, 16, colors().ground);
  paint.text(text, {chip.x + 27, chip.centre().y}, theme::kCaption, colors().ground, Align::Left);
}

}  // namespace

CoachMarks::CoachMarks(const Board& board, CoachParts parts) : board_(board), parts_(parts), snake_(board) {
  if (largest(board) < kLeastHead) return;
  for (const Direction move : core::kDirections) {
    if (parts.warnings) traps_[static_cast<size_t>(move)] = trapChance(board, move, snake_.winding->wall);
  }
}

std::optional<Direction> CoachMarks::riskiest() const {
  std::optional<Direction> worst;
  for (const Direction move : core::kDirections) {
    if (trapChanceOf(move).percent() > (worst ? trapChanceOf(*worst).percent() : 0)) worst = move;
  }
  return worst;
}

std::optional<int> CoachMarks::stray() const {
  const bool named = parts_.mending && snake_.length > 0 && snake_.broken && board_[*snake_.breach()] != 0;
  return named ? snake_.breach() : std::nullopt;
}

bool CoachMarks::seeksCorner() const {
  return (parts_.snake || parts_.mending) && largest(board_) >= kLeastHead && !isCornered(board_) &&
         canMove(board_);
}

std::string CoachMarks::words() const {
  if (!canMove(board_)) return "";
  if (const std::optional<Direction> move = riskiest()) {
    const Chance& chance = trapChanceOf(*move);
    return tr(
        "Careful: if you go {0}, the new tile may force the snake off its wall. The chance is {1} in {2}.",
        wordFor(*move), chance.cases / std::gcd(chance.cases, chance.of),
        chance.of / std::gcd(chance.cases, chance.of));
  }
  if (seeksCorner()) {
    const int corner = snake_.winding->cells.front();
    return tr(
        "A snake starts with the largest tile in a corner. Bring the {0} to the marked one, by going {1} and "
        "{2}.",
        valueOf(largest(board_)), wordFor(corner % board_.size == 0 ? Direction::Left : Direction::Right),
        wordFor(corner < board_.size ? Direction::Up : Direction::Down));
  }
  if (stray())
    return tr("The {0} has strayed into the snake. Build it up until it can merge.",
              valueOf(board_[*stray()]));
  if (!parts_.snake || snake_.phase == Snake::Phase::Growing) return "";
  return snake_.phase == Snake::Phase::Complete
             ? tr("The snake is complete. One more 2 at its tail sets off the collapse.")
             : tr("The snake is ready to collapse: merge it from the tail.");
}

std::string CoachMarks::words(const Plan& plan) const {
  const core::Message way = wordFor(plan.move);
  const int64_t head = valueOf(largest(board_));
  if (plan.goal == Plan::Goal::Keep) return tr("Go {0}: {1}.", way, reasonFor(board_, plan.move));
  if (plan.goal == Plan::Goal::Corner) {
    return plan.percent == 0
               ? tr("Go {0}, and make room. The {1} has no safe way to a corner yet.", way, head)
           : isCornered(tilt(board_, plan.move).board)
               ? tr("Go {0}: that puts the {1} in a corner, where a snake starts.", way, head)
               : tr("Go {0}, to bring the {1} to a corner. The chance is {2}% within three moves.", way, head,
                    plan.percent);
  }
  const Rank stray = board_[*snake_.breach()];
  const std::string fault =
      stray == 0 ? tr("The snake has a gap.") : tr("The {0} has strayed into the snake.", valueOf(stray));
  return fault + ' ' +
         (plan.percent == 0
              ? tr("No safe way mends it yet, so go {0}.", way)
              : tr("Go {0}: the chance to mend it within three moves is {1}%.", way, plan.percent));
}

void CoachMarks::draw(const Painter& paint, const BoardView& view, Rect rect,
                      const std::optional<Plan>& plan) const {
  const bool shown = (parts_.snake || stray()) && largest(board_) >= kLeastHead;
  view.draw(paint, rect, [&] {
    if (shown) drawBody(paint, view, rect);
  });
  if (view.sliding()) return;
  if (shown) drawEyes(paint, view, rect);
  if (seeksCorner())
    drawCorner(paint, view, rect,
               (plan ? Snake(tilt(board_, plan->move).board) : snake_).winding->cells.front());
  if ((shown && snake_.length > 0) || stray()) drawBreach(paint, view, rect);
  for (const Direction move : core::kDirections) {
    if (trapChanceOf(move).cases > 0) drawWarning(paint, rect, move, trapChanceOf(move));
  }
  if (plan) drawMoveArrow(paint, rect, plan->move, colors().good);
}

/// Draws a rim round each tile and a link to the next, so that no number is covered.
void CoachMarks::drawBody(const Painter& paint, const BoardView& view, Rect rect) const {
  const bool ripe = snake_.phase != Snake::Phase::Growing;
  const Color color = ripe ? colors().accent : snakeColor();
  const float rim = (view.cellRect(rect, 0).x - rect.x) * (ripe ? 0.38F : 0.28F);
  std::vector<Vec> spine;
  for (const int cell : snake_.body()) {
    const Rect place = view.cellRect(rect, cell);
    if (ripe) paint.glow(place.centre(), place.w, color.faded(0.5F));
    paint.roundRect(place.inset(-rim), place.w * 0.13F + rim, color);
    spine.push_back(place.centre());
  }
  if (spine.size() > 1) paint.stroke(spine, view.cellRect(rect, 0).w * 0.46F, color);
}

void CoachMarks::drawEyes(const Painter& paint, const BoardView& view, Rect rect) const {
  if (snake_.length == 0) return;
  const Rect head = view.cellRect(rect, snake_.body().front());
  for (const float side : {-1.F, 1.F}) {
    const Vec eye{head.centre().x + side * head.w * 0.13F, head.y + head.h * 0.1F};
    paint.circle(eye, head.w * 0.088F, rgb(0x2a1a2e));
    paint.circle(eye, head.w * 0.074F, kWhite);
    paint.circle(eye + Vec{0, head.w * 0.015F}, head.w * 0.038F, rgb(0x2a1a2e));
  }
}

/// Draws four brackets round the cell, which leave any tile there readable.
void CoachMarks::drawCorner(const Painter& paint, const BoardView& view, Rect rect, int corner) {
  const Rect cell = view.cellRect(rect, corner);
  const float gap = view.cellRect(rect, 0).x - rect.x;
  const float reach = cell.w / 2 + gap * 0.3F;
  for (const Vec side : {Vec{-1, -1}, Vec{1, -1}, Vec{1, 1}, Vec{-1, 1}}) {
    const Vec tip = cell.centre() + side * reach;
    const float arm = cell.w * 0.28F;
    paint.stroke(std::array{tip - Vec{side.x * arm, 0}, tip, tip - Vec{0, side.y * arm}},
                 std::max(3.F, gap * 0.45F), snakeColor());
  }
}

void CoachMarks::drawBreach(const Painter& paint, const BoardView& view, Rect rect) const {
  if (!snake_.broken) return;
  const Rect cell = view.cellRect(rect, *snake_.breach());
  if (stray())
    paint.roundOutline(cell.inset(-1), cell.w * 0.14F, std::max(3.F, cell.w * 0.045F), colors().danger);
  const Vec at = mix(view.cellRect(rect, snake_.body().back()).centre(), cell.centre(), 0.5F);
  paint.circle(at, cell.w * 0.125F, colors().ground);
  paint.circle(at, cell.w * 0.1F, colors().danger);
  paint.sprite("icon-close", at, cell.w * 0.17F, colors().ground);
}

}  // namespace clew::twenty48
