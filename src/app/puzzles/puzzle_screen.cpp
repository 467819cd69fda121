#include "app/puzzles/puzzle_screen.hpp"

#include <utility>

#include "app/window/notices.hpp"
#include "games/common/controls.hpp"
#include "games/list/routes.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/sheet.hpp"

namespace clew::app {

using namespace ui;

namespace {

using Stage = games::PuzzleBoard::Stage;

struct PuzzleLayout {
  explicit PuzzleLayout(Rect screen) {
    const bool wide = screen.w > screen.h * 1.15F;
    const bool roomy = screen.h >= (wide ? 560 : 780);
    const float gap = roomy ? 14 : 8;
    Rect column = screen.inset(roomy && wide ? 48 : 12);
    if (wide) {
      const float width = roomy ? 340 + 48 : 294 + 12;
      const float side = std::min(column.h, column.w - width);
      column = Rect::around(column.centre(), side + width, column.h);
      board = column.cutLeft(side, roomy ? 48 : 12);
    } else {
      column = Rect::around(column.centre(), column.w, std::min(column.h, column.w + 380));
    }
    bar = column.cutTop(theme::kMinTouchSize, gap);
    figures = column.cutTop(roomy ? 60 : 48, gap);
    actions = column.cutBottom(roomy ? 60 : 52, gap);
    if (!wide) board = column.cutTop(std::min(column.w, column.h - 116 - gap), gap);
    words = Rect::around(column.centre(), column.w, std::min(column.h, 170.F));
  }

  Rect bar;
  Rect figures;
  Rect board;
  Rect words;
  Rect actions;
};

class PuzzleScreen final : public Sheet {
 public:
  /// Throws if the game cannot read the puzzle.
  PuzzleScreen(AppHost& host, const games::Entry& game, play::Puzzle puzzle)
      : Sheet(host), host_(host), game_(game), book_(puzzleBook(host, game)) {
    open(std::move(puzzle));
  }

  std::string route() const override {
    return std::string(game_.id) + std::string(games::kPuzzlePlace) + puzzle_.name();
  }
  std::string status() const override { return tr("{0}: {1}", title_, heading()) + '\n' + board_->words(); }
  bool moving() const override { return board_->moving(); }
  void suspend() override { board_->suspend(); }

  Figures inspect() const override {
    return {{"stage", static_cast<int>(board_->stage())},
            {"rating", book_.rating()},
            {"difficulty", puzzle_.difficulty}};
  }

  void update(float seconds) override {
    board_->update(seconds);
    record();
  }

  void handle(const Event& event) override {
    if (event.pressed(games::kHint)) reveal();
    if (event.pressed(Action::Undo)) retry();
    if (event.pressed(Action::New) && recorded_) next();
    board_->handle(event);
    record();
    Sheet::handle(event);
  }

  void draw(const Frame& frame) override {
    PuzzleLayout layout(frame.screen);
    frame.paint.rect(frame.screen, colors().ground);
    drawBar(frame, layout.bar, title_,
            {{tr("Copy the link"), [this] { host_.copy(host_.linkTo(route())); }, "icon-share"}});
    drawFigures(frame, layout.figures);
    board_->draw(frame, layout.board);
    const Stage stage = board_->stage();
    const Color color = stage == Stage::Solved   ? colors().good
                        : stage == Stage::Failed ? colors().danger
                                                 : colors().accent;
    label(frame, heading(), layout.words.cutTop(28), {theme::kHeading, color, Align::Centre});
    if (stage == Stage::Asking) hints(frame, layout.words.cutBottom(32), {board_->controls(frame)});
    fittedParagraph(frame, board_->words(), layout.words,
                    {{layout.words.h > 100 ? 16.F : 14.F, false}, colors().text, Align::Centre});
    // While the puzzle is asked, the arrows are the board's.
    if (stage != Stage::Asking)
      frame.tree.beginFocusScope("puzzle-" + std::to_string(static_cast<int>(stage)));
    toolRow(frame, layout.actions, actions());
  }

 private:
  void open(play::Puzzle puzzle) {
    board_ = game_.view().puzzleBoard(host_, puzzle.code);
    puzzle_ = std::move(puzzle);
    title_ = book_.isMistake(puzzle_)   ? tr("Your own mistake")
             : puzzle_ == book_.daily() ? tr("Puzzle of the day")
                                        : tr("Puzzle");
    recorded_ = false;
    rated_ = book_.isRated(puzzle_);
    change_ = 0;
  }

  void next() {
    try {
      open(book_.next());
    } catch (const core::Error& cause) {
      showRefusal(host_, "", cause);
    }
  }

  void retry() { board_ = game_.view().puzzleBoard(host_, puzzle_.code); }

  void reveal() {
    board_->reveal();
    record();
  }

  void record() {
    if (board_->stage() == Stage::Asking || std::exchange(recorded_, true)) return;
    change_ = book_.record(puzzle_, board_->stage() == Stage::Solved);
  }

  std::string heading() const {
    return std::array{board_->task(), tr("Correct!"), tr("Not the best"),
                      tr("The answer")}[static_cast<size_t>(board_->stage())];
  }

  void drawFigures(const Frame& frame, Rect row) const {
    const std::string change =
        change_ == 0 ? "" : (change_ > 0 ? " (+" : " (-") + std::to_string(std::abs(change_)) + ')';
    const Color color = change_ == 0 ? colors().text : change_ > 0 ? colors().good : colors().danger;
    figureBox(
        frame, row.column(0, 2, 8),
        {rated_ ? tr("Your rating") : tr("Unrated try"), std::to_string(book_.rating()) + change, color});
    figureBox(frame, row.column(1, 2, 8), {tr("Difficulty, estimated"), std::to_string(puzzle_.difficulty)});
  }

  std::vector<Button> actions() {
    const Button answer{tr("Show the answer"), [this] { reveal(); }, "icon-hint"};
    Button again{tr("Try again"), [this] { retry(); }, "icon-new"};
    Button onward{tr("Next puzzle"), [this] { next(); }, "icon-forward"};
    if (board_->stage() == Stage::Asking)
      return recorded_ ? std::vector{answer, onward} : std::vector{answer};
    if (board_->stage() == Stage::Failed) {
      again.kind = Button::Kind::Primary;
      return {again, answer, onward};
    }
    onward.kind = Button::Kind::Primary;
    return {again, onward};
  }

  AppHost& host_;
  const games::Entry& game_;
  play::PuzzleBook book_;
  play::Puzzle puzzle_;
  std::string title_;
  std::unique_ptr<games::PuzzleBoard> board_;
  /// The first try is over, and it has changed the rating by this much.
  bool recorded_ = false;
  int change_ = 0;
  bool rated_ = true;
};

}  // namespace

play::PuzzleBook puzzleBook(AppHost& host, const games::Entry& game) {
  return {host.profile(), game.id, game.view().puzzles()};
}

void showPuzzleScreen(AppHost& host, const games::Entry& game, std::string_view name) try {
  if (game.view().puzzles == nullptr) throw core::NewerVersion();
  host.show(std::make_unique<PuzzleScreen>(
      host, game, name.empty() ? puzzleBook(host, game).next() : play::Puzzle::parse(name)));
} catch (const core::Error& cause) {
  showRefusal(host, "", cause);
}

}  // namespace clew::app
