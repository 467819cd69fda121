#include "games/2048/screen/board/board_view.hpp"

#include "games/2048/screen/board/tiles.hpp"
#include "ui/draw/motion.hpp"
#include "ui/draw/theme.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

constexpr float kSlideSeconds = 0.1F;
constexpr float kPopSeconds = 0.2F;
constexpr float kLeanSeconds = 0.16F;

constexpr Rect kUnitBoard{0, 0, 1, 1};

}  // namespace

void BoardView::show(const Board& board) {
  board_ = board;
  slides_.clear();
  spawned_ = -1;
  age_ = 1;
}

void BoardView::animate(const Board& after, const Events& events) {
  board_ = after;
  slides_ = events.slides;
  spawned_ = events.spawnedCell;
  age_ = 0;
  for (const Slide& slide : slides_) {
    if (!slide.merged || slide.rank + 1 < kFirstMilestone) continue;
    confetti_.add({Particles::Shape::Chip,
                   cellRect(kUnitBoard, slide.to).centre(),
                   tileColor(after[slide.to]),
                   slide.rank * 2,
                   0.9F,
                   0.014F,
                   0.6F,
                   {0, 0.5F}});
  }
}

void BoardView::rewind(const Board& before, const Events& events) {
  show(before);
  for (const Slide& slide : events.slides) slides_.push_back({slide.to, slide.from, slide.rank, false});
  age_ = 0;
}

void BoardView::bump(core::Direction direction) {
  lean_ = toVec(direction);
  leanAge_ = 0;
}

void BoardView::celebrate() {
  for (Rank rank = 3; rank <= 14; ++rank) {
    confetti_.add({Particles::Shape::Chip, {0.5F, 0.4F}, tileColor(rank), 12, 2.4F, 0.02F, 2.6F, {0, 0.7F}});
  }
}

void BoardView::update(float seconds) {
  age_ += seconds;
  leanAge_ += seconds;
  confetti_.update(seconds);
}

bool BoardView::moving() const {
  return age_ < kSlideSeconds + kPopSeconds || leanAge_ < kLeanSeconds || !confetti_.empty();
}

Rect BoardView::cellRect(Rect rect, int cell) const {
  const float gap = rect.w * 0.11F / real(board_.size);
  const auto size = static_cast<size_t>(board_.size);
  const auto index = static_cast<size_t>(cell);
  return rect.inset(gap).row(index / size, size, gap).column(index % size, size, gap);
}

bool BoardView::mergedAt(int cell) const {
  return std::any_of(slides_.begin(), slides_.end(),
                     [cell](const Slide& s) { return s.merged && s.to == cell; });
}

bool BoardView::sliding() const { return age_ < kSlideSeconds; }

void BoardView::describe(Tree& tree, Rect rect) const {
  for (int cell = 0; cell < board_.cells(); ++cell)
    tree.add(
        {Role::Cell, board_[cell] == 0 ? "" : std::to_string(valueOf(board_[cell])), cellRect(rect, cell)});
}

void BoardView::draw(const Painter& paint, Rect rect, const std::function<void()>& under) const {
  const Color frame = colors().light ? colors().line : colors().panel;
  paint.roundRect(rect, rect.w * 0.045F, frame);
  for (int cell = 0; cell < board_.cells(); ++cell) {
    const Rect place = cellRect(rect, cell);
    paint.roundRect(place, place.w * 0.13F, mix(frame, colors().raised, 0.75F));
  }
  if (under) under();
  const float lean = std::sin(kPi * progress(leanAge_, 0, kLeanSeconds)) * rect.w * 0.012F;
  if (sliding()) {
    drawSliding(paint, rect);
  } else {
    drawSettled(paint.with(Matrix::move(lean_ * lean)), rect);
  }
  confetti_.draw(paint.with(Matrix::move(rect.corner()) * Matrix::scale(rect.w)));
}

void BoardView::drawSliding(const Painter& paint, Rect rect) const {
  // It starts at speed, so that the very first frame answers the key.
  const float time = age_ / kSlideSeconds;
  const float share = mix(easeOut(time), time, 0.4F);
  for (const Slide& slide : slides_) {
    const Rect from = cellRect(rect, slide.from);
    drawTile(paint, from.moved((cellRect(rect, slide.to).corner() - from.corner()) * share), slide.rank);
  }
}

void BoardView::drawSettled(const Painter& paint, Rect rect) const {
  const float pop = progress(age_, kSlideSeconds, kPopSeconds);
  // Merged tiles swell over their neighbours, so they are drawn last.
  for (const bool merged : {false, true}) {
    for (int cell = 0; cell < board_.cells(); ++cell) {
      if (board_[cell] == 0 || mergedAt(cell) != merged) continue;
      const Rect place = cellRect(rect, cell);
      float scale = merged ? 1 + 0.18F * std::sin(kPi * std::pow(pop, 0.7F)) : 1;
      if (cell == spawned_) scale = mix(0.2F, 1.F, easeOut(pop));
      if (board_[cell] >= kWinningRank)
        paint.glow(place.centre(), place.w * 0.98F, tileColor(board_[cell]).faded(0.75F));
      drawTile(paint.with(Matrix::zoom(place.centre(), scale)), place, board_[cell]);
    }
  }
}

}  // namespace clew::twenty48
