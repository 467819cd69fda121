#include "ui/draw/painter.hpp"

#include <utf8/checked.h>

#include <array>
#include <utility>

#include "core/text.hpp"

namespace clew::ui {
namespace {

constexpr float kCapHeight = 0.727F;  // of Inter, in ems
constexpr int kGlowPixels = 128;

/// Splits a paragraph into words, but keeps a number together with a short word after it, such as its unit.
std::vector<std::string> unbrokenRuns(std::string_view paragraph) {
  constexpr size_t kShortBytes = 4;
  const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
  std::vector<std::string> runs;
  for (const std::string_view word : core::words(paragraph)) {
    if (!runs.empty() && isDigit(runs.back().back()) && !isDigit(word.back()) && word.size() <= kShortBytes) {
      runs.back().append(" ").append(word);
    } else {
      runs.emplace_back(word);
    }
  }
  return runs;
}

Rect snapped(Rect r) {
  const Vec corner{std::round(r.x), std::round(r.y)};
  return {corner.x, corner.y, std::round(r.right()) - corner.x, std::round(r.bottom()) - corner.y};
}

/// Sizes come in steps, so that a sprite that grows is not drawn anew in every frame.
int spritePixels(float wanted) {
  const float step = std::ceil(std::log2(std::clamp(wanted, 8.F, 1024.F)) * 3);
  return static_cast<int>(std::ceil(std::exp2(step / 3)));
}

/// Clockwise from the bottom right, which is the order of angles on the screen.
std::array<Vec, 4> cornersOf(Rect r) {
  return {Vec{r.right(), r.bottom()}, Vec{r.x, r.bottom()}, r.corner(), Vec{r.right(), r.y}};
}

}  // namespace

Painter::Painter(Canvas& canvas, Rect screen, float density)
    : canvas_(&canvas),
      density_(density),
      transform_(Matrix::scale(density)),
      clip_(snapped(transform_(screen))) {}

Painter Painter::with(const Matrix& transform) const {
  Painter copy = *this;
  copy.transform_ = transform_ * transform;
  return copy;
}

Painter Painter::aligned() const {
  Painter copy = *this;
  copy.transform_.origin = {std::round(transform_.origin.x), std::round(transform_.origin.y)};
  return copy;
}

Painter Painter::withOpacity(float opacity) const {
  Painter copy = *this;
  copy.opacity_ *= std::clamp(opacity, 0.F, 1.F);
  return copy;
}

Painter Painter::withBlend(Blend blend) const {
  Painter copy = *this;
  copy.blend_ = blend;
  return copy;
}

Painter Painter::withClip(Rect rect) const {
  Painter copy = *this;
  copy.clip_ = clip_.intersection(snapped(transform_(rect)));
  return copy;
}

Canvas* Painter::prepare(Color& color) const {
  color = color.faded(opacity_);
  if (color.a == 0 || clip_.w <= 0 || clip_.h <= 0) return nullptr;
  canvas_->setClip(clip_);
  canvas_->setBlend(blend_);
  return canvas_;
}

std::span<const Vec> Painter::placed(std::span<const Vec> points) const {
  static thread_local std::vector<Vec> scratch;
  scratch.clear();
  for (const Vec point : points) {
    const Vec at = transform_(point);
    // Points that nearly coincide are dropped, since they give a join no direction.
    if (scratch.empty() || dot(at - scratch.back(), at - scratch.back()) > 0.01F) scratch.push_back(at);
  }
  return scratch;
}

void Painter::fill(std::span<const Vec> outline, Color color) const {
  Canvas* canvas = prepare(color);
  if (canvas == nullptr) return;
  std::span<const Vec> points = placed(outline);
  if (points.size() > 1 && length(points.back() - points.front()) < 0.1F)
    points = points.first(points.size() - 1);
  if (points.size() >= 3) canvas->fill(points, color);
}

void Painter::stroke(std::span<const Vec> line, float width, Color color) const {
  Canvas* canvas = prepare(color);
  if (canvas != nullptr && !line.empty()) canvas->stroke(placed(line), width / pixel(), color);
}

void Painter::line(Vec from, Vec to, float width, Color color) const {
  stroke(std::array{from, to}, width, color);
}

void Painter::gradient(Rect rect, Color top, Color bottom) const {
  Color stronger = top.a > bottom.a ? top : bottom;
  if (Canvas* canvas = prepare(stronger)) {
    canvas->gradient(snapped(transform_(rect)), top.faded(opacity_), bottom.faded(opacity_));
  }
}

void Painter::addArc(std::vector<Vec>& points, Vec centre, float radius, float from, float sweep) const {
  // Enough pieces to stay within a fifth of a pixel of the circle.
  const int pieces =
      1 + static_cast<int>(std::abs(sweep) * std::sqrt(std::max(radius, 0.F) / pixel()) * 0.8F);
  for (int i = 0; i <= pieces; ++i)
    points.push_back(centre + polar(from + sweep * real(i) / real(pieces), radius));
}

std::vector<Vec> Painter::roundedOutline(Rect rect, float radius) const {
  radius = std::min({radius, rect.w / 2, rect.h / 2});
  std::vector<Vec> points;
  float angle = 0;
  for (const Vec centre : cornersOf(rect.inset(radius))) {
    addArc(points, centre, radius, angle, kPi / 2);
    angle += kPi / 2;
  }
  return points;
}

void Painter::roundRect(Rect rect, float radius, Color color) const {
  fill(roundedOutline(rect, radius), color);
}

void Painter::roundOutline(Rect rect, float radius, float width, Color color) const {
  std::vector<Vec> points = roundedOutline(rect, radius);
  points.push_back(points.front());
  stroke(points, width, color);
}

void Painter::maskCorners(Rect rect, float radius, Color background) const {
  const std::array centres = cornersOf(rect.inset(radius));
  const std::array outer = cornersOf(rect.inset(-2));
  for (size_t i = 0; i < centres.size(); ++i) {
    const float angle = real(i) * kPi / 2;
    std::vector points{centres[i] + polar(angle + kPi / 2, radius + 2), outer[i],
                       centres[i] + polar(angle, radius + 2)};
    addArc(points, centres[i], radius, angle, kPi / 2);
    fill(points, background);
  }
}

void Painter::circle(Vec centre, float radius, Color color) const {
  std::vector<Vec> points;
  addArc(points, centre, radius, 0, 2 * kPi);
  fill(points, color);
}

void Painter::arc(Vec centre, float radius, float from, float sweep, float width, Color color) const {
  std::vector<Vec> points;
  addArc(points, centre, radius, from, sweep);
  stroke(points, width, color);
}

void Painter::ring(Vec centre, float radius, float width, Color color) const {
  arc(centre, radius, 0, 2 * kPi, width, color);
}

void Painter::sprite(std::string_view name, Vec centre, float size, Color tint, float radians) const {
  const Matrix place = transform_ * Matrix::move(centre) * Matrix::rotate(radians) * Matrix::scale(size) *
                       Matrix::move({-0.5F, -0.5F});
  const float pixels = std::max(length(place.xAxis), length(place.yAxis));
  if (!clip_.inset(-pixels).contains(transform_(centre))) return;
  if (Canvas* canvas = prepare(tint)) canvas->sprite(name, spritePixels(pixels), place, tint);
}

void Painter::glow(Vec centre, float radius, Color color) const {
  const Matrix place = transform_ * Matrix::move(centre - Vec{radius, radius}) * Matrix::scale(2 * radius);
  if (!clip_.inset(-radius / pixel()).contains(transform_(centre))) return;
  if (Canvas* canvas = prepare(color)) canvas->sprite("glow", kGlowPixels, place, color);
}

int Painter::fontPixels(Font font) const {
  return std::max(1, static_cast<int>(std::lround(font.size * density_)));
}

void Painter::text(std::string_view line, Vec at, Font font, Color color, Align align) const {
  Canvas* canvas = prepare(color);
  if (canvas == nullptr || line.empty()) return;
  const float back = align == Align::Left ? 0 : measure(line, font) * (align == Align::Centre ? 0.5F : 1);
  Matrix place =
      transform_ * Matrix::move(at + Vec{-back, font.size * kCapHeight / 2}) * Matrix::scale(1 / density_);
  // Text at rest sits on whole pixels, where it is sharpest.
  if (std::abs(place.xAxis.x - 1) < 0.002F)
    place = Matrix::move({std::round(place.origin.x), std::round(place.origin.y)});
  canvas->text(line, fontPixels(font), font.bold, place, color);
}

float Painter::measure(std::string_view line, Font font) const {
  return canvas_->measure(line, fontPixels(font), font.bold) / density_;
}

Font Painter::fitted(std::string_view line, Font font, float width) const {
  const float natural = measure(line, font);
  if (natural > width) font.size = std::floor(font.size * width / natural * density_) / density_;
  return font;
}

std::string Painter::elided(std::string_view line, Font font, float width, Keep keep) const {
  if (measure(line, font) <= width) return std::string(line);
  const float room = width - measure("…", font);
  const char* start = line.data();
  const char* end = start + line.size();
  while (start != end && measure({start, static_cast<size_t>(end - start)}, font) > room)
    keep == Keep::End ? utf8::next(start, end) : utf8::prior(end, start);
  return keep == Keep::End ? "…" + std::string(start, end) : std::string(start, end) + "…";
}

std::vector<std::string> Painter::wrap(std::string_view paragraph, Font font, float width) const {
  std::vector<std::string> rows;
  for (const std::string& word : unbrokenRuns(paragraph)) {
    std::string longer = rows.empty() ? "" : rows.back() + ' ' + word;
    if (rows.empty() || measure(longer, font) > width) {
      rows.emplace_back(word);
    } else {
      rows.back() = std::move(longer);
    }
  }
  return rows;
}

bool Painter::keepLayer(int id, uint64_t stamp, Rect area, const Draw& draw) const {
  if (std::exchange(canvas_->layerStamps[id], stamp) == stamp) return false;
  paintLayer(id, area, pixel(), kBlack, draw);
  return true;
}

void Painter::paintLayer(int id, Rect area, float grain, Color background, const Draw& draw) const {
  const Rect target = snapped(transform_(area));
  const auto count = [&](float pixels) { return std::max(1.F, std::round(pixels * pixel() / grain)); };
  const Rect pixels{0, 0, count(target.w), count(target.h)};
  Painter inner(*canvas_, pixels, 1);
  inner.transform_ = Matrix::scale(pixels.w / std::max(1.F, target.w), pixels.h / std::max(1.F, target.h)) *
                     Matrix::move(target.corner() * -1) * transform_;
  canvas_->beginLayer(id, static_cast<int>(pixels.w), static_cast<int>(pixels.h), background);
  draw(inner);
  canvas_->endLayer();
}

void Painter::showLayer(int id, Rect area) const {
  Color opaque = kWhite;
  if (Canvas* canvas = prepare(opaque)) canvas->drawLayer(id, snapped(transform_(area)));
}

}  // namespace clew::ui
