#include "games/2048/screen/training/trainer.hpp"

#include <utility>

#include "games/2048/engine/tail/tail.hpp"
#include "games/2048/play/tail_drill.hpp"
#include "games/2048/screen/assistant_view.hpp"
#include "games/2048/screen/board/arrows.hpp"
#include "games/2048/screen/board/board_view.hpp"
#include "games/2048/screen/board/layout.hpp"
#include "games/2048/screen/editor.hpp"
#include "games/2048/screen/sounds.hpp"
#include "games/common/controls.hpp"
#include "games/common/grades.hpp"
#include "ui/input/swipes.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/sheet.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

std::string moveInWords(core::Direction move, float chance) {
  return arrowOf(move) + (' ' + chanceInWords(chance, true));
}

class TrainerScreen final : public Sheet {
 public:
  TrainerScreen(games::GameHost& host, const Board& inPlay)
      : Sheet(host), host_(host), drill_(host.context()), inPlay_(inPlay) {
    settle();
  }

  std::string route() const override { return kTrainerRoute; }
  void update(float seconds) override { view_.update(seconds); }
  bool moving() const override { return view_.moving(); }
  void suspend() override { swipes_.release(); }

  std::string status() const override {
    std::string text = tr("{0}: {1}", tr("Snake trainer"), words());
    if (const auto last = drill_.lastMove()) {
      text += ' ' + tr("{0}: the chance after going {1} is {2}, and after the best move {3}.",
                       wordsFor(last->grade()), wordFor(last->move), chanceInWords(last->chance, true),
                       chanceInWords(last->bestChance, true));
    }
    return text;
  }

  Figures inspect() const override {
    return {{"moves", static_cast<int64_t>(drill_.moves())},
            {"ready", drill_.outlook() ? 1 : 0},
            {"over", over() ? 1 : 0}};
  }

  void handle(const Event& event) override {
    if (const auto swipe = swipes_.read(event)) return move(swipe->direction);
    if (event.kind == Event::Kind::KeyDown && event.key.direction()) return move(*event.key.direction());
    if (event.pressed(Action::Undo) && drill_.canUndo()) return undo();
    if (event.pressed(games::kHint)) hint();
    if (event.pressed(Action::New) || (over() && event.pressed(Action::Confirm)))
      return restart(targetOf(drill_.board()));
    Sheet::handle(event);
  }

  void draw(const Frame& frame) override {
    constexpr float kHead = theme::kMinTouchSize + 8 + 52;
    BoardAndColumn parts(frame.screen, kHead, kHead + 60 + 52 + theme::kMinTouchSize + 4 * 8);
    frame.paint.rect(frame.screen, colors().ground);
    drawBar(frame, parts.head.cutTop(parts.roomy ? 52 : theme::kMinTouchSize, parts.gap),
            tr("Snake trainer"));
    drawChances(frame, parts.head);
    drawBoard(frame, parts.board);
    drawTargets(frame, parts.rest.cutBottom(theme::kMinTouchSize, parts.gap));
    toolRow(frame, parts.rest.cutBottom(parts.roomy ? 60 : 52, parts.gap), tools());
    if (solving())
      progressBar(frame.paint,
                  parts.rest.cutBottom(std::max(16.F, parts.rest.h * 0.35F)).cutTop(8).inset(30, 0),
                  real(percentOf(drill_.task())) / 100);
    fittedParagraph(frame, words(), parts.rest,
                    {{parts.rest.h > 80 ? 16.F : 14.F, false}, colors().text, Align::Centre});
  }

 private:
  bool over() const { return drill_.built() || drill_.lost(); }
  /// Once the table is there an answer takes a frame, which is not worth a bar.
  bool solving() const {
    return !over() && !drill_.task()->finished() && !drill_.lastMove() && drill_.task()->reply();
  }

  std::string words() const {
    const int64_t target = valueOf(targetOf(drill_.board()));
    const std::string lost = chanceInWords(1 - drill_.accuracy(), true);
    if (drill_.built())
      return tr("You have built {0}! Your moves gave away {1} of your chances.", target, lost);
    if (drill_.lost()) return tr("No safe move is left. Your moves gave away {0} of your chances.", lost);
    if (drill_.task()->failed())
      return tr("The engine could not start. Check the connection, and try again.");
    if (solving()) return tr("Solving every position: {0}%", percentOf(drill_.task()));
    if (triedUp_) return tr("Up would lift the snake off its wall, so it is no move here.");
    if (const auto best = drill_.outlook(); best && hinted_)
      return tr("Go {0}, for a chance of {1}.", wordFor(best->best), chanceInWords(best->chance, true));
    const std::string goal = tr("Build {0} in the top two rows, without going up.", target);
    const auto outlook = drill_.outlook();
    return outlook ? goal + ' ' +
                         tr("With this new tile and best play, the chance is {0}.",
                            chanceInWords(outlook->chance, true))
                   : goal;
  }

  void settle() {
    view_.show(drill_.board());
    hinted_ = triedUp_ = false;
  }

  void restart(Rank target) {
    drill_.begin(target);
    settle();
  }

  void undo() {
    drill_.undo();
    settle();
    host().play(kUndo);
  }

  void move(core::Direction way) {
    if (over()) return;
    triedUp_ = way == core::Direction::Up;
    const std::optional<Events> events = drill_.move(way);
    if (!events) {
      if (!host().reducedMotion()) view_.bump(way);
      return host().play(kBump);
    }
    hinted_ = false;
    host().reducedMotion() ? view_.show(drill_.board()) : view_.animate(drill_.board(), *events);
    playMove(host(), events->slides);
    if (drill_.built() && !host().reducedMotion()) view_.celebrate();
    if (over()) host().play(drill_.built() ? kWin : kLose);
  }

  /// Asked again, it plays the move.
  void hint() {
    triedUp_ = false;
    if (const auto outlook = drill_.outlook(); std::exchange(hinted_, true) && outlook) move(outlook->best);
  }

  void setUp() {
    const auto play = [this](const Board& board) {
      drill_.begin(*asTail(board));
      settle();
    };
    const auto objection = [](const Board& board) {
      return asTail(board) ? ""
                           : tr("Fill the bottom two rows with the largest tiles, no two alike side by side. "
                                "Leave a move above.");
    };
    showEditor(host_, inPlay_, {.play = play, .first = drill_.board(), .objection = objection});
  }

  std::vector<Button> tools() {
    return {{tr("Undo"), drill_.canUndo() ? std::function<void()>([this] { undo(); }) : nullptr, "icon-undo"},
            {tr("Hint"), over() ? nullptr : std::function<void()>([this] { hint(); }), "icon-hint"},
            {tr("Set up"), [this] { setUp(); }, "icon-edit"},
            {tr("Try again"), [this] { restart(targetOf(drill_.board())); }, "icon-new",
             over() ? Button::Kind::Primary : Button::Kind::Plain}};
  }

  void drawChances(const Frame& frame, Rect area) const {
    const auto last = drill_.lastMove();
    // Once nothing can save the try, no move deserves praise.
    const bool graded = last && last->bestChance > 0;
    figureBox(frame, area.column(0, 2, 8),
              {.name = graded ? tr("{0}: {1}", tr("You"), wordsFor(last->grade())) : tr("Your move"),
               .value = last ? moveInWords(last->move, last->chance) : "–",
               .nameColor = graded ? games::colorOf(last->grade()) : colors().muted});
    figureBox(frame, area.column(1, 2, 8),
              {tr("The best was"), last ? moveInWords(last->best, last->bestChance) : "–"});
  }

  void drawBoard(const Frame& frame, Rect rect) {
    view_.draw(frame.paint, rect);
    // The locked rows fade back, so that the eye stays on the cells that matter.
    frame.paint.roundRect(Rect(rect).cutBottom(rect.h / 2), rect.w * 0.045F, colors().ground.faded(0.2F));
    view_.describe(frame.tree, rect);
    if (const auto outlook = drill_.outlook(); outlook && hinted_)
      drawMoveArrow(frame.paint, rect, outlook->best, colors().accent);
    addMoveButtons(frame, [this](core::Direction way) { move(way); });
  }

  void drawTargets(const Frame& frame, Rect row) {
    // A board that was brought may have a smaller target than these.
    const Rank target = targetOf(drill_.board());
    std::vector<Rank> targets(TailDrill::kTargets.begin(), TailDrill::kTargets.end());
    if (target < targets.front()) targets.insert(targets.begin(), target);
    std::vector<std::string> names(targets.size());
    for (size_t i = 0; i < names.size(); ++i)
      names[i] = targets.size() > TailDrill::kTargets.size() ? std::to_string(valueOf(targets[i]))
                                                             : tr("Build {0}", valueOf(targets[i]));
    const auto chosen =
        static_cast<size_t>(std::find(targets.begin(), targets.end(), target) - targets.begin());
    choice(frame, row, tr("Tile to build"), names, chosen,
           [this, targets](size_t index) { restart(targets[index]); });
  }

  games::GameHost& host_;
  TailDrill drill_;
  Board inPlay_;
  BoardView view_;
  Swipes swipes_{Swipes::Mode::OneAStroke};
  bool hinted_ = false;
  bool triedUp_ = false;
};

}  // namespace

void showTrainer(games::GameHost& host, const Board& inPlay) {
  host.show(std::make_unique<TrainerScreen>(host, inPlay));
}

}  // namespace clew::twenty48
