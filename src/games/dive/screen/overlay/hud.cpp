#include "games/dive/screen/overlay/hud.hpp"

#include "games/common/controls.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;
using Place = Item::Place;

namespace {

constexpr Color kGlass = kPlate.faded(0.8F);
constexpr float kLowHose = 3;

void drawHoseGauge(const Frame& frame, Rect rect, const State& state) {
  frame.paint.roundRect(rect, theme::kRadius, kGlass);
  const float left = metres(state.hoseLeft());
  const Color color = left < kLowHose ? rgb(0xffa46b) : rgb(0x7ff0ff);
  Rect inside = rect.inset(10, 7);
  const Rect track = inside.cutBottom(5, 3);
  label(frame, tr("{0} m", std::lround(left)), inside.cutRight(44), {theme::kButton, color, Align::Right});
  label(frame, tr("Hose"), inside, {{13, false}, colors().muted});
  frame.paint.roundRect(track, 2.5F, kWhite.faded(0.2F));
  frame.paint.roundRect({track.x, track.y, track.w * left / metres(state.cave->hose), track.h}, 2.5F, color);
  // The par mark shows until the hose has gone past it.
  const float par = track.x + track.w * metres(state.cave->hose - state.cave->par) / metres(state.cave->hose);
  if (state.cave->par > 0 && state.withinPar())
    frame.paint.rect({par - 1, track.y - 2, 2.5F, track.h + 4}, colors().accent);
}

}  // namespace

void drawTally(const Painter& paint, Rect rect, const Tally& tally) {
  constexpr int kMostPictures = 3;
  if (tally.all > kMostPictures) {
    const Rect picture = rect.cutLeft(std::min(rect.h, rect.w / 3), 3);
    paint.sprite(tally.art, picture.centre(), picture.w);
    const std::string count = tr("{0}/{1}", tally.home + tally.carried, tally.all);
    return paint.text(count, rect.centre(), paint.fitted(count, theme::kButton, rect.w), colors().text);
  }
  for (int i = 0; i < tally.all; ++i) {
    const Rect place = rect.column(static_cast<size_t>(i), static_cast<size_t>(tally.all));
    const float size = std::min(place.w, place.h);
    const bool isHome = i < tally.home;
    const bool isFound = i < tally.home + tally.carried;
    paint.sprite(tally.art, place.centre(), isHome ? size : size * 0.8F, kWhite.faded(isFound ? 1 : 0.38F));
    if (!isHome)
      paint.ring(place.centre(), size * 0.46F, isFound ? 2 : 1,
                 isFound ? colors().accent : colors().muted.faded(0.6F));
  }
}

void drawGauges(const Frame& frame, Rect bar, const State& state, const Story& story) {
  const bool roomy = bar.w > 420;
  drawHoseGauge(frame, bar.cutLeft(roomy ? 170 : 112, 8), state);
  const Tally goals{story.artOf(state.count(Kind::Shell) > 0 ? Kind::Shell : Kind::Lamp), state.goals(),
                    state.goals(Place::Delivered), state.goals(Place::Carried)};
  const Tally pearls{"pearl", state.count(Kind::Pearl), state.count(Kind::Pearl, Place::Delivered),
                     state.count(Kind::Pearl, Place::Carried)};
  const float goalSlots = real(std::min(goals.all, 3)) * 1.2F;
  const float slots = goalSlots + real(std::min(pearls.all, 3));
  const Rect plate = bar.cutLeft(std::min(bar.w, 25 + 30 * slots));
  frame.paint.roundRect(plate, theme::kRadius, kGlass);
  Rect inside = plate.inset(8, 5);
  drawTally(frame.paint, inside.cutLeft((inside.w - 9) * goalSlots / slots, 9), goals);
  if (pearls.all > 0)
    frame.paint.rect({inside.x - 5, inside.y + 4, 1, inside.h - 8}, colors().muted.faded(0.6F));
  drawTally(frame.paint, inside, pearls);
  frame.tree.add(
      {Role::Text,
       tr("Treasures: {0} of {1}. Pearls: {2} of {3}.", goals.home, goals.all, pearls.home, pearls.all),
       plate});
}

void drawAir(const Frame& frame, Vec diver, float scale, const State& state) {
  if (state.air == kFullAir || state.winch.hauling) return;
  const float share = real(state.air) / kFullAir;
  const Color color = state.pinch() || share < 0.35F ? rgb(0xff8fa6) : rgb(0x7ff0ff);
  const Painter paint = frame.paint.withOpacity(state.pinch() ? 1 : (1 - share) * 12);
  paint.ring(diver, scale * 0.95F, 6, kGlass);
  paint.arc(diver, scale * 0.95F, -kPi / 2, share * 2 * kPi, 4, color);
  const int seconds = (state.air + kAirPerSecond - 1) / kAirPerSecond;
  const std::string words = state.pinch() ? tr("Pinched! {0} s", seconds) : tr("Air {0} s", seconds);
  const Rect plate =
      Rect::around(diver - Vec{0, scale * 0.95F + 20}, paint.measure(words, theme::kButton) + 20, 26);
  paint.roundRect(plate, 13, kGlass);
  label(frame.with(paint), words, plate, {theme::kButton, color, Align::Centre});
}

void drawSpeech(const Frame& frame, Rect area, const std::string& line, bool atFoot) {
  if (line.empty()) return;
  constexpr Font kFont{15, false};
  constexpr float kPortrait = 46;
  const float width =
      std::min(frame.paint.measure(line, kFont) + 6, std::min(area.w, 620.F) - kPortrait - 26);
  const float height = real(frame.paint.wrap(line, kFont, width - 2).size()) * 22;
  Rect plate{area.centre().x - (width + kPortrait + 26) / 2, area.y, width + kPortrait + 26,
             std::max(height + 14, 48.F)};
  if (atFoot) plate.y = area.bottom() - plate.h;
  frame.paint.roundRect(plate, 14, rgb(0xfff6e2).faded(0.95F));
  plate.cutLeft(6);
  frame.paint.sprite("crab", plate.cutLeft(kPortrait, 8).centre(), kPortrait);
  paragraph(frame, line, {plate.x, plate.centre().y - height / 2, width, 0}, {kFont, rgb(0x33200f)});
}

void drawPrompts(const Frame& frame, bool hookWanted, bool reelWanted, bool teaching) {
  const bool mouse = frame.tree.device() == Device::Mouse;

  std::vector<Hint> list;
  if (teaching && !hookWanted && !reelWanted)
    list.push_back({frame.directions(), mouse ? tr("Swim, or hold the mouse") : tr("Swim")});
  if (hookWanted || !list.empty())
    list.push_back({{frame.legend(games::kHook)}, mouse ? tr("Hook, or click") : tr("Hook")});
  if (reelWanted || list.size() == 2)
    list.push_back({{frame.legend(games::kReel)}, mouse ? tr("Reel, or right button") : tr("Hold to reel")});
  if (list.empty()) return;
  const float each = mouse ? 230 : 160;
  // Where they do not fit side by side, each has a line.
  const size_t lines = real(list.size()) * each + 50 > frame.screen.w ? list.size() : 1;
  const float width = lines > 1 ? each + 70 : real(list.size()) * each + 30;
  const float height = real(lines) * 28 + 14;
  const Rect plate{frame.screen.centre().x - width / 2, frame.screen.bottom() - 15 - height, width, height};
  frame.paint.roundRect(plate, theme::kRadius, kGlass);
  for (size_t line = 0; line < lines; ++line) {
    hints(frame, plate.inset(10, 7).row(line, lines), lines > 1 ? std::vector{list[line]} : list,
          hookWanted || reelWanted ? colors().accent : colors().text);
  }
}

void drawPromptsForTwo(const Frame& frame) {
  const float width = std::min(frame.screen.w - 20, 480.F);
  const Rect plate{frame.screen.centre().x - width / 2, frame.screen.bottom() - 95, width, 80};
  frame.paint.roundRect(plate, theme::kRadius, kGlass);
  for (const Hand hand : {Hand::Left, Hand::Right}) {
    Rect row = plate.inset(10, 7).row(static_cast<size_t>(hand), 2);
    frame.paint.sprite(hand == Hand::Left ? "diver" : "buddy", row.cutLeft(34, 4).centre(), 32);
    const auto key = [&](Action action) {
      return frame.gamepad() ? frame.legend(action) : frame.bindings.keyName(action, hand);
    };
    hints(frame, row,
          {{frame.directions(hand), tr("Swim")},
           {{key(games::kHook)}, tr("Hook")},
           {{key(games::kReel)}, tr("Reel")}},
          colors().text);
  }
}

void drawMark(const Painter& paint, const Target& target, Vec at, float scale) {
  if (target.kind == Target::Kind::Rock) paint.ring(at, scale * 0.13F, 1.5F, kWhite.faded(0.6F));
  if (target.kind != Target::Kind::Find) return;
  for (int quarter = 0; quarter < 4; ++quarter) {
    paint.arc(at, scale * 0.72F, (real(quarter) + 0.22F) * kPi / 2, 0.28F * kPi, 3, colors().accent);
  }
}

}  // namespace clew::dive
