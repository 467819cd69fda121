#include "games/dive/screen/pages/chart.hpp"

#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "games/dive/screen/world/biomes.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr size_t kCards = kDives.size() + 2;
constexpr Color kSea = rgb(0x0b1430);
constexpr float kFoot = 56;

/// Draws a cave's thumbnail: its water, its floor, its plants and creatures, and its treasure.
void drawGlimpse(const Painter& paint, Rect rect, const Biome& biome, const char* treasure) {
  const Painter inside = paint.withClip(rect);
  inside.gradient(rect, mix(biome.shallowWater, kSea, 0.25F), mix(biome.deepWater, kSea, 0.55F));
  const auto at = [rect](float x, float y) { return rect.corner() + Vec{rect.w * x, rect.h * y}; };
  const float size = std::min(rect.h, rect.w * 0.62F);
  inside.sprite(biome.corals[0], at(0.13F, 0.86F) - Vec{0, size * 0.17F}, size * 0.48F);
  inside.sprite(biome.corals[1], at(0.87F, 0.88F) - Vec{0, size * 0.14F}, size * 0.4F);
  inside.fill(std::array{at(0, 0.8F), at(0.2F, 0.87F), at(0.5F, 0.91F), at(0.8F, 0.88F), at(1, 0.82F),
                         at(1, 1), at(0, 1)},
              biome.rock.body);
  inside.sprite(biome.swimmer.art, at(0.82F, 0.26F), size * 0.34F);
  inside.withBlend(Blend::Add).glow(at(0.5F, 0.52F), size * 0.6F, rgb(0xffd98a).faded(0.3F));
  inside.sprite(treasure, at(0.5F, 0.52F), size * 0.6F);
}

void drawBadge(const Painter& paint, Rect card, const std::string& words) {
  const Rect badge{card.x + 7, card.y + 7, paint.measure(words, theme::kCaption) + 16, 22};
  paint.roundRect(badge, 11, colors().accent);
  paint.text(words, badge.centre(), theme::kCaption, colors().onAccent);
}

struct Card {
  Site site;
  std::string title;
  const Biome& biome;
  /// `note` is shown at the card's foot. `standing` is only read out by a screen reader.
  std::string note;
  std::string standing = {};
  bool isNext = false;
};

/// Returns the space left for the pearls and medals.
Rect drawCard(const Frame& frame, Rect rect, const Chart& chart, const Card& card) {
  const bool waits = chart.waiting == card.site;
  const bool preferred = waits || (card.isNext && !chart.waiting);
  const ui::WidgetState state =
      frame.tree.add({.role = Role::Button,
                      .label = card.title,
                      .rect = rect,
                      .value = card.standing.empty() ? card.note : card.standing,
                      .press = [choose = chart.choose, site = card.site] { choose(site); },
                      .preferred = preferred});
  const Painter& paint = frame.paint;
  Rect picture = rect;
  Rect foot = picture.cutBottom(kFoot);
  drawGlimpse(paint, picture, card.biome, card.site == kOwnCave ? "icon-map" : storyOf(card.site).treasure);
  paint.rect(foot, state.hovered || state.held ? colors().raised : colors().panel);
  paint.maskCorners(rect, theme::kRadius, colors().ground);
  if (preferred) paint.roundOutline(rect, theme::kRadius, 2, colors().accent);
  if (preferred) drawBadge(paint, rect, waits ? tr("Continue") : tr("Next"));
  focusRing(frame, rect, theme::kRadius, state);

  foot = foot.inset(10, 5);
  const Rect name = foot.cutTop(23);
  paint.text(card.title, {name.x, name.centre().y}, paint.fitted(card.title, theme::kButton, name.w),
             colors().text, Align::Left);
  paint.text(card.note, {foot.x, foot.centre().y}, paint.fitted(card.note, theme::kSmall, foot.w),
             colors().muted, Align::Left);
  return foot;
}

void drawChapter(const Frame& frame, Rect rect, const Chart& chart, size_t index) {
  const Progress::Chapter& chapter = chart.progress.chapters[index];
  const std::string standing = chapter.wins == 0  ? tr("Not done")
                               : chapter.underPar ? tr("Done within par. Pearls: {0}", chapter.pearls)
                                                  : tr("Done. Pearls: {0}", chapter.pearls);
  Rect marks =
      drawCard(frame, rect, chart,
               {Site::campaign(index), tr("{0}. {1}", index + 1, tr(storyOf(Site::campaign(index)).title)),
                biomeOf(index), "", standing, chart.progress.next() == index});
  drawTally(frame.paint, marks.cutLeft(66), {"pearl", kPearlsADive, static_cast<int>(chapter.pearls)});
  if (chapter.wins > 0) frame.paint.sprite("icon-check", marks.cutRight(22, 2).centre(), 20, colors().good);
  if (chapter.underPar) frame.paint.sprite("icon-medal", marks.cutRight(22).centre(), 20, colors().accent);
}

void drawHeader(const Frame& frame, Rect bar, const Chart& chart) {
  button(frame, bar.cutLeft(theme::kMinTouchSize, 12),
         {tr("All games"), chart.leave, "icon-home", Button::Kind::Quiet});
  drawTally(
      frame.paint, bar.cutRight(84, 8).inset(0, 8),
      {"pearl", static_cast<int>(kDives.size()) * kPearlsADive, static_cast<int>(chart.progress.pearls())});
  const Vec tower = bar.cutLeft(34, 6).centre();
  frame.paint.sprite("lighthouse", tower, 44);
  if (chart.progress.chapters.back().wins > 0)
    frame.paint.withBlend(Blend::Add).glow(tower - Vec{0, 13}, 24, rgb(0xffe9a8));
  label(frame, tr("The chart"), bar, {theme::kTitle});
}

}  // namespace

void drawChart(const Frame& frame, const Chart& chart) {
  frame.paint.rect(frame.screen, colors().ground);
  frame.tree.beginFocusScope("chart");
  const Rect room = frame.screen.inset(12);
  Rect rest = Rect::around(room.centre(), std::min(room.w, 1120.F),
                           std::min(room.h, frame.upright() ? 900.F : 560.F));
  drawHeader(frame, rest.cutTop(theme::kMinTouchSize, 12), chart);
  const size_t columns = frame.upright() ? 2 : 4;
  const float gap = rest.w > 700 ? 18 : 10;
  const auto place = [&](size_t i) {
    return rest.row(i / columns, kCards / columns, gap).column(i % columns, columns, gap);
  };
  for (size_t i = 0; i < kDives.size(); ++i) drawChapter(frame, place(i), chart, i);

  const Progress& progress = chart.progress;
  const std::string depth =
      progress.bestDepth > 0 ? tr("Best depth {0} m", progress.bestDepth) : tr("Endless caves");
  drawCard(frame, place(kCards - 2), chart,
           {kAbyss, tr(storyOf(kAbyss).title), biomeOf(kBiomeNames.size() - 1), depth, "", !progress.next()});
  drawCard(frame, place(kCards - 1), chart,
           {kOwnCave, tr(storyOf(kOwnCave).title), biomeOf(0), tr("From a Tiled map")});
}

}  // namespace clew::dive
