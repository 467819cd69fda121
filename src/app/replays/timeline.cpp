#include "app/replays/timeline.hpp"

#include "games/common/grades.hpp"
#include "ui/draw/graph.hpp"
#include "ui/text/translate.hpp"

namespace clew::app {

using namespace ui;

namespace {

Color colorOf(size_t curve) { return curve == 0 ? colors().good : colors().danger; }

/// From the right. The first curve is filled and the second is a line, so they differ without colour too.
void drawLegend(const Frame& frame, Rect& row, const play::Review& review) {
  for (size_t i = review.curves.size(); i-- > 0;) {
    const std::string name = tr(review.curves[i].name);
    label(frame, name, row.cutRight(frame.paint.measure(name, {11, true}) + 1, 4), {{11, true}, colorOf(i)});
    frame.paint.rect(Rect::around(row.cutRight(8, 8).centre(), 8, i == 0 ? 8 : 2), colorOf(i));
  }
}

/// From the right: the grade of the move that was made next.
void drawGrade(const Frame& frame, Rect& row, const play::Review& review, size_t step) {
  if (step >= review.grades.size() || !review.grades[step]) return;
  const std::string words = tr(wordsFor(*review.grades[step]));
  label(frame, words, row.cutRight(frame.paint.measure(words, {13, true}) + 1, 8),
        {{13, true}, games::colorOf(*review.grades[step])});
}

}  // namespace

void drawTimeline(const Frame& frame, Rect rect, Playback& playback, const play::Review* review,
                  const std::function<void()>& onUse) {
  const float steps = real(std::max<size_t>(playback.game().steps(), 1));
  Rect plot = rect.inset(12, 6);
  Rect caption = plot.cutTop(18, 2);
  const auto drag = [&playback, onUse, plot, steps](float x) {
    onUse();
    playback.seek(static_cast<size_t>(std::lround(std::clamp((x - plot.x) / plot.w, 0.F, 1.F) * steps)));
  };
  const auto adjust = [&playback, onUse](int direction) {
    onUse();
    playback.nudge(direction);
  };
  const WidgetState look = frame.tree.add({.role = Role::Slider,
                                           .label = tr("Place in the game"),
                                           .rect = rect,
                                           .value = playback.playing() ? "" : playback.caption(),
                                           .adjust = adjust,
                                           .drag = drag,
                                           .level = real(playback.step()) / steps});
  plate(frame.paint, rect);
  focusRing(frame, rect, theme::kRadius, look);
  if (review != nullptr && !playback.playing()) drawGrade(frame, caption, *review, playback.step());
  label(frame, playback.caption(), caption, {{13, true}});

  const auto xOf = [&](size_t step) { return plot.x + plot.w * real(step) / steps; };
  if (review == nullptr) {
    progressBar(frame.paint, Rect::around(plot.centre(), plot.w, 6), real(playback.step()) / steps);
    return frame.paint.circle({xOf(playback.step()), plot.centre().y}, look.held ? 12 : 10, colors().accent);
  }
  Rect legend = plot.cutBottom(14, 3);
  drawLegend(frame, legend, *review);
  if (review->accuracy)
    label(frame, games::accuracyInWords(*review->accuracy), legend, {{13, true}, colors().accent});
  for (size_t i = 0; i < review->curves.size(); ++i)
    drawCurve(frame.paint, plot, review->curves[i].values, review->curves[i].most, colorOf(i), i == 0);
  for (const play::Review::Moment& moment : review->moments) {
    const Vec at{xOf(moment.step), plot.y + 2};
    if (moment.better.empty()) {
      frame.paint.circle(at, 3, colors().muted);
    } else {
      frame.paint.fill(std::array{at + Vec{-5, -4}, at + Vec{5, -4}, at + Vec{0, 5}}, colors().text);
    }
  }
  frame.paint.roundRect(Rect::around({xOf(playback.step()), plot.centre().y}, 3, plot.h + 6), 1.5F,
                        colors().accent);
}

}  // namespace clew::app
