#include "games/2048/screen/play_screen.hpp"

#include <utility>

#include "games/2048/screen/records.hpp"
#include "games/2048/screen/tiles.hpp"
#include "ui/motion.hpp"
#include "ui/translate.hpp"

namespace clew::twenty48 {

using namespace ui;

const Setting kUndoAllowed{Setting::Kind::Toggle, "2048.undo", N_("Allow undo"), "on"};

namespace {

const Setting kSize{Setting::Kind::Choice, "2048.size", "", "4", {{"3", ""}, {"4", ""}, {"5", ""}}};

/// A longer wait is a player who has walked away, and is not playing time.
constexpr float kLongestThought = 60;
constexpr float kEndingDelay = 0.5F;
constexpr float kEndingFade = 0.35F;
constexpr size_t kMovesWithHint = 6;

const Sound kSlide{{{Wave::Noise, 0, 0.08F, 1500, 500, 0.16F, 0.015F}}};
const Sound kMerge{
    {{Wave::Sine, 0.07F, 0.3F, 262, 262, 0.36F}, {Wave::Sine, 0.07F, 0.08F, 1048, 1048, 0.08F}}};
const Sound kBump{{{Wave::Sine, 0, 0.09F, 150, 100, 0.25F}}};
const Sound kUndo{{{Wave::Triangle, 0, 0.12F, 480, 300, 0.2F}}};
const Sound kWin = melody(Wave::Triangle, {3, 7, 10, 15, 19, 22}, 0.09F, 0.6F, 0.24F);
const Sound kLose = melody(Wave::Triangle, {-2, -5, -9, -14}, 0.17F, 0.55F, 0.24F);

/// Larger tiles ring higher up a pentatonic scale, so that any run of merges makes a tune.
float pitchOf(Rank rank) {
  constexpr std::array kScale{0, 2, 4, 7, 9};
  const size_t step = std::min<size_t>(rank, 14) - 1;
  return note(kScale[step % kScale.size()] + 12 * static_cast<int>(step / kScale.size())) / note(0);
}

void drawScoreBox(const Frame& frame, Rect rect, const std::string& name, int64_t value, Color color) {
  frame.paint.roundRect(rect, theme::kRadius, theme::kPanel);
  Rect inside = rect.inset(10, rect.h * 0.12F);
  label(frame, name, inside.cutTop(inside.h * 0.38F), {{13, true}, theme::kMuted, Align::Centre});
  label(frame, formatNumber(value), inside, {{rect.h * 0.38F, true}, color, Align::Centre});
}

}  // namespace

PlayScreen::PlayScreen(Host& host) : host_(host) { openSize(host.settings().number(kSize)); }

void PlayScreen::openSize(int size) {
  host_.settings().set(kSize, std::to_string(size));
  play_ = host_.saves().current(slotOf(size));
  if (play_ == nullptr) restart(size);
  settle();
}

void PlayScreen::restart(int size) {
  play_ = &host_.saves().begin(slotOf(size), kKind, {{"size", std::to_string(size)}});
  host_.saves().save(slotOf(size));
  settle();
}

void PlayScreen::askRestart() {
  if (play_->steps() == 0 || game().over()) {
    restart(size());
    return;
  }
  confirm(host_, tr("Start a new game?"), tr("This game will end here. Its score stays in the records."),
          {tr("New game"), [this] { restart(size()); }});
}

void PlayScreen::settle() {
  board_.show(state().board);
  best_ = bestScore(host_.saves(), size());
  gained_ = 0;
  thinking_ = 0;
  sinceMove_ = kEndingDelay + kEndingFade;
  justWon_ = false;
}

void PlayScreen::handle(const Event& event) {
  const bool down = event.kind == Event::Kind::KeyDown || event.kind == Event::Kind::KeyRepeat;
  if (const auto swipe = swipes_.read(event)) {
    move(swipe->direction);
  } else if (down && event.key.direction()) {
    move(*event.key.direction());
  } else if (down && event.key.means(Action::Undo)) {
    undo();
  } else if (event.pressed(Action::New)) {
    askRestart();
  } else if (event.pressed(Action::Confirm)) {
    justWon_ = false;
  }
}

void PlayScreen::move(core::Direction direction) {
  if (game().over()) return;
  const auto milliseconds = static_cast<uint32_t>(std::min(thinking_, kLongestThought) * 1000);
  if (!play_->play(static_cast<core::Input>(direction), milliseconds)) {
    if (!host_.calm()) board_.bump(direction);
    host_.play(kBump);
    return;
  }
  host_.saves().save(slotOf(size()));
  const Events& events = game().events();
  if (host_.calm()) {
    board_.show(state().board);
  } else {
    board_.animate(state().board, events);
    if (events.won) board_.celebrate();
  }
  playSounds(events);
  if (!play_->helped()) best_ = std::max(best_, state().score);
  gained_ = host_.calm() ? 0 : events.gained;
  justWon_ = events.won;
  thinking_ = sinceMove_ = 0;
}

void PlayScreen::playSounds(const Events& events) {
  Rank merged = 0;
  for (const Slide& slide : events.slides) merged = std::max(merged, slide.merged ? slide.rank : Rank{0});
  host_.play(kSlide);
  if (merged > 0) host_.play(kMerge, pitchOf(merged));
  if (events.won) host_.play(kWin);
  if (game().over()) host_.play(kLose);
}

void PlayScreen::undo() {
  if (!host_.settings().isOn(kUndoAllowed) || play_->steps() == 0) return;
  // What was reached without help stays a result.
  if (!play_->helped() && state().score > 0) host_.saves().keep(slotOf(size()));
  const Events undone = game().events();
  play_->undo();
  host_.saves().save(slotOf(size()));
  const float thought = thinking_;
  settle();
  thinking_ = thought;
  if (!host_.calm()) board_.rewind(state().board, undone);
  host_.play(kUndo);
}

void PlayScreen::update(float seconds) {
  board_.update(seconds);
  sinceMove_ += seconds;
  thinking_ += seconds;
}

bool PlayScreen::moving() const {
  return board_.moving() || ((gained_ > 0 || game().over()) && sinceMove_ < kEndingDelay + kEndingFade);
}

Button PlayScreen::undoButton() {
  const bool possible = play_->steps() > 0 && host_.settings().isOn(kUndoAllowed);
  return {tr("Undo"), possible ? std::function<void()>([this] { undo(); }) : nullptr, "icon-undo"};
}

Button PlayScreen::restartButton() {
  return {tr("New game"), [this] { askRestart(); }, "icon-new"};
}

Button PlayScreen::recordsButton() {
  return {tr("Records"), [this] { host_.show(std::make_unique<RecordsDialog>(host_, size())); },
          "icon-trophy"};
}

std::vector<Button> PlayScreen::commands() {
  const auto chooseSize = [this] {
    std::vector<MenuDialog::Item> items;
    items.reserve(kSizes.size());
    for (const int other : kSizes) {
      items.push_back({{sizeName(other),
                        [this, other] { openSize(other); },
                        {},
                        other == size() ? Button::Kind::Primary : Button::Kind::Plain}});
    }
    host_.show(
        std::make_unique<MenuDialog>(host_, tr("Board size"), std::vector<std::string>{}, std::move(items)));
  };
  return {restartButton(), {tr("Board size"), chooseSize, "icon-grid"}, recordsButton()};
}

void PlayScreen::draw(const Frame& frame) {
  const Layout layout(frame.screen);
  frame.paint.rect(frame.screen, theme::kNight);
  drawControls(frame, layout);
  drawScores(frame, layout.scores);
  drawHint(frame, layout.hint);
  board_.draw(frame.paint, layout.board);
  const Board& board = state().board;
  for (int cell = 0; cell < board.cells(); ++cell) {
    frame.tree.add({Role::Cell, board[cell] == 0 ? "" : std::to_string(valueOf(board[cell])),
                    board_.cellRect(layout.board, cell)});
  }
  if (justWon_ || game().over()) drawEnding(frame, layout.board);
}

void PlayScreen::drawControls(const Frame& frame, const Layout& layout) {
  Rect bar = layout.bar;
  const auto square = [](Rect strip) { return Rect::around(strip.centre(), theme::kTarget, theme::kTarget); };
  button(frame, square(bar.cutLeft(theme::kTarget)),
         {tr("All games"), [this] { host_.go(""); }, "icon-home", Button::Kind::Quiet});
  button(frame, square(bar.cutRight(theme::kTarget)),
         {tr("Menu"), [this] { host_.showPause(); }, "icon-menu", Button::Kind::Quiet});
  label(frame, "2048", bar, {{bar.h * 0.76F, true}, theme::kText, Align::Centre});

  button(frame, layout.undo, undoButton());
  button(frame, layout.restart, restartButton());
  button(frame, layout.records, recordsButton());
  choice(frame, layout.sizes, tr("Board size"), sizeNames(), host_.settings().chosen(kSize),
         [this](size_t index) { openSize(kSizes[index]); });
}

void PlayScreen::drawScores(const Frame& frame, Rect area) const {
  const Rect score = area.column(0, 2, 10);
  drawScoreBox(frame, score, play_->helped() ? tr("Score, with undo") : tr("Score"), state().score,
               theme::kText);
  drawScoreBox(frame, area.column(1, 2, 10), tr("Best"), best_, theme::kAccent);
  if (gained_ == 0) return;
  const float rise = progress(sinceMove_, 0, 0.7F);
  frame.paint.text("+" + std::to_string(gained_),
                   {score.right() - 8, score.y + score.h * 0.4F - 26 * easeOut(rise)}, theme::kHeading,
                   theme::kAccent.faded(2 * (1 - rise)), Align::Right);
}

void PlayScreen::drawHint(const Frame& frame, Rect area) const {
  const bool teaching = play_->steps() < kMovesWithHint;
  const bool pictured = area.h >= 150;
  const bool twoLines = area.h >= 64;
  area = Rect::around(area.centre(), area.w,
                      std::min(area.h, (pictured ? 76.F : 0.F) + (teaching ? 64.F : 32.F)));
  if (teaching) {
    const Hint slide{frame.touch() ? std::vector<std::string>{"@icon-swipe"} : arrowKeys(),
                     frame.touch() ? tr("Swipe to merge equal tiles") : tr("Merge equal tiles")};
    hints(frame, twoLines ? area.cutBottom(32) : area, {slide});
    if (!twoLines) return;
  }
  // The small board has no room for 2048, so there the goal is the next large tile.
  const Rank goal = std::max<Rank>(largest(state().board) + 1, size() > 3 ? kWinningRank : kFirstMilestone);
  if (pictured) drawTile(frame.paint, Rect::around(area.cutTop(76).centre(), 68, 68), goal);
  label(frame, tr("Build the {0} tile", valueOf(goal)), area, {{15, false}, theme::kMuted, Align::Centre});
}

void PlayScreen::drawEnding(const Frame& frame, Rect board) {
  const bool over = game().over();
  const float shown = progress(sinceMove_, kEndingDelay, kEndingFade);
  if (shown == 0) return;
  const Frame faded = frame.with(frame.paint.withOpacity(shown));
  faded.paint.roundRect(board, board.w * 0.045F, theme::kNight.faded(0.5F));
  const bool offersUndo = over && host_.settings().isOn(kUndoAllowed);
  Rect area = Rect::around(board.centre(), 220, offersUndo ? 192 : 134);
  faded.paint.roundRect(area.inset(-20, -18), 20, theme::kPanel);
  faded.paint.roundOutline(area.inset(-20, -18), 20, 1, theme::kLine);
  const bool record = over && !play_->helped() && state().score == best_;
  label(faded, over ? tr("No moves left") : tr("You win!"), area.cutTop(38),
        {{30, true}, over ? theme::kText : theme::kAccent, Align::Centre});
  const std::string score = formatNumber(state().score);
  label(faded, record ? tr("A new best: {0}", score) : tr("Score {0}", score), area.cutTop(30, 16),
        {theme::kHeading, record ? theme::kAccent : theme::kMuted, Align::Centre});

  if (!over) {
    button(faded, area.cutTop(50),
           {tr("Keep going"), [this] { justWon_ = false; }, "icon-play", Button::Kind::Primary});
    return;
  }
  // A move that was meant for the board must not press a button that is only just appearing.
  Tree unreachable;
  const Frame buttons{faded.paint, shown < 1 ? unreachable : frame.tree, frame.screen};
  buttons.tree.takeKeys("ending");
  button(buttons, area.cutTop(50, 10),
         {tr("Play again"), [this] { restart(size()); }, "icon-new", Button::Kind::Primary});
  if (offersUndo) button(buttons, area.cutTop(48), undoButton());
}

std::string PlayScreen::status() const {
  const std::string standing = tr("2048. Score {0}. Largest tile {1}. Move {2}.", state().score,
                                  valueOf(largest(state().board)), state().moves);
  if (game().over()) return standing + ' ' + tr("No moves left");
  return justWon_ ? standing + ' ' + tr("You win!") : standing;
}

core::Facts PlayScreen::inspect() const {
  return {{"size", size()},
          {"moves", state().moves},
          {"score", state().score},
          {"best", best_},
          {"over", game().over() ? 1 : 0}};
}

}  // namespace clew::twenty48
