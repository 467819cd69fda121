#include "games/cycles/screen/field_view.hpp"

#include "ui/draw/motion.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

constexpr int kGlowLayer = 0;
constexpr Color kFloor = rgb(0x060b1c);
constexpr Color kGrid = rgb(0x5d8fe0).faded(0.13F);
constexpr float kCrashSeconds = 1.2F;
/// The share of a bike's length by which its middle is behind its cell.
constexpr float kBikeLag = 0.22F;

Vec impactOf(const Bike& bike) { return centreOf(bike.trail.back()) + toVec(bike.heading) * 0.5F; }

/// The trail's start, its corners, and its end.
std::vector<Vec> cornersOf(std::span<const Cell> trail, Vec end, bool crashed = false) {
  std::vector<Vec> corners{centreOf(trail.front())};
  for (size_t i = 1; i + 1 < trail.size(); ++i) {
    if (trail[i - 1].x != trail[i + 1].x && trail[i - 1].y != trail[i + 1].y)
      corners.push_back(centreOf(trail[i]));
  }
  if (crashed) corners.push_back(centreOf(trail.back()));
  corners.push_back(end);
  return corners;
}

std::vector<Vec> cornersOf(const Round& round, Side side, float fraction) {
  return cornersOf(round.bikes[side].trail, positionOf(round, side, fraction), !round.rides(side));
}

std::span<const Side> ridersOf(const Round& round) { return sidesOf(round.solo ? 1 : round.bikes.size()); }

void drawGrid(const Painter& paint, const Field& field) {
  const float thin = paint.pixel();
  for (int x = 1; x < field.width(); ++x) paint.rect({real(x), 0, thin, real(field.height())}, kGrid);
  for (int y = 1; y < field.height(); ++y) paint.rect({0, real(y), real(field.width()), thin}, kGrid);
}

}  // namespace

Matrix fitField(const Field& field, Rect rect, bool turned) {
  rect = rect.inset(3);
  const Vec cells{real(field.width()), real(field.height())};
  const float cell =
      turned ? std::min(rect.w / cells.y, rect.h / cells.x) : std::min(rect.w / cells.x, rect.h / cells.y);
  const Matrix scale = turned ? Matrix{{0, -cell}, {cell, 0}, {}} : Matrix::scale(cell);
  return Matrix::move(rect.centre()) * scale * Matrix::move(cells * -0.5F);
}

Painter frameField(const Painter& paint, const Field& field, const Matrix& place) {
  const Rect area = place(Rect{0, 0, real(field.width()), real(field.height())});
  paint.roundRect(area.inset(-3), 4, kWall);
  return paint.withClip(area).with(place);
}

Vec positionOf(const Round& round, Side side, float fraction) {
  const Bike& bike = round.bikes[side];
  // A bike that stopped before the last tick stays where it is.
  if (static_cast<int>(bike.trail.size()) < round.ticks + (round.rides(side) ? 1 : 0)) fraction = 1;
  if (bike.crash != Crash::None)
    return mix(centreOf(bike.head()), impactOf(bike), std::min(1.F, 2 * fraction) * 0.6F);
  if (bike.trail.size() == 1) return centreOf(bike.head());
  return mix(centreOf(bike.trail[bike.trail.size() - 2]), centreOf(bike.head()), fraction);
}

void FieldView::explode(const Round& round, Side side) {
  sinceCrash_[side] = 0;
  const Vec at = impactOf(round.bikes[side]);
  sparks_.add({Particles::Shape::Spark, at, kNeon[side], 60, 34, 0.24F, 1.1F});
  sparks_.add({Particles::Shape::Spark, at, rgb(0xfff3c4), 26, 22, 0.18F, 0.7F});
  sparks_.add({Particles::Shape::Chip, at, mix(kNeon[side], kWhite, 0.4F), 14, 13, 0.42F, kCrashSeconds});
}

void FieldView::clear() { *this = FieldView(style_); }

void FieldView::update(float seconds) {
  for (float& since : sinceCrash_) since += seconds;
  sparks_.update(seconds);
}

float FieldView::sinceLastCrash() const { return *std::min_element(sinceCrash_.begin(), sinceCrash_.end()); }

bool FieldView::moving() const { return sinceLastCrash() < kCrashSeconds; }

Vec FieldView::shake() const {
  const float since = sinceLastCrash();
  const float force = 1 - progress(since, 0, 0.35F);
  return force == 0 ? Vec{} : Vec{std::sin(since * 71), std::cos(since * 53)} * (0.35F * force * force);
}

/// A loser's wall loses its light.
float FieldView::crashedLight(const Round& round, Side side) const {
  return round.rides(side) ? 1
                           : mix(1.F, round.over() ? 0.4F : 0.6F, progress(sinceCrash_[side], 0.1F, 0.6F));
}

void FieldView::drawFloor(const Painter& paint, const Round& round, float fraction) const {
  // One pixel a cell: stretched smoothly, that is the glow.
  const Rect area{0, 0, real(round.field.width()), real(round.field.height())};
  paint.paintLayer(kGlowLayer, area, 1, kFloor, [&](const Painter& layer) {
    if (style_ == Style::Diagram) return;
    for (const Side side : ridersOf(round))
      layer.stroke(cornersOf(round, side, fraction), 1.7F,
                   mix(kFloor, kNeon[side], 0.33F * crashedLight(round, side)));
    for (const Side side : ridersOf(round))
      layer.withBlend(Blend::Add).glow(positionOf(round, side, fraction), 6, kNeon[side].faded(0.5F));
  });
  paint.showLayer(kGlowLayer, area);
  drawGrid(paint, round.field);
  const auto isWall = [&](Cell cell) {
    return round.field.at(cell) == Content::Wall || (round.solo && round.field.at(cell) == Content::RedTrail);
  };
  eachRun(round.field, isWall, [&](Rect run) { paint.rect(run, kWall); });
}

void FieldView::drawTrail(const Painter& paint, const Round& round, Side side, float fraction,
                          size_t unsure) const {
  std::vector<Vec> corners = cornersOf(round, side, fraction);
  if (unsure > 0) {
    paint.stroke(corners, 0.24F, mix(kFloor, kNeon[side], 0.7F));
    const std::vector<Cell>& trail = round.bikes[side].trail;
    const std::span<const Cell> sure = std::span(trail).first(trail.size() - unsure);
    corners = cornersOf(sure, centreOf(sure.back()));
  }
  const float light = crashedLight(round, side);
  paint.stroke(corners, 0.52F, mix(kFloor, kNeon[side], light));
  paint.stroke(corners, 0.17F, mix(kFloor, mix(kNeon[side], kWhite, 0.8F), light * light));
}

void FieldView::drawBikes(const Painter& paint, const Round& round, float fraction,
                          const Unsure& unsure) const {
  for (const Side side : ridersOf(round)) drawTrail(paint, round, side, fraction, unsure[side]);
  for (const Side side : ridersOf(round)) {
    const Bike& bike = round.bikes[side];
    const Vec way = toVec(bike.heading);
    if (bike.crash == Crash::None) {
      // The further a bike is only guessed, the fainter it is.
      const float opacity = std::clamp(1.24F - 0.12F * real(unsure[side]), 0.5F, 1.F);
      paint.withOpacity(opacity).sprite(kBikeArt[side],
                                        positionOf(round, side, fraction) - way * (bikeLength() * kBikeLag),
                                        bikeLength(), kWhite, angleOf(way));
    } else {
      drawCrash(paint, bike, side);
    }
  }
  sparks_.draw(paint.withBlend(Blend::Add));
}

void FieldView::drawCrash(const Painter& paint, const Bike& bike, Side side) const {
  const Vec at = impactOf(bike);
  const float blast = progress(sinceCrash_[side], 0, 0.6F);
  const Painter light = paint.withBlend(Blend::Add);
  light.glow(at, 3 + 6 * easeOut(blast), mix(kWhite, kNeon[side], blast).faded(1 - blast));
  light.ring(at, 9 * easeOut(blast), 0.5F * (1 - blast) + 0.05F, kNeon[side].faded(1 - blast));
  // The mark that stays, to show who hit what.
  paint.sprite("crash", at, bikeLength() * easeBack(progress(sinceCrash_[side], 0, 0.25F)) + 0.01F);
}

}  // namespace clew::cycles
