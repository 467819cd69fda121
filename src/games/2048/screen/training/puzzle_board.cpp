#include "games/2048/screen/training/puzzle_board.hpp"

#include "games/2048/engine/puzzles/board_puzzle.hpp"
#include "games/2048/engine/search/calibration.hpp"
#include "games/2048/play/puzzles.hpp"
#include "games/2048/screen/board/arrows.hpp"
#include "games/2048/screen/coach/coach_marks.hpp"
#include "games/2048/screen/sounds.hpp"
#include "ui/input/swipes.hpp"
#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

constexpr float kSecondsForStep = 0.9F;

class TilePuzzle final : public games::PuzzleBoard {
 public:
  TilePuzzle(Host& host, BoardPuzzle puzzle) : host_(host), puzzle_(std::move(puzzle)) {
    view_.show(puzzle_.board);
  }

  Stage stage() const override { return stage_; }
  void reveal() override { follow(puzzle_.variations.front(), Stage::Revealed); }
  bool moving() const override { return view_.moving() || unfolding(); }
  void suspend() override { swipes_.release(); }
  std::string task() const override { return tr(puzzle_.task()); }

  void handle(const Event& event) override {
    if (const auto swipe = swipes_.read(event)) return move(swipe->direction);
    if (event.kind == Event::Kind::KeyDown && event.key.direction()) move(*event.key.direction());
  }

  void update(float seconds) override {
    view_.update(seconds);
    waited_ += seconds;
    if (unfolding() && waited_ >= kSecondsForStep) step();
  }

  void draw(const Frame& frame, Rect rect) override {
    const Rect board = Rect::around(rect.centre(), std::min(rect.w, rect.h), std::min(rect.w, rect.h));
    CoachMarks(view_.board(),
               {.snake = isCornered(view_.board()) || puzzle_.theme == BoardPuzzle::Theme::Mend})
        .draw(frame.paint, view_, board);
    view_.describe(frame.tree, board);
    if (unfolding())
      drawMoveArrow(frame.paint, board, variation_->steps[steps_].move,
                    stage_ == Stage::Failed ? colors().danger : colors().good);
    if (stage_ == Stage::Asking) addMoveButtons(frame, [this](core::Direction way) { move(way); });
  }

  std::string words() const override {
    if (stage_ == Stage::Asking)
      return tr("Find the move with the best chance to last {0} more moves.", kHorizon);
    const core::Message way = wordFor(variation_->steps.front().move);
    if (stage_ == Stage::Failed && variation_->steps.size() == 1)
      return tr(
          "After going {0}, the new tile can end the game at once. The chance to last is {1}, where {2} was "
          "possible.",
          way, percentage(variation_->chance), percentage(puzzle_.variations.front().chance));
    if (stage_ == Stage::Failed) {
      return tr(
          "After going {0} the chance to last is {1}, where {2} was possible. Watch what unlucky tiles do.",
          way, percentage(variation_->chance), percentage(puzzle_.variations.front().chance));
    }
    const bool best = variation_ == &puzzle_.variations.front();
    return (best ? "" : tr("Going {0} is nearly as good as the best.", way) + ' ') +
           tr(puzzle_.explanation()) + ' ' + tr("Play might go on like this.");
  }

  Hint controls(const Frame& frame) const override {
    return frame.touch() ? Hint{{"@icon-swipe"}, tr("Swipe to move")} : Hint{frame.directions(), tr("Move")};
  }

 private:
  bool unfolding() const { return variation_ != nullptr && steps_ < variation_->steps.size(); }

  void move(core::Direction way) {
    if (stage_ != Stage::Asking) return;
    const BoardPuzzle::Variation* variation = puzzle_.after(way);
    if (variation == nullptr) {
      if (!host_.reducedMotion()) view_.bump(way);
      return host_.play(kBump);
    }
    follow(*variation, puzzle_.isRight(*variation) ? Stage::Solved : Stage::Failed);
    step();
    host_.play(stage_ == Stage::Solved ? kWin : kLose);
  }

  void follow(const BoardPuzzle::Variation& variation, Stage stage) {
    view_.show(puzzle_.board);
    variation_ = &variation;
    stage_ = stage;
    steps_ = 0;
    waited_ = 0;
  }

  void step() {
    const BoardPuzzle::Step& next = variation_->steps[steps_++];
    Tilt result = tilt(view_.board(), next.move);
    result.board[next.cell] = next.rank;
    playMove(host_, result.slides);
    host_.reducedMotion() ? view_.show(result.board)
                          : view_.animate(result.board, {result.slides, result.gained, next.cell});
    waited_ = 0;
  }

  Host& host_;
  BoardPuzzle puzzle_;
  BoardView view_;
  Swipes swipes_{Swipes::Mode::OneAStroke};
  Stage stage_ = Stage::Asking;
  /// The one that is being played out, and how many of its steps have been shown.
  const BoardPuzzle::Variation* variation_ = nullptr;
  size_t steps_ = 0;
  float waited_ = 0;
};

}  // namespace

std::string_view puzzleList() { return puzzleFiles().front().bytes; }

std::unique_ptr<games::PuzzleBoard> makePuzzleBoard(games::GameHost& host, std::string_view code) {
  return std::make_unique<TilePuzzle>(host, BoardPuzzle::parse(code));
}

}  // namespace clew::twenty48
