#include "games/rope_lab/screen/tank.hpp"

#include "games/rope_lab/rules/units.hpp"
#include "ui/draw/theme.hpp"

namespace clew::rope_lab {

using namespace ui;

Vec toMetres(rope::Point point) { return Vec{real(point.x), real(point.y)} * (1.F / kMetre); }

rope::Point toPoint(Vec metres) {
  return {static_cast<int32_t>(metres.x * kMetre), static_cast<int32_t>(metres.y * kMetre)};
}

rope::Polygon toPolygon(std::span<const Vec> corners) {
  rope::Polygon polygon(corners.size());
  std::transform(corners.begin(), corners.end(), polygon.begin(), toPoint);
  return polygon;
}

std::vector<Vec> toPath(std::span<const rope::Point> points) {
  std::vector<Vec> path(points.size());
  std::transform(points.begin(), points.end(), path.begin(), toMetres);
  return path;
}

void drawGrid(const Painter& paint, Rect view) {
  const Color line = kWhite.faded(0.05F);
  paint.rect(view, kWater);
  for (auto x = static_cast<int>(view.x); real(x) < view.right(); ++x)
    paint.rect({real(x), view.y, paint.pixel(), view.h}, line);
  for (auto y = static_cast<int>(view.y); real(y) < view.bottom(); ++y)
    paint.rect({view.x, real(y), view.w, paint.pixel()}, line);
}

void drawRocks(const Painter& paint, std::span<const rope::Polygon> rocks, Color color) {
  for (const rope::Polygon& rock : rocks) {
    std::vector<Vec> rim = toPath(rock);
    rim.push_back(rim.front());
    paint.stroke(rim, 0.05F, kRim);
  }
  for (const rope::Polygon& rock : rocks) paint.fill(toPath(rock), color);
}

void drawDiver(const Painter& paint, Vec at) {
  paint.glow(at, 1.3F, kLibrary.faded(0.3F));
  paint.sprite("diver", at + Vec{0, 0.02F}, 1.05F);
  for (const float side : {-0.08F, 0.08F}) {
    paint.circle(at + Vec{side, -0.07F}, 0.072F, kWhite);
    paint.circle(at + Vec{side, -0.05F}, 0.04F, theme::dark().ground);
  }
}

}  // namespace clew::rope_lab
