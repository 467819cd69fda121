#include "platform/desktop/draw/stroke_outline.hpp"

namespace clew::desktop {

using namespace ui;

namespace {

/// How far the outline may stray from a true arc, in pixels.
constexpr float kTolerance = 0.05F;
constexpr float kMostPieces = 256;

/// A straight part of the line.
struct Leg {
  Vec from;
  Vec to;
  Vec along;
  float length;

  Leg reversed() const { return {to, from, along * -1, length}; }
};

std::vector<Leg> legsOf(std::span<const Vec> line) {
  std::vector<Leg> legs;
  legs.reserve(2 * line.size());
  Vec from = line.front();
  for (const Vec to : line) {
    const float size = length(to - from);
    if (size < 1e-3F) continue;
    legs.push_back({from, to, (to - from) * (1 / size), size});
    from = to;
  }
  if (legs.empty()) legs.push_back({from, from, {1, 0}, 0});
  return legs;
}

/// Adds an arc that runs anticlockwise on the screen, starting at `centre + spoke`.
void addArc(std::vector<Vec>& outline, Vec centre, Vec spoke, float sweep) {
  const float pieces =
      std::min(kMostPieces, 1 + std::floor(sweep * std::sqrt(length(spoke) / (8 * kTolerance))));
  const Vec turn = polar(-sweep / pieces);
  for (int i = 0; i <= static_cast<int>(pieces); ++i) {
    outline.push_back(centre + spoke);
    spoke = spoke * turn.x + normal(spoke) * turn.y;
  }
}

/// One side of the corner between two legs.
void addJoin(std::vector<Vec>& outline, const Leg& in, const Leg& out, float radius) {
  const Vec before = normal(in.along) * radius;
  const Vec after = normal(out.along) * radius;
  const float sine = cross(in.along, out.along);
  const float cosine = dot(in.along, out.along);
  const bool inner = sine > 0;
  // The two edges meet in one point where the legs are long enough for that, or the arc too flat to see.
  const bool mitred = inner ? 2 * radius * sine < (1 + cosine) * std::min(in.length, out.length)
                            : radius * (1 - cosine) < 2 * kTolerance * (1 + cosine);
  if (mitred) {
    outline.push_back(in.to + (before + after) * (1 / (1 + cosine)));
  } else if (inner) {
    outline.insert(outline.end(), {in.to + before, in.to, in.to + after});
  } else {
    addArc(outline, in.to, before, std::atan2(std::abs(sine), cosine));
  }
}

}  // namespace

std::vector<Vec> strokeOutline(std::span<const Vec> line, float width) {
  if (line.empty()) return {};
  // The outline goes along the line and back again, always keeping to the same side.
  std::vector<Leg> legs = legsOf(line);
  const size_t count = legs.size();
  for (size_t i = count; i > 0; --i) legs.push_back(legs[i - 1].reversed());

  std::vector<Vec> outline;
  outline.reserve(2 * legs.size() + 16);
  for (size_t i = 0; i < legs.size(); ++i) {
    if (i + 1 == count || i + 1 == legs.size()) {
      addArc(outline, legs[i].to, normal(legs[i].along) * (width / 2), kPi);
    } else {
      addJoin(outline, legs[i], legs[i + 1], width / 2);
    }
  }
  return outline;
}

}  // namespace clew::desktop
