#include "games/2048/screen/play_screen.hpp"

#include "games/2048/engine/search/calibration.hpp"
#include "games/2048/rules/import.hpp"
#include "games/2048/screen/assistant_view.hpp"
#include "games/2048/screen/board/arrows.hpp"
#include "games/2048/screen/board/tiles.hpp"
#include "games/2048/screen/coach/lesson.hpp"
#include "games/2048/screen/editor.hpp"
#include "games/2048/screen/music.hpp"
#include "games/2048/screen/records.hpp"
#include "games/2048/screen/sizes.hpp"
#include "games/2048/screen/training/trainer.hpp"
#include "games/common/controls.hpp"
#include "games/common/side_games.hpp"
#include "ui/draw/motion.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;
using Mode = Assistant::Mode;

namespace {

constexpr float kEndingDelay = 0.5F;
constexpr float kEndingFade = 0.35F;
constexpr size_t kMovesWithControls = 6;

}  // namespace

void PlayScreen::suspend() {
  swipes_.release();
  presenter_.suspend();
}

void PlayScreen::open(const games::File& file) {
  const Imported given = importBoard(file.bytes);
  playFrom(given.board, given.score);
}

void PlayScreen::leaveSideGame() {
  if (session_.isSideGame()) presenter_.change([this] { session_.openOwnGame(); });
}

void PlayScreen::goTo(std::string_view place) {
  if (place == kEditorRoute) bringBoard();
  if (place.starts_with(kLessonRoute)) showLesson(host_, place);
  if (place == kTrainerRoute) host_.withAllCode([this] { openTrainer(); });
}

void PlayScreen::openTrainer() { showTrainer(host_, board()); }

void PlayScreen::chooseTraining() {
  showMenu(
      host_, tr("Train"), {},
      {{tr("Puzzles"), [this] { host_.showPuzzle(kRules.id, ""); }, "icon-puzzle", Button::Kind::Primary},
       {tr("Snake trainer"), [this] { goTo(kTrainerRoute); }, "icon-grid"},
       {tr("Lesson"), [this] { showLesson(host_); }, "icon-lesson"}});
}

void PlayScreen::playFrom(const Board& board, int64_t score) {
  presenter_.change([&] { session_.playFrom(board, score); });
}

void PlayScreen::openSize(int size) {
  presenter_.change([&] { session_.openSize(size); });
}

void PlayScreen::newGame() {
  presenter_.change([this] { session_.newGame(); });
}

void PlayScreen::askNewGame() {
  if (!session_.game().underWay() || session_.isSideGame()) return newGame();
  confirm(host_, tr("Start a new game?"), tr("This game will end here. Its score stays in the records."),
          {tr("New game"), [this] { newGame(); }});
}

void PlayScreen::chooseSize() {
  std::vector<Button> buttons;
  buttons.reserve(kSizes.size());
  for (const int size : kSizes) {
    buttons.push_back({sizeName(size),
                       [this, size] { openSize(size); },
                       {},
                       size == session_.size() ? Button::Kind::Primary : Button::Kind::Plain});
  }
  showMenu(host_, tr("Board size"), {}, std::move(buttons));
}

void PlayScreen::handle(const Event& event) {
  const bool down = event.kind == Event::Kind::KeyDown || event.kind == Event::Kind::KeyRepeat;
  if (const auto swipe = swipes_.read(event)) {
    presenter_.move(swipe->direction);
  } else if (presenter_.justWon() && event.pressed(Action::Confirm)) {
    presenter_.keepGoing();
  } else if (down && event.key.direction()) {
    presenter_.move(*event.key.direction());
  } else if (down && event.key.means(Action::Undo)) {
    presenter_.undo();
  } else if (event.pressed(games::kHint)) {
    presenter_.hint();
  } else if (event.pressed(games::kAutoplay)) {
    presenter_.toggleAutoplay();
  } else if (event.pressed(Action::New)) {
    askNewGame();
  }
}

// The drums come in as the last three cells fill.
Cue PlayScreen::music() const {
  const float room = real(emptyCells(board()).size());
  return {&kTune, isOver(session_.state()) ? 0 : std::max(0.F, 0.6F - 0.2F * room)};
}

bool PlayScreen::moving() const {
  const bool lingers =
      session_.over() || (presenter_.lastMove() != nullptr && presenter_.lastMove()->gained > 0);
  return presenter_.view().moving() || session_.assistant().playing() ||
         (lingers && presenter_.sinceMove() < kEndingDelay + kEndingFade);
}

Button PlayScreen::undoButton() {
  return {tr("Undo"), session_.canUndo() ? std::function<void()>([this] { presenter_.undo(); }) : nullptr,
          "icon-undo"};
}

Button PlayScreen::restartButton() {
  const bool back = session_.ownGameWaits();
  return {back ? tr("Your game") : tr("New game"), [this] { askNewGame(); }, back ? "icon-back" : "icon-new"};
}

std::vector<Button> PlayScreen::tools() {
  Button hint{tr("Hint"), [this] { presenter_.hint(); }, "icon-hint"};
  Button autoplay{tr("Autoplay"), [this] { presenter_.toggleAutoplay(); }, "icon-auto"};
  if (session_.assistant().playing())
    autoplay = {tr("Stop"), autoplay.press, "icon-pause", Button::Kind::Primary};
  if (session_.over()) hint.press = autoplay.press = nullptr;
  return {undoButton(), hint, autoplay, restartButton()};
}

Button PlayScreen::coachButton(Button::Kind kind) {
  return {tr("Coach"),
          [this] { showCoachDialog(host_, session_.assistant(), [this] { presenter_.suggestMoves(); }); },
          "icon-coach", kind};
}

void PlayScreen::bringBoard() {
  showEditor(host_, board(),
             {.hint = [this](const Board& given) { presenter_.hintOn(given); },
              .play = [this](const Board& given) { playFrom(given, 0); }});
}

void PlayScreen::showRecords() { host_.show(std::make_unique<RecordsDialog>(host_, session_.size())); }

std::vector<Button> PlayScreen::moreTools() {
  constexpr Button::Kind kQuiet = Button::Kind::Quiet;
  return {coachButton(kQuiet),
          {tr("Train"), [this] { chooseTraining(); }, "icon-lesson", kQuiet},
          {tr("Set up"), [this] { bringBoard(); }, "icon-edit", kQuiet},
          {tr("Records"), [this] { showRecords(); }, "icon-trophy", kQuiet}};
}

std::vector<Button> PlayScreen::commands() {
  return {restartButton(),
          {tr("Board size"), [this] { chooseSize(); }, "icon-grid"},
          coachButton(Button::Kind::Plain),
          {tr("Train"), [this] { chooseTraining(); }, "icon-lesson"},
          {tr("Bring a board"), [this] { bringBoard(); }, "icon-edit"},
          {tr("Records"), [this] { showRecords(); }, "icon-trophy"}};
}

const CoachMarks& PlayScreen::marks() const {
  return presenter_.coaching().marks(presenter_.view().board(), session_.assistant().playing());
}

void PlayScreen::draw(const Frame& frame) {
  const Layout layout(frame.screen);
  frame.paint.rect(frame.screen, colors().ground);
  drawScores(frame, layout.scores);
  const std::optional<Advice>& hint = session_.assistant().advice();
  marks().draw(frame.paint, presenter_.view(), layout.board,
               hint ? std::nullopt : session_.adviser().planFor(board()));
  presenter_.view().describe(frame.tree, layout.board);
  if (hint && hint->best) drawMoveArrow(frame.paint, layout.board, *hint->best, colors().accent);
  addMoveButtons(frame, [this](core::Direction way) { presenter_.move(way); });
  drawAdvice(frame, layout.advice);
  drawControls(frame, layout);
  if (presenter_.justWon() || session_.over()) drawEnding(frame, layout.board);
}

void PlayScreen::drawControls(const Frame& frame, const Layout& layout) {
  toolRow(frame, layout.tools, tools());
  if (layout.moreTools.h > 0) toolRow(frame, layout.moreTools, moreTools());
  if (layout.sizes.h > 0) {
    const auto chosen = static_cast<size_t>(std::max(0, session_.size() - kSizes.front()));
    choice(frame, layout.sizes, tr("Board size"), sizeNames(), chosen,
           [this](size_t index) { openSize(kSizes[index]); });
  }
  Rect bar = layout.bar;
  const auto square = [](Rect strip) {
    return Rect::around(strip.centre(), theme::kMinTouchSize, theme::kMinTouchSize);
  };
  button(frame, square(bar.cutLeft(theme::kMinTouchSize, 8)),
         {tr("All games"), [this] { host_.go(""); }, "icon-home", Button::Kind::Quiet});
  button(frame, square(bar.cutRight(theme::kMinTouchSize, 8)),
         {tr("Menu"), [this] { host_.showPause(); }, "icon-menu", Button::Kind::Quiet});
  if (layout.moreTools.h == 0) {
    button(frame, square(bar.cutRight(theme::kMinTouchSize, 8)), coachButton(Button::Kind::Quiet));
    // A side game's title needs the room.
    if (!session_.isSideGame()) button(frame, square(bar.cutLeft(theme::kMinTouchSize, 8)), moreTools()[1]);
  }
  label(frame, title(), bar,
        {{bar.h * (session_.isSideGame() ? 0.5F : 0.76F), true}, colors().text, Align::Centre});
}

std::string PlayScreen::title() const {
  const record::Marks& marks = session_.game().marks();
  if (marks.origin != record::Origin::Own) return games::originLabel(marks, host_.profile().now());
  return session_.isSideGame() ? titleOf(readSetup(session_.game().options())) : "2048";
}

void PlayScreen::drawScores(const Frame& frame, Rect area) const {
  const Rect score = area.column(0, 2, 8);
  figureBox(frame, score,
            {session_.game().marks().help.any() ? tr("Score, with help") : tr("Score"),
             formatNumber(session_.state().score)});
  const record::Facts& target = session_.game().marks().target;
  figureBox(frame, area.column(1, 2, 8),
            {target.empty() ? tr("Best") : tr("To beat"),
             formatNumber(target.empty() ? session_.best() : readOutcome(target).score), colors().accent});
  const Events* move = presenter_.lastMove();
  if (move == nullptr || move->gained == 0 || host_.reducedMotion() || session_.assistant().hurried()) return;
  const float rise = progress(presenter_.sinceMove(), 0, 0.7F);
  frame.paint.text("+" + std::to_string(move->gained),
                   {score.right() - 8, score.y + score.h * (0.8F - 0.2F * easeOut(rise))}, theme::kCaption,
                   colors().accent.faded(2 * (1 - rise)), Align::Right);
}

std::string PlayScreen::coachWords() const {
  if (session_.withholdsSuggestions() && !session_.over())
    return tr("Suggestions would make this game rank apart. Ask for a hint to allow them.");
  const std::optional<Plan> plan = session_.adviser().planFor(board());
  if (!plan) return session_.adviser().thinking() ? tr("Thinking…") : marks().words();
  const std::string news = newsOf(session_.adviser().data());
  return marks().words(*plan) + (news.empty() ? "" : ' ' + news);
}

std::string PlayScreen::advice() const {
  const Assistant& assistant = session_.assistant();
  const std::string news = newsOf(assistant.data());
  if (assistant.mode() == Mode::Idle) return coachWords();
  if (assistant.mode() == Mode::Autoplay)
    return !news.empty() ? news : assistant.playing() ? tr("The engine is playing.") : "";
  const std::optional<Advice>& hint = assistant.advice();
  if (!hint || !hint->best) return news.empty() ? tr("Thinking…") : news;
  const std::string words = host_.settings().isOn(kShowReasons)
                                ? tr("Go {0}: {1}.", wordFor(*hint->best), reasonFor(board(), *hint->best))
                                : tr("Go {0}.", wordFor(*hint->best));
  const std::string note = !news.empty() || !hint->trained ? news
                           : allAreSafe(*hint, board().size)
                               ? tr("But every move is safe here.")
                               : tr("Each figure is the chance to last {0} more moves.", kHorizon);
  return note.empty() ? words : words + ' ' + note;
}

void PlayScreen::drawAdvice(const Frame& frame, Rect area) {
  Assistant& assistant = session_.assistant();
  const bool plotted = presenter_.coaching().plots() && (assistant.mode() == Mode::Idle || area.h >= 150);
  if (assistant.mode() != Mode::Idle) {
    const Rect row = area.cutBottom(theme::kMinTouchSize, 4);
    if (assistant.mode() == Mode::Autoplay) {
      plate(frame.paint, row);
      drawSpeed(frame, row.inset(12, 0), assistant);
    }
    drawValues(frame, row, assistant, session_.size(), [this](core::Direction way) { presenter_.move(way); });
    if (plotted) area.cutBottom(4);
  }
  if (plotted)
    presenter_.coaching().drawPlot(
        frame, area.cutBottom(std::clamp(area.h - 100, theme::kMinTouchSize, 80.F), 4), session_.game());
  const std::string words = advice();
  if (words.empty() && assistant.mode() == Mode::Idle) return drawGoal(frame, area);
  const bool urgent = assistant.mode() == Mode::Idle && marks().isUrgent();
  fittedParagraph(
      frame, words, area,
      {{area.h > 80 ? 16.F : 14.F, false}, urgent ? colors().danger : colors().text, Align::Centre});
}

void PlayScreen::drawGoal(const Frame& frame, Rect area) const {
  if (session_.over()) return;
  std::vector<Hint> controls;
  if (session_.game().steps() < kMovesWithControls) {
    controls = {frame.touch() ? Hint{{"@icon-swipe"}, tr("Swipe to merge equal tiles")}
                              : Hint{frame.directions(), tr("Merge equal tiles")}};
  } else if (!frame.touch() && area.h >= 64) {
    controls = {{{frame.legend(Action::Undo)}, tr("Undo")},
                {{frame.legend(games::kHint)}, tr("Hint")},
                {{frame.legend(games::kAutoplay)}, tr("Autoplay")}};
  }
  const float words = controls.empty() ? 32 : 64;
  const bool pictured = area.h >= words + 86;
  area = Rect::around(area.centre(), area.w, std::min(area.h, words + (pictured ? 76.F : 0.F)));
  if (!controls.empty()) hints(frame, area.cutBottom(32), controls);
  if (area.h < 24) return;
  // The small board has no room for 2048, so there the goal is the next large tile.
  const Rank goal =
      std::max<Rank>(largest(board()) + 1, session_.size() > 3 ? kWinningRank : kFirstMilestone);
  if (pictured) drawTile(frame.paint, Rect::around(area.cutTop(76).centre(), 68, 68), goal);
  label(frame, tr("Build the {0} tile", valueOf(goal)), area, {{15, false}, colors().muted, Align::Centre});
}

void PlayScreen::drawEnding(const Frame& frame, Rect board) {
  const bool over = session_.over();
  const float shown = progress(presenter_.sinceMove(), kEndingDelay, kEndingFade);
  if (shown == 0) return;
  const Frame faded = frame.with(frame.paint.withOpacity(shown));
  faded.paint.roundRect(board, board.w * 0.045F, colors().ground.faded(0.5F));
  Rect area = Rect::around(board.centre(), std::min(260.F, board.w - 40), over ? 192 : 134);
  faded.paint.roundRect(area.inset(-16), 20, colors().panel);
  faded.paint.roundOutline(area.inset(-16), 20, 1, colors().line);
  const bool record =
      over && !session_.game().marks().ranksApart() && session_.state().score == session_.best();
  label(faded, over ? tr("No moves left") : tr("You win!"), area.cutTop(38),
        {{30, true}, over ? colors().text : colors().accent, Align::Centre});
  const std::string score = formatNumber(session_.state().score);
  label(faded, record ? tr("A new best: {0}", score) : tr("Score {0}", score), area.cutTop(30, 16),
        {theme::kHeading, record ? colors().accent : colors().muted, Align::Centre});

  if (!over)
    return button(faded, area.cutTop(50),
                  {tr("Keep going"), [this] { presenter_.keepGoing(); }, "icon-play", Button::Kind::Primary});
  // A move that was meant for the board must not press a button that is only just appearing.
  Tree unreachable;
  const Frame buttons = faded.with(shown < 1 ? unreachable : frame.tree);
  buttons.tree.beginFocusScope("ending");
  const std::vector<Button> all = endingButtons();
  button(buttons, area.cutTop(50, 10), all.front());
  toolRow(buttons, area.cutTop(48), {all.begin() + 1, all.end()});
}

std::vector<Button> PlayScreen::endingButtons() {
  const Button review{tr("Review"), [this] { host_.review(session_.game()); }, "icon-review"};
  if (session_.game().marks().origin == record::Origin::Daily)
    return {games::dailyButton(host_), review, restartButton()};
  Button next = restartButton();
  if (!session_.isSideGame()) next.label = tr("Play again");
  next.kind = Button::Kind::Primary;
  if (!session_.canUndo()) return {next, review};
  return {next, review, undoButton()};
}

std::string PlayScreen::lastMove() const {
  const Events* move = presenter_.lastMove();
  if (move == nullptr) return "";
  std::string text;
  for (const Slide& slide : move->slides) {
    if (slide.merged) text += tr("Made {0}.", valueOf(board()[slide.to])) + ' ';
  }
  const int cell = move->spawnedCell;
  return text + tr("A new {0} in row {1}, column {2}.", valueOf(board()[cell]), cell / board().size + 1,
                   cell % board().size + 1);
}

std::string PlayScreen::status() const {
  if (session_.assistant().playing()) return tr("The engine is playing.");
  const State& state = session_.state();
  std::string text = tr("{0}. Score {1}. Largest tile {2}. Move {3}.", title(), state.score,
                        valueOf(largest(board())), state.moves);
  const std::string ending = session_.over()        ? tr("No moves left")
                             : presenter_.justWon() ? tr("You win!")
                                                    : "";
  for (const std::string& more : {lastMove(), ending, advice()}) text += more.empty() ? "" : ' ' + more;
  return text;
}

ui::Figures PlayScreen::inspect() const {
  const Assistant& assistant = session_.assistant();
  return {{"size", session_.size()},
          {"moves", session_.state().moves},
          {"score", session_.state().score},
          {"best", session_.best()},
          {"over", session_.over() ? 1 : 0},
          {"thinking", assistant.thinking() || session_.adviser().thinking() ? 1 : 0},
          {"trained", assistant.advice() && assistant.advice()->trained ? 1 : 0}};
}

}  // namespace clew::twenty48
