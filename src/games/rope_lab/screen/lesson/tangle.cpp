#include "games/rope_lab/screen/lesson/tangle.hpp"

#include "games/rope_lab/rules/units.hpp"
#include "games/rope_lab/screen/tank.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

constexpr float kPebble = 0.16F;

void drawSimpleRope(const Painter& paint, const Lab& lab) {
  const std::vector<Vec> points = toPath(lab.points());
  paint.stroke(points, 0.06F, theme::dark().accent);
  for (const Vec point : points) paint.circle(point, 0.062F, theme::dark().accent);
  for (const size_t link : lab.linksInRock()) {
    paint.line(points[link], points[link + 1], 0.14F, kFault);
    paint.ring(mix(points[link], points[link + 1], 0.5F), 0.36F, 0.05F, kFault);
  }
}

rope::Polygon pebbleAt(Vec centre) {
  std::vector<Vec> corners;
  for (const float angle : {0.1F, 1.2F, 2.1F, 3.3F, 4.2F, 5.3F})
    corners.push_back(centre + polar(angle + centre.x, kPebble));
  return toPolygon(corners);
}

}  // namespace

Lab firstLab() {
  const std::vector<Vec> boulder{{-3.9F, -1.3F}, {-2.8F, -2.3F}, {-1.3F, -2},   {-0.7F, -0.8F},
                                 {-1.7F, -0.3F}, {-1.2F, 1},     {-2.6F, 1.6F}, {-4.1F, 0.6F}};
  const std::vector<Vec> blade{{2.4F, -3.2F}, {2.62F, -3.2F}, {2.3F, 1.2F}};
  const std::vector<Vec> hook{{0.2F, 2.7F}, {1.6F, 3.1F}, {3.6F, 2.6F},
                              {3.9F, 3.5F}, {1.7F, 4.2F}, {0, 3.6F}};
  std::vector<rope::Polygon> rocks{toPolygon(boulder), toPolygon(blade), toPolygon(hook)};
  for (const Vec at : {Vec{4.4F, -1.8F}, Vec{4.9F, 0.4F}, Vec{0.7F, -1.4F}, Vec{-2.4F, 3.6F}})
    rocks.push_back(pebbleAt(at));
  Lab lab(std::move(rocks), toPoint({0, -4.6F}), kDiveOptions);
  const std::vector<Vec> stops{{-2.8F, -2.6F}, {-4.3F, -1.4F}, {-4.4F, 0.8F}, {-2.6F, 2},
                               {0.6F, 1},      {1.7F, -3.6F},  {3.1F, -3.6F}, {3.3F, 0.5F}};
  for (const Vec stop : stops) {
    for (int step = 0; step < 40; ++step) lab.drag(toPoint(stop), kMetre / 10);
  }
  return lab;
}

bool addTracedRock(Lab& lab, std::span<const Vec> trace) {
  rope::Polygon rock = trace.size() < 3 ? pebbleAt(trace.front()) : toPolygon(trace);
  for (; rock.size() >= 3; rock.pop_back()) {
    try {
      lab.addRock(rock);
      return true;
    } catch (const rope::Error& error) {
      if (!error.polygon()) return false;  // it covers the base
    }
  }
  return false;
}

std::optional<size_t> rockNear(const Lab& lab, Vec at) {
  constexpr float kFinger = 0.5F;
  for (size_t i = lab.rocks().size(); i-- > 0;) {
    const rope::World alone({lab.rocks()[i]});
    const auto near = [&](rope::Point corner) { return length(toMetres(corner) - at) < kFinger; };
    const auto crosses = [&](Vec way) { return !alone.clear(toPoint(at - way), toPoint(at + way)); };
    if (crosses({kFinger, 0}) || crosses({0, kFinger}) ||
        std::any_of(lab.rocks()[i].begin(), lab.rocks()[i].end(), near))
      return i;
  }
  return std::nullopt;
}

void drawTangle(const Painter& paint, const Lab& lab, const Display& display) {
  drawRocks(paint, lab.rocks());
  if (display.libraryRope) paint.stroke(toPath(lab.truth().slack()), 0.11F, kLibrary);
  if (display.tautPath) {
    const std::vector<Vec> taut = toPath(lab.truth().taut());
    paint.stroke(taut, 0.04F, kWhite);
    for (const Vec corner : taut) paint.ring(corner, 0.12F, 0.04F, kWhite);
  }
  drawSimpleRope(paint, lab);
  paint.sprite("winch", toMetres(lab.truth().base()), 0.9F, kWhite, real(lab.truth().length()) / kMetre);
  drawDiver(paint, toMetres(lab.diver()));
}

}  // namespace clew::rope_lab
