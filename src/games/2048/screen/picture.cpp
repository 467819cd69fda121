#include "games/2048/screen/picture.hpp"

#include "games/2048/play/assistant.hpp"
#include "games/2048/screen/board/arrows.hpp"
#include "games/2048/screen/coach/coach_marks.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

constexpr float kStepSeconds = 0.34F;

class BoardPicture final : public games::Picture {
 public:
  void jump(const record::Game& game) override {
    view_.show(record::as<State>(game).state().board);
    unseen_ = 0;
    sinceShown_ = 0;
  }

  void step(const record::Game& /*game*/) override { ++unseen_; }

  void update(const record::Game& game, const Time& time) override {
    view_.update(time.seconds * time.speed);
    sinceShown_ += time.seconds;
    const bool hurried = time.speed > kStepSeconds * kMostChangesASecond;
    if (unseen_ == 0 || (hurried && sinceShown_ < 1.F / kMostChangesASecond)) return;
    if (unseen_ > 1 || hurried || time.reducedMotion) return jump(game);
    view_.animate(record::as<State>(game).state().board, record::as<State>(game).events());
    unseen_ = 0;
  }

  bool moving() const override { return view_.moving(); }

  void draw(const Frame& frame, Rect rect, const record::Game& /*game*/, const Notes& notes) const override {
    const Rect board = Rect::around(rect.centre(), std::min(rect.w, rect.h), std::min(rect.w, rect.h));
    const bool atChaos = notes.moment != nullptr && notes.moment->better.empty();
    CoachMarks(view_.board(), {.snake = true, .warnings = false, .mending = atChaos})
        .draw(frame.paint, view_, board);
    view_.describe(frame.tree, board);
    if (notes.moment != nullptr && !atChaos)
      drawMoveArrow(frame.paint, board, static_cast<core::Direction>(notes.moment->better.front()),
                    colors().good);
  }

  float stepSeconds(const record::Game& /*game*/) const override { return kStepSeconds; }

  std::string caption(const record::Game& game) const override {
    const State& state = record::as<State>(game).state();
    return tr("Move {0} · Score {1}", formatNumber(state.moves), formatNumber(state.score));
  }

 private:
  BoardView view_;
  /// Steps that the board does not show yet.
  int unseen_ = 0;
  float sinceShown_ = 0;
};

}  // namespace

std::unique_ptr<games::Picture> makePicture(const record::Playthrough& /*game*/) {
  return std::make_unique<BoardPicture>();
}

}  // namespace clew::twenty48
