#include "games/dive/screen/world/seabed.hpp"

#include <array>
#include <deque>
#include <utility>

#include "ui/draw/particles.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr Biome::Rock kMarble{rgb(0xc9c6d4), rgb(0xf6f3fa), rgb(0x9c98b2), {}};
constexpr Biome::Rock kTimber{rgb(0x7c5434), rgb(0xc99a62), rgb(0x50331e), {}};
/// Rock is decorated in pieces no longer than kPiece. Their number is capped, however large the cave is.
constexpr float kPiece = 1.6F;
constexpr size_t kMostPieces = 12'000;

const Biome::Rock& coloursOf(Kind kind, const Biome& biome) {
  return kind == Kind::Marble ? kMarble : kind == Kind::Timber ? kTimber : biome.rock;
}

std::vector<Vec> clockwise(std::vector<Vec> outline) {
  float area = 0;
  for (size_t i = 0; i < outline.size(); ++i) area += cross(outline[i], outline[(i + 1) % outline.size()]);
  if (area < 0) std::reverse(outline.begin(), outline.end());
  return outline;
}

}  // namespace

void drawRim(const Painter& paint, const std::vector<Vec>& outline, Rect view, float width, Color color) {
  std::vector<Vec> stretch;
  for (size_t i = 0; i <= outline.size(); ++i) {
    const std::array edge{outline[i % outline.size()], outline[(i + 1) % outline.size()]};
    stretch.push_back(edge[0]);
    if (i < outline.size() && boundsOf(edge).overlaps(view)) continue;
    if (stretch.size() > 1) paint.stroke(stretch, width, color);
    stretch.clear();
  }
}

Rect boundsOf(std::span<const Vec> points) {
  Vec low = points.front();
  Vec high = low;
  for (const Vec p : points) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Seabed::Rock rockOf(const rope::Polygon& outline, Kind kind) {
  const std::vector<Vec> corners = clockwise(pathInMetres(outline));
  return {corners, boundsOf(corners), kind};
}

/// Decorates the rock, the same way each time.
class Seabed::Decorator {
 public:
  Decorator(Seabed& seabed, const Cave& cave)
      : seabed_(seabed), cave_(cave), biome_(biomeOf(cave)), world_(bedrockOf(cave)) {
    for (const Thing& thing : cave.things) {
      if (thing.outline.empty()) spots_.push_back(metres(thing.at));
    }
  }

  void dress(const Rock& rock) {
    std::vector<Vec> drift;
    seabed_.grain_.emplace_back();
    for (size_t i = 0; i < rock.outline.size(); ++i) {
      const Vec from = rock.outline[i];
      const Vec edge = rock.outline[(i + 1) % rock.outline.size()] - from;
      if (rock.kind != Kind::Rock) addGrain(from, edge, rock.kind);
      const int pieces = 1 + static_cast<int>(length(edge) / kPiece);
      for (int piece = 0; piece < pieces && pieces_ < kMostPieces; ++piece) {
        const Vec step = edge * (1 / real(pieces));
        const Vec at = from + step * real(piece);
        const bool seen = isSeen(at + step * 0.5F - normal(unit(step)) * 0.05F);
        if (seen) dressPiece(at, step, rock.kind);
        // Sand settles on each stretch that faces up.
        drift.push_back(at);
        if (!seen || rock.kind != Kind::Rock || unit(step).x < 0.55F) addDrift(std::exchange(drift, {}));
      }
    }
    addDrift(drift);
  }

 private:
  float roll(float least, float most) { return between(random_, least, most); }
  bool inRock(Vec at) const { return world_.inside(toPoint(at)); }
  bool isSeen(Vec at) const {
    return length(at - metres(cave_.base)) < metres(cave_.hose) + 15 && !inRock(at);
  }

  static Patch patchOf(std::vector<Vec> outline, Color color) {
    const Rect bounds = boundsOf(outline);
    return {std::move(outline), bounds, color};
  }

  void addPatch(std::vector<Vec> outline, Color color) {
    seabed_.patches_.push_back(patchOf(std::move(outline), color));
  }

  void dressPiece(Vec from, Vec step, Kind kind) {
    ++pieces_;
    const Vec inward = normal(unit(step));
    for (int i = 0; i < 3; ++i) {
      const Vec at = from + step * ((real(i) + roll(0, 1)) / 3);
      if (kind == Kind::Rock) addStone(at, inward);
      if (inward.y > 0.45F && roll(0, 1) < (kind == Kind::Rock ? 0.45F : 0.16F)) addPlant(at, inward);
    }
  }

  /// The flutes of a column, or the seams of planks: lines along an edge, and joints across it.
  void addGrain(Vec from, Vec edge, Kind kind) {
    if (length(edge) < 2.5F || length(edge) > 200) return;
    const Vec along = unit(edge);
    const Vec inward = normal(along);
    const auto addLine = [&](Vec a, Vec b, float half) {
      const Vec side = normal(unit(b - a)) * half;
      if (inRock(a) && inRock(b))
        seabed_.grain_.back().push_back(
            patchOf({a - side, b - side, b + side, a + side}, coloursOf(kind, biome_).stone));
    };
    const Vec start = from + along * 0.3F;
    const Vec end = from + edge - along * 0.3F;
    addLine(start + inward * 0.36F, end + inward * 0.36F, kind == Kind::Marble ? 0.06F : 0.025F);
    if (kind == Kind::Marble) addLine(start + inward * 0.72F, end + inward * 0.72F, 0.06F);
    for (int joint = 1; real(joint) * 2.6F < length(edge) - 1.5F; ++joint) {
      const Vec at = from + along * (real(joint) * 2.6F + roll(-0.8F, 0.8F));
      addLine(at + inward * 0.02F, at + inward * (kind == Kind::Marble ? 0.7F : 0.36F), 0.025F);
    }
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
    if (stones_.size() > 40) stones_.pop_front();
    addPatch(std::move(outline),
             mix(biome_.rock.stone, biome_.rock.body, 0.1F + 0.72F * share + roll(0, 0.12F)));
  }

  void addPlant(Vec root, Vec inward) {
    const bool hides =
        std::any_of(spots_.begin(), spots_.end(), [&](Vec spot) { return length(spot - root) < 1.3F; });
    if (hides || root.y < metres(cave_.surface()) + 2.5F) return;
    const auto pick = static_cast<size_t>(random_.below(3));
    if (roll(0, 1) < biome_.kelpShare) {
      const float height = roll(0.9F, 2.6F);
      if (!inRock(root - Vec{0, height}))
        seabed_.plants_.push_back({nullptr, root, height, roll(0, 2 * kPi), biome_.kelps[pick]});
    } else if (roll(0, 1) < 0.7F) {
      seabed_.plants_.push_back(
          {biome_.corals[pick], root, roll(0.8F, 1.4F), (angleOf(inward) - kPi / 2) * 0.6F, kWhite});
    }
  }

  void addDrift(const std::vector<Vec>& top) {
    if (top.size() < 3) return;
    std::vector<Vec> outline;
    outline.reserve(2 * top.size());
    for (const Vec at : top) outline.push_back(at - Vec{0, 0.07F});
    for (size_t i = top.size() - 2; i > 0; --i) {
      const float taper = std::min(1.F, std::min(top[i].x - top.front().x, top.back().x - top[i].x) + 0.2F);
      outline.push_back(top[i] + Vec{0, roll(0.2F, 0.34F) * taper});
    }
    addPatch(std::move(outline), biome_.rock.sand);
  }

  Seabed& seabed_;
  const Cave& cave_;
  const Biome& biome_;
  rope::World world_;
  core::Random random_{0, core::Stream::Decoration};
  std::deque<std::pair<Vec, float>> stones_;  // the last few
  std::vector<Vec> spots_;                    // positions of things that no plant may hide
  size_t pieces_ = 0;
};

Seabed::Seabed(const Cave& cave) : biome_(&biomeOf(cave)) {
  Decorator gardener(*this, cave);
  for (const Thing& thing : cave.things) {
    if (thing.kind < Kind::Gate) gardener.dress(rocks_.emplace_back(rockOf(thing.outline, thing.kind)));
  }
}

void Seabed::drawRock(const Painter& paint, Rect view) const {
  for (const Plant& plant : plants_) {
    if (plant.art == nullptr || !view.inset(-plant.size).contains(plant.root)) continue;
    paint.sprite(plant.art, plant.root + polar(plant.lean - kPi / 2, plant.size * 0.4F), plant.size, kWhite,
                 plant.lean);
  }
  // Every rim goes under every body, so that rocks that overlap look like one.
  for (const Rock& rock : rocks_) {
    if (rock.bounds.overlaps(view.inset(-0.2F)))
      drawRim(paint, rock.outline, view.inset(-0.2F), 0.13F, coloursOf(rock.kind, *biome_).rim);
  }
  const auto drawPatches = [&](const std::vector<Patch>& patches) {
    for (const Patch& patch : patches) {
      if (patch.bounds.overlaps(view)) paint.fill(patch.outline, patch.color);
    }
  };
  // Marble and timber are drawn first, so that natural rock covers them.
  for (const bool natural : {false, true}) {
    for (size_t i = 0; i < rocks_.size(); ++i) {
      if ((rocks_[i].kind == Kind::Rock) != natural || !rocks_[i].bounds.overlaps(view)) continue;
      paint.fill(rocks_[i].outline, coloursOf(rocks_[i].kind, *biome_).body);
      drawPatches(grain_[i]);
    }
  }
  drawPatches(patches_);
}

void Seabed::drawKelp(const Painter& paint, Rect view, float time, Vec diver) const {
  for (const Plant& plant : plants_) {
    if (plant.art == nullptr && view.inset(-plant.size).contains(plant.root))
      drawBlade(paint, plant, time, diver);
  }
}

void Seabed::drawBlade(const Painter& paint, const Plant& kelp, float time, Vec diver) {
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
