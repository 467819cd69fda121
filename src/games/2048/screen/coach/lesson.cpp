#include "games/2048/screen/coach/lesson.hpp"

#include "games/2048/screen/board/arrows.hpp"
#include "games/2048/screen/board/layout.hpp"
#include "games/2048/screen/coach/coach_marks.hpp"
#include "games/2048/screen/sounds.hpp"
#include "ui/input/swipes.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/sheet.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

constexpr core::Direction kUp = core::Direction::Up;
constexpr core::Direction kRight = core::Direction::Right;
constexpr core::Direction kDown = core::Direction::Down;
constexpr core::Direction kLeft = core::Direction::Left;

struct Step {
  const char* words;
  /// The move to make. If unset, any move is accepted that keeps to the wall and cannot spring the trap.
  std::optional<core::Direction> move;
  /// The cell where a 2 then appears. If it is taken, the next empty cell is used.
  int spawn = 0;
};

struct Chapter {
  const char* title;
  const char* board;
  CoachParts parts;
  std::vector<Step> tasks;
  const char* moral;
};

std::vector<Chapter> chapters() {
  constexpr const char* kBeforeTrap = "0,0,0,0, 2,0,0,0, 0,4,8,0, 128,64,32,16";
  const char* const goOn = N_("Each merge makes the next one possible. Follow the snake to its head.");
  return {
      {N_("Build a snake"),
       "0,0,0,0, 0,0,0,0, 2,2,0,4, 64,32,16,4",
       {},
       {{N_("A snake is a chain of ever smaller tiles, with its head in a corner. Go down to merge the 4s at "
            "its tail."),
         kDown, 10},
        {N_("The bottom row is full, so it cannot shift. Go right, and the snake winds on into the next "
            "row."),
         kRight, 1}},
       N_("Each tile is now half of the last, down to 2. The snake is complete.")},
      {N_("The collapse"),
       "0,2,0,0, 0,0,0,0, 0,0,2,4, 64,32,16,8",
       {},
       {{N_("One more 2 is all that it needs. Bring that one down beside the tail."), kDown},
        {N_("Now merge the two 2s toward the rest of the snake."), kRight, 3},
        {goOn, kRight},
        {goOn, kDown},
        {goOn, kLeft},
        {goOn, kLeft},
        {goOn, kLeft}},
       N_("The head has doubled, and there is room to grow a longer snake. That is the whole game.")},
      {N_("The empty-row trap"),
       kBeforeTrap,
       {.snake = true, .warnings = false, .mending = false},
       {{N_("This is how most games are lost. Going down looks tidy, so try it."), kDown, 11},
        {N_("Two full rows with nothing to merge, and empty rows above. Only one move is left."), kUp, 12},
        {N_("A new tile has landed in your corner. Bring the snake back down."), kDown, 2}},
       N_("The 2 has pushed the head out of its place. From one such point, chaos spreads.")},
      {N_("Avoid the trap"),
       kBeforeTrap,
       {.snake = true, .warnings = true, .mending = false},
       {{N_("Here is that board again. The coach marks the move that could spring the trap. Choose a safe "
            "one."),
         {},
         3}},
       N_("Safe. Before you leave a single gap in a block of rows, look one move ahead.")},
      {N_("Recover"),
       "0,2,4,2, 0,4,8,4, 0,8,4,2, 2,128,64,32",
       {.snake = true, .warnings = false, .mending = true},
       {{N_("A stray 2 has the marked corner. The other columns are full and cannot move, so going up lifts "
            "it out "
            "alone."),
         kUp, 4},
        {N_("The corner is free. Slide the snake home."), kLeft, 15}},
       N_("Mended! The coach can show such ways in your own games, and warn you of the trap.")}};
}

std::string routeOf(size_t chapter) {
  return std::string(kLessonRoute) + (chapter == 0 ? "" : '-' + std::to_string(chapter + 1));
}

class Lesson final : public Sheet {
 public:
  Lesson(Host& host, std::string_view route) : Sheet(host) {
    size_t first = chapters_.size() - 1;
    while (first > 0 && routeOf(first) != route) --first;
    begin(first);
  }

  std::string route() const override { return routeOf(chapter_); }
  std::string status() const override { return tr("{0}: {1}", tr(chapter().title), words()); }
  void update(float seconds) override { view_.update(seconds); }
  bool moving() const override { return view_.moving(); }
  void suspend() override { swipes_.release(); }

  void handle(const Event& event) override {
    if (const auto swipe = swipes_.read(event)) return move(swipe->direction);
    if (event.kind == Event::Kind::KeyDown && event.key.direction()) return move(*event.key.direction());
    Sheet::handle(event);
  }

  void draw(const Frame& frame) override {
    BoardAndColumn parts(frame.screen, theme::kMinTouchSize, 250);
    frame.paint.rect(frame.screen, colors().ground);
    drawBar(frame, parts.head, tr(chapter().title));
    marks_->draw(frame.paint, view_, parts.board);
    view_.describe(frame.tree, parts.board);
    if (!done() && task().move) drawMoveArrow(frame.paint, parts.board, *task().move, colors().accent);

    Rect rest = Rect::around(parts.rest.centre(), parts.rest.w, std::min(parts.rest.h, 280.F));
    const Rect steps = rest.cutTop(6, 10);
    for (size_t i = 0; i < chapters_.size(); ++i)
      frame.paint.roundRect(steps.column(i, chapters_.size(), 6), 3,
                            i <= chapter_ ? colors().accent : colors().line);
    const Rect foot = rest.cutBottom(50, 8);
    fittedParagraph(frame, words(), rest,
                    {{17, false}, refused_ ? colors().danger : colors().text, Align::Centre});
    done() ? drawOnward(frame, foot) : drawControls(frame, foot);
  }

 private:
  const Chapter& chapter() const { return chapters_[chapter_]; }
  bool done() const { return task_ == chapter().tasks.size(); }
  const Step& task() const { return chapter().tasks[task_]; }

  std::string words() const {
    if (done()) return tr(chapter().moral);
    if (!refused_) return tr(task().words);
    if (task().move) return tr("Not that way. Go {0}.", wordFor(*task().move));
    return *refused_ == kUp ? tr("That would lift the snake off its wall. Try another way.")
                            : marks_->words();
  }

  void begin(size_t index) {
    chapter_ = index;
    task_ = 0;
    view_.show(parseBoard(chapter().board));
    marks_.emplace(view_.board(), chapter().parts);
  }

  void move(core::Direction way) {
    if (done()) return;
    Tilt result = tilt(view_.board(), way);
    if (task().move ? way != task().move : way == kUp || marks_->trapChanceOf(way).cases > 0) {
      refused_ = way;
      if (!host().reducedMotion()) view_.bump(way);
      return host().play(kBump);
    }
    refused_.reset();
    int spawn = task().spawn;
    while (result.board[spawn] != 0) ++spawn;
    result.board[spawn] = 1;
    playMove(host(), result.slides);
    host().reducedMotion() ? view_.show(result.board)
                           : view_.animate(result.board, {result.slides, result.gained, spawn});
    ++task_;
    CoachParts parts = chapter().parts;
    parts.mending |= done();
    marks_.emplace(view_.board(), parts);
    if (done() && chapter_ + 1 == chapters_.size()) host().play(kWin);
  }

  void drawControls(const Frame& frame, Rect area) {
    hints(
        frame, area,
        {frame.touch() ? Hint{{"@icon-swipe"}, tr("Swipe to move")} : Hint{frame.directions(), tr("Move")}});
    addMoveButtons(frame, [this](core::Direction way) { move(way); });
  }

  void drawOnward(const Frame& frame, Rect area) {
    frame.tree.beginFocusScope("lesson");
    const bool last = chapter_ + 1 == chapters_.size();
    button(
        frame, area,
        {last ? tr("Back to the game") : tr("Go on"),
         [this, last] { last ? host().close() : begin(chapter_ + 1); }, "icon-play", Button::Kind::Primary});
  }

  std::vector<Chapter> chapters_ = chapters();
  size_t chapter_ = 0;
  size_t task_ = 0;
  BoardView view_;
  std::optional<CoachMarks> marks_;
  std::optional<core::Direction> refused_;
  Swipes swipes_{Swipes::Mode::OneAStroke};
};

}  // namespace

void showLesson(Host& host, std::string_view route) { host.show(std::make_unique<Lesson>(host, route)); }

}  // namespace clew::twenty48
