#include "games/dive/screen/pages/card.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr Color kSea = rgb(0x0b1430);

/// Draws a cave's thumbnail: its water, its floor, its plants and creatures, and its treasure.
void drawGlimpse(const Painter& paint, Rect rect, const Card& card) {
  const Biome& biome = card.biome;
  const Painter inside = paint.withClip(rect);
  const float depth = real(card.number) / 14;
  inside.gradient(rect, mix(biome.shallowWater, kSea, 0.25F + depth),
                  mix(biome.deepWater, kSea, 0.55F + depth / 2));
  const bool mirrored = card.number % 2 == 1;
  const auto at = [&](float x, float y) {
    return rect.corner() + Vec{rect.w * (mirrored ? 1 - x : x), rect.h * y};
  };
  const float size = std::min(rect.h, rect.w * 0.62F);
  const auto bump = [&](float pace) { return 0.09F * std::sin(real(card.number) * pace); };
  inside.sprite(biome.corals[0], at(0.13F, 0.86F + bump(2)) - Vec{0, size * 0.17F}, size * 0.48F);
  inside.sprite(biome.corals[1], at(0.87F, 0.88F + bump(5)) - Vec{0, size * 0.14F}, size * 0.4F);
  inside.fill(std::array{at(0, 0.8F + bump(2)), at(0.2F, 0.87F + bump(2)), at(0.5F, 0.91F + bump(4) / 2),
                         at(0.8F, 0.88F + bump(5)), at(1, 0.82F + bump(5)), at(1, 1), at(0, 1)},
              biome.rock.body);
  inside.sprite(biome.swimmer.art, at(0.82F, 0.34F + bump(1)), size * 0.34F);
  inside.withBlend(Blend::Add).glow(at(0.5F, 0.52F), size * 0.6F, rgb(0xffd98a).faded(0.3F));
  inside.sprite(card.treasure, at(0.5F, 0.52F), size * 0.6F, kWhite, 3 * bump(3.7F));
  if (card.number == 0) return;
  const Vec corner{rect.right() - 19, rect.y + 19};
  paint.circle(corner, 13, kSea);
  paint.text(std::to_string(card.number), corner, theme::kButton, kWhite);
}

void drawBadge(const Painter& paint, Rect card, const std::string& words) {
  const Rect badge{card.x + 7, card.y + 7, paint.measure(words, theme::kCaption) + 16, 22};
  paint.roundRect(badge, 11, colors().accent);
  paint.text(words, badge.centre(), theme::kCaption, colors().onAccent);
}

}  // namespace

Rect drawCard(const Frame& frame, Rect rect, const Card& card) {
  const bool preferred = !card.badge.empty();
  const WidgetState state = frame.tree.add({.role = Role::Button,
                                            .label = card.title,
                                            .rect = rect,
                                            .value = card.standing,
                                            .press = card.press,
                                            .preferred = preferred});
  const Painter& paint = frame.paint;
  const bool roomy = rect.h > 120;
  Rect picture = rect;
  Rect foot = picture.cutBottom(roomy ? 56 : 44);
  drawGlimpse(paint, picture, card);
  paint.rect(foot, state.hovered || state.held ? colors().raised : colors().panel);
  paint.maskCorners(rect, theme::kRadius, colors().ground);
  if (preferred) paint.roundOutline(rect, theme::kRadius, 2, colors().accent);
  if (preferred) drawBadge(paint, rect, card.badge);
  focusRing(frame, rect, theme::kRadius, state);

  foot = foot.inset(10, roomy ? 5 : 3);
  const Rect name = foot.cutTop(roomy ? 23 : 20);
  paint.text(card.title, {name.x, name.centre().y}, paint.fitted(card.title, theme::kButton, name.w),
             colors().text, Align::Left);
  return foot;
}

}  // namespace clew::dive
