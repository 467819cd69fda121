#include "games/common/grades.hpp"

#include "core/date.hpp"
#include "ui/text/translate.hpp"

namespace clew::games {

using namespace ui;

namespace {

/// More would run together.
constexpr size_t kMostGamesPlotted = 40;

}  // namespace

Color colorOf(play::Grade grade) {
  return grade <= play::Grade::Good         ? colors().good
         : grade == play::Grade::Inaccuracy ? colors().accent
                                            : colors().danger;
}

std::string accuracyInWords(int32_t accuracy) { return tr("Accuracy {0}%", accuracy / 10); }

float drawAccuracies(const Frame& frame, Rect area, const std::vector<play::RatedGame>& games) {
  if (games.empty())
    return paragraph(frame, tr("Review a game to see its accuracy here."), area,
                     {theme::kSmall, colors().muted});
  const std::span<const play::RatedGame> shown =
      std::span(games).last(std::min(games.size(), kMostGamesPlotted));
  const Rect whole = area.cutTop(132);
  plate(frame.paint, whole);
  Rect plot = whole.inset(12, 8);
  label(frame, tr("Accuracy of reviewed games. Latest: {0}%", shown.back().accuracy / 10),
        plot.cutTop(20, 10), {{14, true}});
  Rect dates = plot.cutBottom(14, 8);
  const Rect scale = plot.cutLeft(22, 8);
  for (const int value : {0, 50, 100}) {
    const float y = plot.bottom() - plot.h * real(value) / 100;
    frame.paint.rect({plot.x, y, plot.w, 1}, colors().line);
    frame.paint.text(std::to_string(value), {scale.right(), y}, {11, false}, colors().muted, Align::Right);
  }
  std::vector<Vec> points;
  for (const play::RatedGame& game : shown) {
    points.push_back({plot.x + plot.w * (real(points.size()) + 0.5F) / real(shown.size()),
                      plot.bottom() - plot.h * real(game.accuracy) / 1000});
    frame.paint.circle(points.back(), 3.5F, colors().good);
  }
  if (points.size() > 1) frame.paint.stroke(points, 2, colors().good);
  label(frame, core::formatDate(shown.back().game->id.started), dates.cutRight(dates.w / 2),
        {{11, false}, colors().muted, Align::Right});
  if (points.size() > 1)
    label(frame, core::formatDate(shown.front().game->id.started), dates, {{11, false}, colors().muted});
  return whole.h;
}

}  // namespace clew::games
