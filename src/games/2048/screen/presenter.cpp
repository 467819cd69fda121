#include "games/2048/screen/presenter.hpp"

#include "games/2048/screen/sounds.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

constexpr float kLongAgo = 10;
/// How often a hurried autoplay shows its board under reduced motion.
constexpr float kCalmSeconds = 0.5F;

void askAboutHelp(Host& host, const std::function<void()>& use) {
  confirm(host, tr("Use help in this game?"),
          tr("Your score so far stays in the records. From here on, the game ranks apart."),
          {tr("Use help"), use});
}

}  // namespace

Presenter::Presenter(Host& host, Session& session) : host_(host), session_(session) { settle(); }

void Presenter::settle() {
  view_.show(session_.state().board);
  sinceMove_ = kLongAgo;
  moved_ = justWon_ = false;
}

void Presenter::change(const std::function<void()>& openGame) {
  openGame();
  coaching_.forget();
  settle();
}

void Presenter::follow() {
  if (session_.follow()) change([] {});
}

void Presenter::suspend() {
  if (session_.assistant().playing()) view_.show(session_.state().board);
  session_.pause();
}

void Presenter::noteMove() {
  coaching_.follow(session_.game());
  justWon_ = false;
  moved_ = true;
  sinceMove_ = 0;
}

void Presenter::showMove(bool hurried, bool won) {
  const Events& events = session_.events();
  if (hurried || host_.reducedMotion()) {
    view_.show(session_.state().board);
  } else {
    view_.animate(session_.state().board, events);
  }
  if (won && !host_.reducedMotion()) view_.celebrate();
  sinceShown_ = 0;
  if (!hurried) playMove(host_, events.slides);
  if (won) host_.play(kWin);
  if (session_.over()) host_.play(kLose);
}

void Presenter::move(core::Direction direction) {
  if (session_.assistant().playing()) suspend();
  if (session_.over()) return;
  if (!session_.move(direction)) {
    if (!host_.reducedMotion()) view_.bump(direction);
    return host_.play(kBump);
  }
  noteMove();
  justWon_ = session_.takeWin();
  showMove(false, justWon_);
}

void Presenter::withHelp(const std::function<void()>& use) {
  const auto go = [this, use] {
    justWon_ = false;
    use();
  };
  session_.helpCostsRank() ? askAboutHelp(host_, go) : go();
}

void Presenter::undo() {
  if (!session_.canUndo()) return;
  const auto takeBack = [this] {
    const Events undone = session_.events();
    if (!session_.undo()) return;
    coaching_.follow(session_.game());
    settle();
    if (!host_.reducedMotion()) view_.rewind(session_.state().board, undone);
    host_.play(kUndo);
  };
  // An undo marks this game alone, and not the one that a brought board was set up from.
  session_.game().marks().ranksApart() ? takeBack() : withHelp(takeBack);
}

void Presenter::hint() {
  if (session_.assistant().playing()) suspend();
  if (session_.over()) return;
  const std::optional<Advice>& advice = session_.assistant().advice();
  if (advice && advice->best) return move(*advice->best);
  if (session_.assistant().mode() != Assistant::Mode::Hint) withHelp([this] { session_.askHint(); });
}

void Presenter::hintOn(const Board& board) {
  const auto go = [this, board] {
    change([&] { session_.playFrom(board, 0); });
    session_.askHint();
  };
  session_.helpCostsRank(board) ? askAboutHelp(host_, go) : go();
}

void Presenter::toggleAutoplay() {
  if (session_.assistant().playing()) return suspend();
  if (!session_.over()) withHelp([this] { session_.startAutoplay(); });
}

void Presenter::update(float seconds) {
  view_.update(seconds);
  sinceMove_ += seconds;
  sinceShown_ += seconds;
  const bool hurried = session_.assistant().hurried();
  bool won = false;
  const Session::Update update = session_.update(seconds, [&] {
    noteMove();
    won |= session_.takeWin();
  });
  // A card would stop the game that the player is watching.
  if (won) host_.notify(tr("You win! The engine has built 2048, and plays on."));
  if (update.engineFailed)
    host_.notify(tr("The engine could not start. Check the connection, and try again."));
  const float pause = host_.reducedMotion() ? kCalmSeconds : 1.F / kMostChangesASecond;
  if (update.moves > 0 && (!hurried || won || session_.over() || sinceShown_ >= pause))
    showMove(hurried, won);
}

}  // namespace clew::twenty48
