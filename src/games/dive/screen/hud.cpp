#include "games/dive/screen/hud.hpp"

#include "games/dive/screen/actors.hpp"
#include "ui/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr Color kPlate = rgb(0x081226).faded(0.8F);
constexpr float kLowHose = 3;

void drawHoseGauge(const Frame& frame, Rect rect, const State& state) {
  frame.paint.roundRect(rect, theme::kRadius, kPlate);
  const float left = metres(state.hoseLeft());
  const Color color = left < kLowHose ? rgb(0xffa46b) : rgb(0x7ff0ff);
  Rect inside = rect.inset(10, 7);
  const Rect track = inside.cutBottom(5, 3);
  label(frame, tr("{0} m", std::lround(left)), inside.cutRight(44), {theme::kButton, color, Align::Right});
  label(frame, tr("Hose"), inside, {{13, false}, theme::kMuted});
  frame.paint.roundRect(track, 2.5F, kWhite.faded(0.2F));
  frame.paint.roundRect({track.x, track.y, track.w * left / metres(state.cave->hose), track.h}, 2.5F, color);
}

}  // namespace

void drawFinds(const Frame& frame, Rect rect, const State& state, Find::Kind kind) {
  const int all = state.count(kind);
  const int home = state.count(kind, Item::Place::Delivered);
  const int carried = state.count(kind, Item::Place::Carried);
  for (int i = 0; i < all; ++i) {
    const Rect place = rect.column(static_cast<size_t>(i), static_cast<size_t>(all));
    const float size = std::min(place.w, place.h);
    if (i < home + carried)
      frame.paint.sprite(artOf(kind), place.centre(), size, kWhite.faded(i < home ? 1 : 0.55F));
    if (i >= home)
      frame.paint.sprite(std::string(artOf(kind)) + "-outline", place.centre(), size,
                         theme::kMuted.faded(0.8F));
  }
  frame.tree.add(
      {Role::Text,
       kind == Find::Kind::Shell ? tr("Shells: {0} of {1}", home, all) : tr("Pearls: {0} of {1}", home, all),
       rect});
}

void drawGauges(const Frame& frame, Rect bar, const State& state) {
  const bool roomy = bar.w > 420;
  drawHoseGauge(frame, bar.cutLeft(roomy ? 170 : 112, 8), state);
  const Rect plate = bar.cutLeft(std::min(bar.w, 216.F));
  frame.paint.roundRect(plate, theme::kRadius, kPlate);
  Rect inside = plate.inset(8, 5);
  drawFinds(frame, inside.cutLeft(inside.w * 0.55F, 4), state, Find::Kind::Shell);
  drawFinds(frame, inside, state, Find::Kind::Pearl);
}

void drawSpeech(const Frame& frame, Rect area, const std::string& line) {
  if (line.empty()) return;
  constexpr Font kFont{15, false};
  constexpr float kPortrait = 46;
  const float width =
      std::min(frame.paint.measure(line, kFont) + 6, std::min(area.w, 620.F) - kPortrait - 26);
  const float height = real(frame.paint.wrap(line, kFont, width - 2).size()) * 22;
  Rect plate{area.centre().x - (width + kPortrait + 26) / 2, area.y, width + kPortrait + 26,
             std::max(height + 14, 48.F)};
  frame.paint.roundRect(plate, 14, rgb(0xfff6e2).faded(0.95F));
  plate.cutLeft(6);
  frame.paint.sprite("crab", plate.cutLeft(kPortrait, 8).centre(), kPortrait);
  paragraph(frame, line, {plate.x, plate.centre().y - height / 2, width, 0}, {kFont, rgb(0x33200f)});
}

void drawPrompts(const Frame& frame, bool hookWanted, bool reelWanted, bool teaching) {
  const bool mouse = frame.tree.device() == Device::Mouse;
  using Keys = std::vector<std::string>;
  std::vector<Hint> list;
  if (teaching && !hookWanted && !reelWanted)
    list.push_back({arrowKeys(), mouse ? tr("Swim, or hold the mouse") : tr("Swim")});
  if (hookWanted || !list.empty())
    list.push_back({Keys{tr("Space")}, mouse ? tr("Hook, or click") : tr("Hook")});
  if (reelWanted || list.size() == 2)
    list.push_back({Keys{"R"}, mouse ? tr("Reel, or right button") : tr("Hold to reel")});
  if (list.empty()) return;
  const float width = std::min(frame.screen.w - 20, real(list.size()) * (mouse ? 230 : 160) + 30);
  const Rect plate = Rect::around({frame.screen.centre().x, frame.screen.bottom() - 36}, width, 42);
  frame.paint.roundRect(plate, theme::kRadius, kPlate);
  hints(frame, plate.inset(10, 0), list, hookWanted || reelWanted ? theme::kAccent : theme::kText);
}

void drawMark(const Painter& paint, const Target& target, Vec at, float scale) {
  if (target.kind == Target::Kind::Rock) paint.ring(at, scale * 0.13F, 1.5F, kWhite.faded(0.6F));
  if (target.kind != Target::Kind::Find) return;
  for (int quarter = 0; quarter < 4; ++quarter) {
    paint.arc(at, scale * 0.72F, (real(quarter) + 0.22F) * kPi / 2, 0.28F * kPi, 3, theme::kAccent);
  }
}

void drawPointer(const Painter& paint, Vec diver, Vec toward, float scale, float opacity) {
  const Vec way = unit(toward - diver);
  const Painter faded = paint.withOpacity(opacity * 0.85F);
  faded.sprite("shell-outline", diver + way * (scale * 2.2F), 24, theme::kAccent);
  faded.sprite("icon-arrow", diver + way * (scale * 2.2F + 24), 20, theme::kAccent, angleOf(way));
}

}  // namespace clew::dive
