#include "app/replays/viewer.hpp"

#include "app/replays/challenges.hpp"
#include "app/replays/stored_games.hpp"
#include "app/replays/timeline.hpp"
#include "app/sharing/sharing.hpp"
#include "games/common/controls.hpp"
#include "games/common/grades.hpp"
#include "play/challenges.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

struct Layout {
  explicit Layout(Rect screen) {
    const bool wide = screen.w > screen.h * 1.15F;
    const bool roomy = screen.h >= (wide ? 560 : 780);
    const float gap = roomy ? 14 : 6;
    Rect column = screen.inset(roomy && wide ? 32 : 10);
    if (wide) {
      picture = column.cutLeft(column.w - (roomy ? 360 + 28 : 294 + 10), roomy ? 28 : 10);
    }
    bar = column.cutTop(theme::kMinTouchSize, gap);
    actions = column.cutBottom(roomy ? 56 : 48, gap);
    transport = column.cutBottom(roomy ? 48 : theme::kMinTouchSize, gap);
    timeline = column.cutBottom(roomy ? 130 : 84, gap);
    if (!wide) picture = column.cutTop(std::min(column.w * 1.2F, column.h - (roomy ? 130 : 104) - gap), gap);
    commentary = column;
  }

  Rect picture;
  Rect bar;
  Rect commentary;
  Rect timeline;
  Rect transport;
  Rect actions;
};

}  // namespace

Viewer::Viewer(AppHost& host, record::Playthrough game, std::string link)
    : Sheet(host),
      host_(host),
      record_(game.record()),
      playback_(std::move(game), games::entryOf(record_.game).view()),
      link_(std::move(link)) {}

void Viewer::invite() {
  const bool begun = waitingChallenge(host_.profile(), record_) == play::WaitingChallenge::Same;
  showMenu(host_, tr("A shared game"), {captionOf(summary_).title, resultOf(summary_)},
           {{tr("Watch"), [this] { play(); }, "icon-play", Button::Kind::Primary},
            {begun ? tr("Continue your try") : tr("Try to beat it"),
             [this] { challenge(host_, playback_.game()); }, "icon-trophy"}});
}

void Viewer::review() {
  play::Tasks& tasks = host_.context().tasks;
  browsing_ = false;
  if (games::catalog().of(record_).reviewNeedsData()) {
    data_ = tasks.fetchData(record_.game);
  } else {
    task_ = tasks.review(record_);
  }
}

void Viewer::update(float seconds) {
  if (data_ && data_->finished()) {
    if (data_->failed()) host_.notify(tr("The full engine could not be loaded, so a simpler one answers."));
    data_.reset();
    task_ = host_.context().tasks.review(record_);
  }
  if (task_ && task_->finished()) {
    if (task_->failed()) host_.notify(tr("The engine could not start. Check the connection, and try again."));
    if (!task_->failed()) review_ = task_->reply()->result;
    task_.reset();
    if (const size_t added = review_ ? keepReview(host_.profile(), summary_, *review_) : 0; added > 0)
      host_.notify(games::accuracyInWords(*review_->accuracy) + ". " +
                   tr(plural("{0} mistake from this game now waits among your puzzles.",
                             "{0} mistakes from this game now wait among your puzzles.", added)));
    if (review_ && !browsing_) playback_.seek(review_->turningPoint);
  }
  playback_.update(seconds, host_.reducedMotion());
}

void Viewer::handle(const Event& event) {
  if (event.pressed(games::kHint) && !review_ && !reviewing()) review();
  Sheet::handle(event);
}

const play::Review::Moment* Viewer::moment() const {
  const play::Review::Moment* found = nullptr;
  if (!review_ || playback_.playing()) return found;
  for (const play::Review::Moment& moment : review_->moments) {
    if (moment.step == playback_.step() && (found == nullptr || !moment.better.empty())) found = &moment;
  }
  return found;
}

void Viewer::skip(int direction) {
  size_t target = direction < 0 ? 0 : record_.inputs.size();
  for (const play::Review::Moment& moment :
       review_ ? review_->moments : std::vector<play::Review::Moment>{}) {
    if (direction < 0 && moment.step < playback_.step()) target = moment.step;
    if (direction > 0 && moment.step > playback_.step()) target = std::min(target, moment.step);
  }
  playback_.seek(target);
}

std::string Viewer::commentary() const {
  if (data_) return tr("Loading the full engine: {0}%", percent());
  if (task_) return tr("Reviewing: {0}%", percent());
  if (!review_) return resultOf(summary_);
  const play::Review::Moment* shown = moment();
  return tr(shown != nullptr ? playback_.picture().wordsFor(*shown, upright_) : review_->verdict);
}

std::string Viewer::status() const {
  const std::string words = reviewing() ? tr("Reviewing…") : commentary();
  return tr("Replay: {0}. {1}", captionOf(summary_).title,
            playback_.playing() ? words : playback_.caption() + '\n' + words);
}

std::string Viewer::route() const {
  return link_.empty() ? placeOf(summary_, review_ || reviewing() ? ViewerStart::Review : ViewerStart::Play)
                       : link_;
}

ui::Figures Viewer::inspect() const {
  return {{"step", static_cast<int64_t>(playback_.step())},
          {"steps", static_cast<int64_t>(record_.inputs.size())},
          {"score", record::scoreIn(record_.result)},
          {"playing", playback_.playing() ? 1 : 0},
          {"reviewed", review_ ? 1 : 0},
          {"accuracy", review_ ? review_->accuracy.value_or(-1) : -1}};
}

void Viewer::draw(const Frame& frame) {
  const Layout layout(frame.screen);
  upright_ = frame.upright();
  const play::Review* review = review_ ? &*review_ : nullptr;
  frame.paint.rect(frame.screen, colors().ground);
  frame.tree.beginFocusScope("replay");
  std::vector<Button> icons;
  if (!host_.profile().history().versionsOf(summary_.id).empty())
    icons.push_back({tr("Delete"), [this] { askToDelete(host_, summary_.id, [this] { host_.close(); }); },
                     "icon-delete"});
  drawBar(frame, layout.bar, captionOf(summary_).title, icons);
  playback_.draw(frame, layout.picture, {review, moment(), playback_.playing()});
  drawCommentary(frame, layout.commentary);
  drawTimeline(frame, layout.timeline, playback_, review, [this] { browsing_ = true; });
  drawTransport(frame, layout.transport);
  drawActions(frame, layout.actions);
}

void Viewer::drawCommentary(const Frame& frame, Rect area) {
  const TextStyle style{{area.h > 160 ? 17.F : 14.F, false}, colors().text, Align::Centre};
  if (review_) {
    if (moment() != nullptr && area.h > 160)
      fittedParagraph(frame, tr(review_->verdict), area.cutBottom(area.h * 0.46F),
                      {{style.font.size - 2, false}, colors().muted, Align::Centre});
    return fittedParagraph(frame, commentary(), area, style);
  }
  area = Rect::around(area.centre(), area.w, std::min(area.h, 110.F));
  if (reviewing()) {
    progressBar(frame.paint, area.cutBottom(area.h / 2).cutTop(8).inset(30, 0), real(percent()) / 100);
  } else {
    button(frame, area.cutBottom(theme::kMinTouchSize, 2),
           {tr("Review this game"), [this] { review(); }, "icon-review"});
  }
  fittedParagraph(frame, commentary(), area, {style.font, colors().muted, Align::Centre});
}

void Viewer::drawTransport(const Frame& frame, Rect row) {
  const bool playing = playback_.playing();
  const std::vector<Button> buttons{
      {review_ ? tr("Previous moment") : tr("To the start"), [this] { skip(-1); }, "icon-first"},
      {tr("Step back"), [this] { playback_.nudge(-1); }, "icon-back"},
      {playing ? tr("Pause") : tr("Watch"),
       [this, playing] { playing ? playback_.pause() : playback_.play(); },
       playing ? "icon-pause" : "icon-play", Button::Kind::Primary, "play"},
      {tr("Step forward"), [this] { playback_.nudge(1); }, "icon-forward"},
      {review_ ? tr("Next moment") : tr("To the end"), [this] { skip(1); }, "icon-last"},
      {playback_.speed(), [this] { playback_.nextSpeed(); }, {}, Button::Kind::Quiet, "speed"}};
  for (size_t i = 0; i < buttons.size(); ++i) {
    Button shown = buttons[i];
    shown.press = [this, press = shown.press] {
      browsing_ = true;
      press();
    };
    iconButton(frame, row.column(i, buttons.size(), 6), shown);
  }
}

void Viewer::drawActions(const Frame& frame, Rect row) {
  const auto tryAgain = [this] {
    const bool atMistake = moment() != nullptr && !moment()->better.empty();
    const size_t step = playback_.step() - (atMistake ? playback_.runUp() : 0);
    host_.start(play::startRetry(host_.profile(), playback_.game(), step));
  };
  const std::vector<Button> buttons{
      {tr("Retry here"), tryAgain, "icon-retry"},
      {tr("Beat it"), [this] { challenge(host_, playback_.game()); }, "icon-trophy"},
      {tr("Share"), [this] { share(host_, record_); }, "icon-share"},
      {tr("Save"), [this] { saveRecord(host_, record_); }, "icon-save"}};
  toolRow(frame, row, buttons);
}

}  // namespace clew::app
