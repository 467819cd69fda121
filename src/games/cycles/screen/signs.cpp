#include "games/cycles/screen/signs.hpp"

#include "games/cycles/screen/chrome/window_style.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

constexpr Font kSignFont{22, true};
constexpr Color kSoftInk = rgb(0xc9dcf7);

/// A dark plate for words over the field. Returns the room inside it.
Rect drawPlate(const Frame& frame, Rect field, float share, float height) {
  Rect plate =
      Rect::around({field.centre().x, field.y + field.h * share}, std::min(field.w - 24, 400.F), height);
  plate.y = std::clamp(plate.y, field.y + 3, std::max(field.y + 3, field.bottom() - height - 3));
  frame.paint.roundRect(plate, 10, rgb(0x0b1430).faded(0.88F));
  frame.paint.roundOutline(plate, 10, 1, rgb(0x3b5c9c));
  return plate.inset(12, 10);
}

/// How far down the field a plate lies furthest from the bikes and their names.
float shareClearOfBikes(const Layout& layout, const Round& round) {
  if (round.bikes.size() > 2) return 0.5F;
  const auto clearance = [&](float share) {
    float least = layout.field.h;
    for (const Side side : round.sides()) {
      const float y = layout.fromCells(centreOf(round.bikes[side].head())).y;
      least = std::min(least, std::abs(y - layout.field.y - layout.field.h * share));
    }
    // Beyond this it is clear, and the first such place is taken.
    return std::min(least, 72.F);
  };
  const std::array shares =
      layout.field.h < 260 ? std::array{0.F, 1.F, 0.5F} : std::array{0.5F, 0.83F, 0.17F};
  return *std::max_element(shares.begin(), shares.end(),
                           [&](float a, float b) { return clearance(a) < clearance(b); });
}

}  // namespace

void drawHeadings(const Frame& frame, const Layout& layout, const Lineup& lineup, const Round& round,
                  float fraction) {
  const Painter paint = frame.paint.withClip(layout.field);
  for (const Side side : round.sides()) {
    if ((side == kRed && round.solo) || !round.rides(side)) continue;
    const bool steered = lineup.steered(side);
    const Vec at = positionOf(round, side, fraction);
    const Vec centre = layout.fromCells(at);
    const Vec step = layout.fromCells(at + toVec(round.bikes[side].heading)) - centre;
    paint.sprite("icon-arrow", centre + step * 1.2F + unit(step) * 16, 30, kNeon[side], angleOf(step));
    if (round.solo) continue;
    // The name stands behind the bike, clear of the arrow.
    const std::string player =
        paint.elided(Wording{lineup}.player(side), theme::kCaption, layout.field.w * 0.4F);
    const float width = paint.measure(player, theme::kCaption) + 16;
    Rect tag =
        Rect::around(centre - step * 2.2F - unit(step) * (step.y == 0 ? width / 2 + 3 : 14), width, 22);
    // Where there is no room behind, it stands beside the bike, on the side of the nearer edge.
    if (step.y == 0 && (tag.x < layout.field.x || tag.right() > layout.field.right()))
      tag = Rect::around(
          centre + Vec{0, (length(step) * 1.2F + 14) * (centre.y < layout.field.centre().y ? -1.F : 1.F)},
          width, 22);
    tag.x = std::max(layout.field.x + 2, std::min(tag.x, layout.field.right() - tag.w - 2));
    tag.y = std::max(layout.field.y + 2, std::min(tag.y, layout.field.bottom() - tag.h - 2));
    paint.roundRect(tag, 11, steered ? kNeon[side] : mix(rgb(0x060b1c), kNeon[side], 0.25F));
    paint.text(player, tag.centre(), theme::kCaption, steered ? rgb(0x060b1c) : kWhite);
  }
}

void drawPrompt(const Frame& frame, const Layout& layout, const Round& round, const std::string& words,
                const std::vector<Hint>& controls) {
  Rect inside = drawPlate(frame, layout.field, shareClearOfBikes(layout, round), controls.empty() ? 52 : 80);
  label(frame, words, inside.cutTop(32), {kSignFont, kWhite, Align::Centre});
  if (!controls.empty()) hints(frame, inside, controls, kSoftInk);
}

void drawPromptBelow(const Frame& frame, const Layout& layout, const std::string& words,
                     const std::vector<Hint>& controls) {
  Rect strip = layout.statistics.inset(0, -3);
  frame.paint.roundRect(strip, 6, rgb(0x0b1430));
  strip = strip.inset(8, 1);
  const bool stacked = strip.h > 38 && !controls.empty();
  if (!controls.empty())
    hints(frame, stacked ? strip.cutBottom(strip.h * 0.58F) : strip.cutRight(strip.w * 0.42F), controls,
          kSoftInk);
  drawName(frame.paint, words, strip, {{stacked ? 15.F : 17.F, true}, kWhite, Align::Centre});
  frame.tree.add({Role::Text, words, strip});
}

Vec placeClearOfBikes(const Layout& layout, const Round& round) {
  Vec best;
  float widest = 0;
  for (size_t i = 0; i < 9; ++i) {
    // The middle comes first, and is kept if it is clear enough.
    const Vec place = layout.field.row((i + 1) % 3, 3).column((i / 3 + 1) % 3, 3).centre();
    float clearance = 130;
    for (const Side side : round.sides()) {
      if (round.rides(side))
        clearance = std::min(clearance, length(layout.fromCells(centreOf(round.bikes[side].head())) - place));
    }
    if (clearance > widest) best = place;
    widest = std::max(widest, clearance);
  }
  return best;
}

void drawRoundResult(const Frame& frame, const Layout& layout, const Lineup& lineup, const Round& round) {
  const Bike& loser = round.bikes[round.lastToCrash().front()];
  const bool high = layout.fromCells(centreOf(loser.head())).y < layout.field.centre().y;
  Rect inside = drawPlate(frame, layout.field, high ? 0.78F : 0.22F, 84);
  const Color color = round.winner() && !round.solo ? mix(kNeon[*round.winner()], kWhite, 0.3F) : kWhite;
  label(frame, Wording{lineup}.roundResult(round), inside.cutTop(32), {kSignFont, color, Align::Centre});
  fittedParagraph(frame, Wording{lineup}.crashes(round), inside, {{15, false}, kSoftInk, Align::Centre});
}

void drawResult(const Frame& frame, const Layout& layout, const Result& result) {
  Rect box = Rect::around(layout.field.centre(), std::min(layout.field.w - 20, 380.F), 244);
  frame.paint.rect(layout.field, kBlack.faded(0.35F));
  frame.paint.roundRect(box.inset(-3), 8, window::kSelection);
  frame.paint.gradient(box.cutTop(30), rgb(0x2f6fd6), rgb(0x1c4fae));
  label(frame, result.title, {box.x + 10, box.y - 30, box.w - 20, 30}, {{15, true}, kWhite});
  frame.paint.rect(box, rgb(0xece9d8));
  box = box.inset(14);
  const Rect rows = box.cutBottom(2 * 46 + 8);
  label(frame, result.headline, box.cutTop(40), {theme::kTitle, window::kInk, Align::Centre});
  // A long one takes two lines.
  if (frame.paint.measure(result.detail, {13, false}) > box.w) {
    paragraph(frame.with(frame.paint.withClip(box)), result.detail, box,
              {{12, false}, window::kInk, Align::Centre});
  } else {
    label(frame, result.detail, box.cutTop(26), {{17, false}, window::kInk, Align::Centre});
  }

  frame.tree.beginFocusScope("result");
  for (size_t i = 0; i < result.buttons.size(); ++i) {
    Button button = result.buttons[i];
    if (i == 0) button.kind = Button::Kind::Primary;
    const size_t above = result.buttons.size() / 2;
    window::pushButton(frame,
                       i < above ? rows.row(0, 2, 8).column(i, above, 8)
                                 : rows.row(1, 2, 8).column(i - above, result.buttons.size() - above, 8),
                       button);
  }
}

}  // namespace clew::cycles
