#include "games/dive/screen/pages/chart.hpp"

#include "games/dive/screen/overlay/hud.hpp"
#include "games/dive/screen/pages/card.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

/// The place of each card of a page.
struct Grid {
  Rect area;
  size_t columns;
  size_t rows;

  Rect operator[](size_t index) const {
    const float gap = area.w > 700 ? 16 : 8;
    return area.row(index / columns, rows, gap).column(index % columns, columns, gap);
  }
};

/// The dive that waits, or else the campaign's next one, or else the Abyss.
std::string badgeOf(const Chart& chart, const std::function<bool(Site)>& holds) {
  if (chart.waiting) return holds(*chart.waiting) ? tr("Continue") : "";
  const std::optional<size_t> next = chart.progress.next();
  return holds(next ? Site::campaign(*next) : kAbyss) ? tr("Next") : "";
}

std::string standingOf(const Progress::Chapter& chapter) {
  return chapter.wins == 0 ? tr("Not done")
                           : tr("Done. Pearls: {0}. Medals: {1}.", chapter.pearls, chapter.medals());
}

void drawCave(const Frame& frame, Rect rect, const Chart& chart, Site site) {
  const Progress::Chapter& chapter = chart.progress.chapters[site.chapter];
  const Story story = storyOf(site);
  Rect marks = drawCard(
      frame, rect,
      {tr(story.title), biomeOf(lookOfRegion(site.region())), story.treasure, standingOf(chapter),
       [choose = chart.choose, site] { choose(site); },
       badgeOf(chart, [site](Site other) { return other == site; }), site.chapter % kCavesARegion + 1});
  drawTally(frame.paint, marks.cutLeft(60), {"pearl", kPearlsADive, static_cast<int>(chapter.pearls)});
  for (const auto& [icon, earned] :
       {std::pair{"icon-medal", chapter.underPar}, {"icon-watch", chapter.inTime}})
    frame.paint.sprite(icon, marks.cutRight(20, 2).centre(), 18,
                       earned ? colors().accent : colors().muted.faded(0.35F));
  if (chapter.wins > 0) frame.paint.sprite("icon-check", marks.cutRight(20).centre(), 18, colors().good);
}

/// A ring for each cave: empty, ticked once it is done, and a medal once it has nothing left.
void drawRegion(const Frame& frame, Rect rect, const Chart& chart, size_t region) {
  const std::span<const Progress::Chapter> caves =
      std::span(chart.progress.chapters).first(endOfRegion(region)).subspan(region * kCavesARegion);
  const auto done = std::count_if(caves.begin(), caves.end(), [](const auto& cave) { return cave.wins > 0; });
  const Story story = storyOfRegion(region);
  Rect marks = drawCard(
      frame, rect,
      {tr(story.title), biomeOf(lookOfRegion(region)), story.treasure,
       tr("Dives done: {0} of {1}.", done, caves.size()), [show = chart.showRegion, region] { show(region); },
       badgeOf(chart, [region](Site site) { return site.isCampaign() && site.region() == region; })});
  for (const Progress::Chapter& cave : caves) {
    const Vec at = marks.cutLeft(16, 4).centre();
    if (cave.wins == 0) frame.paint.ring(at, 6, 1.5F, colors().muted);
    if (cave.wins > 0) frame.paint.circle(at, 8, cave.isPerfect() ? colors().accent : colors().good);
    if (cave.wins > 0)
      frame.paint.sprite(cave.isPerfect() ? "icon-medal" : "icon-check", at, 12, colors().panel);
  }
}

void drawExtra(const Frame& frame, Rect rect, const Card& card) {
  const Rect foot = drawCard(frame, rect, card);
  frame.paint.text(card.standing, {foot.x, foot.centre().y},
                   frame.paint.fitted(card.standing, theme::kSmall, foot.w), colors().muted, Align::Left);
}

void drawRegions(const Frame& frame, const Grid& grid, const Chart& chart) {
  for (size_t region = 0; region <= kRegions; ++region) drawRegion(frame, grid[region], chart, region);
  const auto card = [&](Site site, size_t look, const char* art, const std::string& note) {
    return Card{tr(storyOf(site).title),
                biomeOf(look),
                art,
                note,
                [choose = chart.choose, site] { choose(site); },
                badgeOf(chart, [site](Site other) { return other == site; })};
  };
  const int64_t depth = chart.progress.bestDepth;
  drawExtra(frame, grid[kRegions + 1],
            card(kAbyss, lookOfRegion(kRegions - 1), "crystal",
                 depth > 0 ? tr("Best depth {0} m", depth) : tr("Endless caves")));
  drawExtra(frame, grid[kRegions + 2],
            {tr(storyOf(kDailyCave).title), biomeOf(lookOfRegion(2)), "icon-daily", tr("The same for all"),
             chart.showDaily});
  drawExtra(frame, grid[kRegions + 3], card(kOwnCave, 0, "icon-map", tr("Make one and share it")));
}

void drawHeader(const Frame& frame, Rect bar, const Chart& chart) {
  const Rect corner = bar.cutLeft(theme::kMinTouchSize, 8);
  if (chart.region) {
    button(frame, corner,
           {tr("The chart"), [show = chart.showRegion] { show({}); }, "icon-back", Button::Kind::Quiet});
    label(frame, tr(storyOfRegion(*chart.region).title), bar, {theme::kTitle});
    return;
  }
  button(frame, corner, {tr("All games"), chart.leave, "icon-home", Button::Kind::Quiet});
  const Progress& progress = chart.progress;
  Rect count = bar.cutRight(78, 4).inset(0, 10);
  frame.paint.sprite("icon-medal", count.cutLeft(20, 2).centre(), 19, colors().accent);
  label(frame, tr("{0}/{1}", progress.medals(), 2 * kSoloCaves), count, {theme::kButton});
  drawTally(frame.paint, bar.cutRight(90, 6).inset(0, 10),
            {"pearl", static_cast<int>(kSoloCaves) * kPearlsADive, static_cast<int>(progress.pearls())});
  if (bar.w > 200) {
    const Vec tower = bar.cutLeft(34, 6).centre();
    frame.paint.sprite("lighthouse", tower, 44);
    if (progress.isLighthouseLit())
      frame.paint.withBlend(Blend::Add).glow(tower - Vec{0, 13}, 24, rgb(0xffe9a8));
  }
  label(frame, tr("The chart"), bar, {theme::kTitle});
}

}  // namespace

void drawChart(const Frame& frame, const Chart& chart) {
  frame.paint.rect(frame.screen, colors().ground);
  frame.tree.beginFocusScope(chart.region ? "region" + std::to_string(*chart.region) : "chart");
  const Rect room = frame.screen.inset(10);
  Rect rest = Rect::around(room.centre(), std::min(room.w, 1120.F),
                           std::min(room.h, frame.upright() ? 900.F : 620.F));
  drawHeader(frame, rest.cutTop(theme::kMinTouchSize, 8), chart);
  if (!chart.region) return drawRegions(frame, frame.upright() ? Grid{rest, 2, 6} : Grid{rest, 4, 3}, chart);
  const Grid grid = frame.upright() ? Grid{rest, 2, 3} : Grid{rest, 3, 2};
  for (size_t chapter = *chart.region * kCavesARegion; chapter < endOfRegion(*chart.region); ++chapter)
    drawCave(frame, grid[chapter % kCavesARegion], chart, Site::campaign(chapter));
}

}  // namespace clew::dive
