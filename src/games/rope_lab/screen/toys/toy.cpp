#include "games/rope_lab/screen/toys/toy.hpp"

#include "games/rope_lab/rules/units.hpp"

namespace clew::rope_lab {

using namespace ui;

rope::World Toy::walled(std::vector<rope::Polygon> rocks) {
  rope::World world(std::move(rocks));
  world.add(rope::room(boxOf(kHalfRoom * -1, kHalfRoom), kMetre));
  return world;
}

Vec Toy::toward(Vec from, Vec to) { return unit(to - from) * std::min(length(to - from), 0.2F); }

void Toy::touch(Touch kind, Vec at) {
  if (kind == Touch::Down) {
    const std::vector<Vec> all = grips();
    const auto nearest = std::min_element(all.begin(), all.end(),
                                          [&](Vec a, Vec b) { return length(a - at) < length(b - at); });
    chosen_ = static_cast<size_t>(nearest - all.begin());
    hold_ = length(*nearest - at) < 1 ? *nearest - at : Vec{};
  }
  goal_ = at + hold_;
  lingering_ = kind == Touch::Up       ? std::optional(45)
               : kind == Touch::Cancel ? std::optional(0)
                                       : std::nullopt;
}

void Toy::press(const Event& event) {
  if (!event.pressed(Action::Confirm)) return;
  chosen_ = (chosen_ + 1) % grips().size();
  goal_.reset();
}

void Toy::step(Vec way, Rect /*view*/) {
  const Vec grip = grips()[chosen_];
  if (lingering_ && goal_ && (--*lingering_ < 0 || length(*goal_ - grip) < 0.5F)) goal_.reset();
  advance(way == Vec{} ? goal_ : grip + unit(way) * 0.1F, way);
}

void Toy::draw(const Painter& paint, Rect view) const {
  paint.rect(view, rgb(0x252c50));
  const Rect room = Rect::around({}, 2 * kHalfRoom.x, 2 * kHalfRoom.y);
  paint.rect(room.inset(-0.03F), kRim);
  drawGrid(paint, room);
  const std::span<const rope::Polygon> rocks = rope_.world().rocks();
  drawRocks(paint, rocks.first(rocks.size() - 1));
  drawThings(paint);
  const std::vector<Vec> all = grips();
  for (size_t i = 0; i < all.size() && all.size() > 1; ++i) {
    paint.ring(all[i], 0.62F, 0.05F, kWhite.faded(i == chosen_ ? 0.85F : 0.25F));
  }
}

void Toy::drawRope(const Painter& paint) const {
  paint.stroke(toPath(rope_.slack()), 0.09F, theme::dark().accent);
}

void Toy::drawKnot(const Painter& paint, Vec at) {
  paint.circle(at, 0.17F, theme::dark().accent);
  paint.circle(at, 0.07F, kWater);
}

Figures Toy::inspect() const {
  const rope::Point grip = toPoint(grips()[chosen_]);
  return {{"length", rope_.length() * 100 / kMetre},
          {"wraps", std::ssize(rope_.wraps())},
          {"chosen", static_cast<int64_t>(chosen_)},
          {"x", int64_t{grip.x} * 100 / kMetre},
          {"y", int64_t{grip.y} * 100 / kMetre}};
}

}  // namespace clew::rope_lab
