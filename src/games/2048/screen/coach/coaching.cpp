#include "games/2048/screen/coach/coaching.hpp"

#include "games/2048/screen/assistant_view.hpp"
#include "games/2048/screen/coach/lesson.hpp"
#include "ui/draw/graph.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"
#include "ui/widgets/setting_row.hpp"

namespace clew::twenty48 {

using namespace ui;

const Setting kShowSnake{Setting::Kind::Toggle, "2048.coach.snake", N_("Draw the snake"), "on"};
const Setting kShowDisorder{Setting::Kind::Toggle, "2048.coach.disorder", N_("Plot disorder"), "off"};
const Setting kShowWarnings{Setting::Kind::Toggle, "2048.coach.warnings", N_("Warn of the trap"), "off"};
const Setting kShowReasons{Setting::Kind::Toggle, "2048.coach.reasons", N_("Explain each hint"), "on"};

namespace {

int32_t disorderIn(const record::Game& game) { return disorderOf(record::as<State>(game).state().board); }

class CoachDialog final : public Dialog {
 public:
  CoachDialog(Host& host, Assistant& assistant, std::function<void()> suggest)
      : Dialog(host, tr("Coach"), {420}), assistant_(assistant), suggest_(std::move(suggest)) {}

 private:
  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    const auto learn = [this] {
      host().close();
      showLesson(host());
    };
    button(frame, rest.cutTop(48, 10), {tr("Take the lesson"), learn, "icon-lesson", Button::Kind::Primary});
    for (const Setting* part : {&kShowSnake, &kShowDisorder, &kShowWarnings, &kShowMending, &kShowReasons})
      settingRow(frame, rest, host().settings(), *part);
    toggle(frame, rest.cutTop(theme::kMinTouchSize, 6), tr(kSuggestMoves.label),
           host().settings().isOn(kSuggestMoves),
           [this](bool on) { on ? suggest_() : host().settings().turn(kSuggestMoves, false); });
    rest.cutTop(paragraph(frame,
                          tr("Suggestions for every move count as hints. With the rest, a game still counts "
                             "as played without help."),
                          rest, {theme::kSmall, colors().muted}),
                14);
    label(frame, tr("Autoplay speed"), rest.cutTop(20), {theme::kButton, colors().accent});
    drawSpeed(frame, rest.cutTop(theme::kMinTouchSize), assistant_);
    return rest.y - area.y;
  }

  Assistant& assistant_;
  std::function<void()> suggest_;
};

}  // namespace

void Coaching::follow(const record::Playthrough& game) {
  disorder_.resize(std::min(disorder_.size(), game.steps()));
  if (plots() && disorder_.size() == game.steps()) disorder_.push_back(disorderIn(game.game()));
}

const CoachMarks& Coaching::marks(const Board& board, bool brief) const {
  const CoachParts parts{settings_.isOn(kShowSnake), !brief && settings_.isOn(kShowWarnings),
                         !brief && settings_.isOn(kShowMending)};
  if (!marks_ || !marks_->isFor(board, parts)) marks_.emplace(board, parts);
  return *marks_;
}

void Coaching::drawPlot(const Frame& frame, Rect rect, const record::Playthrough& game) {
  if (disorder_.size() <= game.steps()) {
    const std::unique_ptr<record::Game> past = game.seek(disorder_.size());
    for (disorder_.push_back(disorderIn(*past)); disorder_.size() <= game.steps();
         disorder_.push_back(disorderIn(*past)))
      past->step(game.inputs()[disorder_.size() - 1]);
  }
  plate(frame.paint, rect);
  rect = rect.inset(10, 5);
  Rect figure = Rect::around(rect.cutLeft(74, 8).centre(), 74, 34);
  label(frame, tr("Disorder"), figure.cutTop(14), {theme::kCaption, colors().muted, Align::Centre});
  label(frame, std::to_string(disorder_.back()), figure, {theme::kButton, colors().text, Align::Centre});
  drawCurve(frame.paint, rect, disorder_, 100, colors().danger, true);
}

void showCoachDialog(Host& host, Assistant& assistant, std::function<void()> suggest) {
  host.show(std::make_unique<CoachDialog>(host, assistant, std::move(suggest)));
}

}  // namespace clew::twenty48
