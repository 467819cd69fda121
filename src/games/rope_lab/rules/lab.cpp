#include "games/rope_lab/rules/lab.hpp"

#include "core/fixed.hpp"

namespace clew::rope_lab {

using rope::Point;

Lab::Lab(std::vector<rope::Polygon> rocks, Point base, rope::Options options)
    : truth_(rope::World(std::move(rocks)), base, options),
      simple_(truth_.world(), base, options.link),
      sides_(truth_.world()) {}

void Lab::slideToward(Point toward, int32_t speed) {
  const core::Fixed2 step = core::limited({toward.x - diver().x, toward.y - diver().y}, speed);
  truth_.slide({diver().x + step.x, diver().y + step.y});
}

void Lab::followDiver(const Switches& how) {
  for (const Point p : truth_.track()) simple_.follow(p, how);
}

void Lab::drag(Point toward, int32_t speed) {
  slideToward(toward, speed);
  followDiver(switches);
  rest();
}

Reeling Lab::reel(int32_t speed) {
  const Point start = diver();
  // The diver's radius keeps its centre away from a point that lies on rock, so the reach must include it.
  const int32_t reach = truth_.options().link + truth_.options().radius + speed;
  simple_.wind(reach, switches);
  if (switches.bodyRoute) {
    truth_.reel(speed);
  } else {
    const std::span<const Point> line = switches.windTaut ? truth_.taut() : points();
    slideToward(line[line.size() > 1 ? line.size() - 2 : 0], speed);
  }
  Switches winding = switches;
  winding.payOut = false;
  followDiver(winding);
  rest();
  if (truth_.length() == 0) {
    simple_ = SimpleRope(truth_.world(), truth_.base(), truth_.options().link);
    return Reeling::Home;
  }
  const int32_t moved = core::length({diver().x - start.x, diver().y - start.y});
  return moved > speed / 16 ? Reeling::Moving : Reeling::Stuck;
}

void Lab::rest() {
  simple_.relax(switches);
  truth_.relax();
}

void Lab::rebuild(std::vector<rope::Polygon> rocks) {
  Lab fresh(std::move(rocks), truth_.base(), truth_.options());
  fresh.switches = switches;
  *this = std::move(fresh);
}

void Lab::restart() { rebuild({rocks().begin(), rocks().end()}); }

void Lab::addRock(rope::Polygon rock) {
  std::vector<rope::Polygon> more(rocks().begin(), rocks().end());
  more.push_back(std::move(rock));
  rebuild(std::move(more));
}

void Lab::removeRock(size_t index) {
  if (index >= rocks().size()) throw rope::Error(index, "does not exist");
  std::vector<rope::Polygon> fewer(rocks().begin(), rocks().end());
  fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
  rebuild(std::move(fewer));
}

std::vector<size_t> Lab::linksInRock() const {
  std::vector<size_t> links;
  for (size_t i = 0; i + 1 < points().size(); ++i) {
    if (!truth_.world().clear(points()[i], points()[i + 1])) links.push_back(i);
  }
  return links;
}

bool Lab::wrongSide() const { return sides_.word(points()) != sides_.word(truth_.taut()); }

}  // namespace clew::rope_lab
