#include "platform/desktop/draw/mesh.hpp"

#include "platform/desktop/draw/triangulate.hpp"

namespace clew::desktop {

using namespace ui;

namespace {

/// The offset that moves both edges at a corner out by one, given their unit normals. Spikes are cut short.
Vec mitre(Vec a, Vec b) { return (a + b) * (1 / std::max(1 + dot(a, b), 0.3F)); }

int piecesOfArc(float radius, float sweep) {
  return 1 + static_cast<int>(std::abs(sweep) * std::sqrt(radius) * 0.8F);
}

}  // namespace

void Mesh::clear() {
  vertices_.clear();
  indices_.clear();
}

void Mesh::quad(int a, int b, int c, int d) { indices_.insert(indices_.end(), {a, b, c, a, c, d}); }

void Mesh::gradient(Rect rect, Color top, Color bottom) {
  quad(count(), count() + 1, count() + 2, count() + 3);
  vertices_.push_back({rect.corner(), top});
  vertices_.push_back({{rect.right(), rect.y}, top});
  vertices_.push_back({{rect.right(), rect.bottom()}, bottom});
  vertices_.push_back({{rect.x, rect.bottom()}, bottom});
}

void Mesh::fill(std::span<const Vec> outline, Color color) {
  const size_t size = outline.size();
  const int first = count();
  const float inward = signedArea(outline) > 0 ? 0.5F : -0.5F;
  Vec before = normal(unit(outline.front() - outline.back()));
  for (size_t i = 0; i < size; ++i) {
    const size_t next = (i + 1) % size;
    const Vec after = normal(unit(outline[next] - outline[i]));
    const Vec offset = mitre(before, after) * inward;
    const int nextVertex = first + 2 * static_cast<int>(next);
    quad(count(), count() + 1, nextVertex + 1, nextVertex);
    vertices_.push_back({outline[i] + offset, color});
    vertices_.push_back({outline[i] - offset, color.faded(0)});
    before = after;
  }
  for (const size_t corner : triangulate(outline)) indices_.push_back(first + 2 * static_cast<int>(corner));
}

void Mesh::stroke(std::span<const Vec> line, float width, Color color) {
  // A line thinner than a pixel is a pixel wide, and fainter.
  Pen pen{std::max(width, 1.F) / 2, color.faded(width)};
  Vec along = line.size() > 1 ? unit(line[1] - line[0]) : Vec{1, 0};
  cap(pen, line.front(), along, true);
  for (size_t i = 1; i + 1 < line.size(); ++i) {
    const Vec next = unit(line[i + 1] - line[i]);
    join(pen, line[i], normal(along), normal(next));
    along = next;
  }
  cap(pen, line.back(), along, false);
}

void Mesh::rib(Pen& pen, Vec at, Vec left, Vec right) {
  for (int i = count(); pen.down && i < count() + 3; ++i) quad(i - 4, i - 3, i + 1, i);
  pen.down = true;
  vertices_.push_back({at + left * (pen.radius + 0.5F), pen.color.faded(0)});
  vertices_.push_back({at + left * (pen.radius - 0.5F), pen.color});
  vertices_.push_back({at + right * (pen.radius - 0.5F), pen.color});
  vertices_.push_back({at + right * (pen.radius + 0.5F), pen.color.faded(0)});
}

void Mesh::cap(Pen& pen, Vec at, Vec along, bool start) {
  const int pieces = piecesOfArc(pen.radius, kPi / 2);
  for (int i = 0; i <= pieces; ++i) {
    const Vec turn = polar(kPi / 2 * real(start ? i - pieces : i) / real(pieces));
    rib(pen, at, along * turn.y + normal(along) * turn.x, along * turn.y - normal(along) * turn.x);
  }
}

void Mesh::join(Pen& pen, Vec at, Vec before, Vec after) {
  constexpr float kGentle = 0.9F;  // the cosine of a bend that a mitre hides
  if (dot(before, after) > kGentle) {
    rib(pen, at, mitre(before, after), mitre(before, after) * -1);
    return;
  }
  const float sweep = std::atan2(cross(before, after), dot(before, after));
  const int pieces = piecesOfArc(pen.radius, sweep);
  for (int i = 0; i <= pieces; ++i) {
    const Vec left = Matrix::rotate(sweep * real(i) / real(pieces))(before);
    rib(pen, at, left, left * -1);
  }
}

}  // namespace clew::desktop
