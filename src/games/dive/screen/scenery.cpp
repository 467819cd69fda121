#include "games/dive/screen/scenery.hpp"

#include <array>

#include "ui/particles.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr Color kRock = rgb(0x364066);
constexpr Color kRim = rgb(0xa3b0d8);
constexpr Color kStone = rgb(0x7280b3);
constexpr Color kSand = rgb(0xf0d9a2);
constexpr std::array kKelps{rgb(0x2fae7c), rgb(0x55c46e), rgb(0x1f8f7e)};
constexpr std::array kCorals{"coral-branch", "coral-anemone", "coral-tubes"};
/// The edges of a rock that fills the map's margin are long, and nobody sees them.
constexpr float kLongestDressedEdge = 12;

std::vector<Vec> clockwise(std::vector<Vec> outline) {
  float area = 0;
  for (size_t i = 0; i < outline.size(); ++i) area += cross(outline[i], outline[(i + 1) % outline.size()]);
  if (area < 0) std::reverse(outline.begin(), outline.end());
  return outline;
}

/// Only the stretches in view, as the sea bed's outline is long.
void drawRim(const Painter& paint, const std::vector<Vec>& outline, Rect view) {
  std::vector<Vec> stretch;
  for (size_t i = 0; i <= outline.size(); ++i) {
    const std::array edge{outline[i % outline.size()], outline[(i + 1) % outline.size()]};
    stretch.push_back(edge[0]);
    if (i < outline.size() && boundsOf(edge).overlaps(view)) continue;
    if (stretch.size() > 1) paint.stroke(stretch, 0.13F, kRim);
    stretch.clear();
  }
}

}  // namespace

Rect boundsOf(std::span<const Vec> points) {
  Vec low = points.front();
  Vec high = low;
  for (const Vec p : points) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

/// Dresses the rock, the same way each time.
class Scenery::Gardener {
 public:
  Gardener(Scenery& scenery, const State& state) : scenery_(scenery), state_(state) {}

  void dress(const std::vector<Vec>& outline) {
    for (size_t i = 0; i < outline.size(); ++i) {
      const Vec from = outline[i];
      const Vec edge = outline[(i + 1) % outline.size()] - from;
      if (length(edge) > kLongestDressedEdge) continue;
      for (float along = roll(0, 0.45F); along < length(edge); along += 0.45F) {
        const Vec at = from + unit(edge) * along;
        const Vec inward = normal(unit(edge));
        if (inRock(at - inward * 0.05F)) continue;
        addStone(at, inward);
        if (inward.y > 0.45F && roll(0, 1) < 0.5F) addPlant(at, inward);
      }
    }
    addSand(outline);
  }

 private:
  float roll(float least, float most) { return between(random_, least, most); }
  bool inRock(Vec at) const { return state_.world.inside(toPoint(at)); }

  void addPatch(std::vector<Vec> outline, Color color) {
    const Rect bounds = boundsOf(outline);
    scenery_.patches_.push_back({std::move(outline), bounds, color});
  }

  /// Stones fade with their depth in the rock, which gives it its roundness.
  void addStone(Vec edge, Vec inward) {
    const float share = std::pow(roll(0, 1), 1.6F);
    const float radius = roll(0.14F, 0.32F) + 0.22F * share;
    const Vec centre = edge + inward * (radius + 0.12F + share * 2);
    std::vector<Vec> outline;
    for (float angle = roll(0, 0.4F); angle < 2 * kPi - 0.4F; angle += roll(0.7F, 1.2F)) {
      const Vec spoke = polar(angle, radius * roll(0.8F, 1));
      outline.push_back(centre + Vec{spoke.x * 1.25F, spoke.y * 0.85F});
    }
    const bool crowded = std::any_of(stones_.begin(), stones_.end(), [&](const auto& stone) {
      return length(stone.first - centre) < (stone.second + radius) * 1.05F;
    });
    if (crowded || !std::all_of(outline.begin(), outline.end(), [this](Vec p) { return inRock(p); })) return;
    stones_.emplace_back(centre, radius);
    addPatch(std::move(outline), mix(kStone, kRock, 0.1F + 0.72F * share + roll(0, 0.12F)));
  }

  void addPlant(Vec root, Vec inward) {
    const bool hidesFind =
        std::any_of(state_.cave->finds.begin(), state_.cave->finds.end(),
                    [&](const Find& find) { return length(metres(find.at) - root) < 1.1F; });
    if (hidesFind || root.y < metres(state_.cave->surface()) + 2.5F) return;
    const auto pick = static_cast<size_t>(random_.below(3));
    if (roll(0, 1) < 0.6F) {
      const float height = roll(0.9F, 2.6F);
      if (!inRock(root - Vec{0, height}))
        scenery_.plants_.push_back({nullptr, root, height, roll(0, 2 * kPi), kKelps[pick]});
    } else {
      scenery_.plants_.push_back(
          {kCorals[pick], root, roll(0.8F, 1.4F), (angleOf(inward) - kPi / 2) * 0.6F, kWhite});
    }
  }

  /// Sand settles on each stretch that faces up, deepest where it is level.
  void addSand(const std::vector<Vec>& outline) {
    std::vector<Vec> top;
    for (size_t i = 0; i <= outline.size(); ++i) {
      const Vec at = outline[i % outline.size()];
      const Vec edge = outline[(i + 1) % outline.size()] - at;
      top.push_back(at);
      if (i < outline.size() && unit(edge).x > 0.55F && length(edge) < kLongestDressedEdge &&
          !inRock(at + edge * 0.5F - Vec{0, 0.05F}))
        continue;
      if (top.size() >= 3) addDrift(top);
      top.clear();
    }
  }

  void addDrift(const std::vector<Vec>& top) {
    std::vector<Vec> outline;
    outline.reserve(2 * top.size());
    for (const Vec at : top) outline.push_back(at - Vec{0, 0.07F});
    for (size_t i = top.size() - 2; i > 0; --i) {
      const float taper = std::min(1.F, std::min(top[i].x - top.front().x, top.back().x - top[i].x) + 0.2F);
      outline.push_back(top[i] + Vec{0, roll(0.2F, 0.34F) * taper});
    }
    addPatch(std::move(outline), kSand);
  }

  Scenery& scenery_;
  const State& state_;
  core::Random random_{0, core::Stream::Decoration};
  std::vector<std::pair<Vec, float>> stones_;
};

Scenery::Scenery(const State& state) {
  Gardener gardener(*this, state);
  for (const rope::Polygon& polygon : state.cave->rocks) {
    const std::vector<Vec> outline = clockwise(pathInMetres(polygon));
    rocks_.push_back({outline, boundsOf(outline)});
    gardener.dress(outline);
  }
}

void Scenery::drawRock(const Painter& paint, Rect view) const {
  for (const Plant& plant : plants_) {
    if (plant.art == nullptr || !view.inset(-plant.size).contains(plant.root)) continue;
    paint.sprite(plant.art, plant.root + polar(plant.lean - kPi / 2, plant.size * 0.4F), plant.size, kWhite,
                 plant.lean);
  }
  // Every rim goes under every body, so that rocks that overlap look like one.
  for (const Rock& rock : rocks_) {
    if (rock.bounds.overlaps(view.inset(-0.2F))) drawRim(paint, rock.outline, view.inset(-0.2F));
  }
  for (const Rock& rock : rocks_) {
    if (rock.bounds.overlaps(view)) paint.fill(rock.outline, kRock);
  }
  for (const Patch& patch : patches_) {
    if (patch.bounds.overlaps(view)) paint.fill(patch.outline, patch.color);
  }
}

void Scenery::drawKelp(const Painter& paint, Rect view, float time, Vec diver) const {
  for (const Plant& plant : plants_) {
    if (plant.art == nullptr && view.inset(-plant.size).contains(plant.root))
      drawBlade(paint, plant, time, diver);
  }
}

void Scenery::drawBlade(const Painter& paint, const Plant& kelp, float time, Vec diver) {
  constexpr size_t kJoints = 9;
  std::array<Vec, 2 * kJoints> blade;
  for (size_t i = 0; i < kJoints; ++i) {
    const float up = real(i) / (kJoints - 1);
    Vec at = kelp.root +
             Vec{std::sin(time * 1.3F + kelp.lean - up * 4) * 0.11F * kelp.size * up, 0.03F - up * kelp.size};
    const Vec away = at - diver;
    at.x += away.x * std::exp(-dot(away, away)) * 1.1F * up;
    const float half = (0.05F + 0.085F * std::sin(kPi * up)) * (i + 1 == kJoints ? 0.2F : 1);
    blade[i] = at - Vec{half, 0};
    blade[blade.size() - 1 - i] = at + Vec{half, 0};
  }
  paint.fill(blade, kelp.color);
}

}  // namespace clew::dive
