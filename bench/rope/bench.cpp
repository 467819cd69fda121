// Puts three ropes through the same dives, and prints their faults and their cost.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "../heap.hpp"
#include "chain.hpp"
#include "games/rope_lab/rules/lab.hpp"
#include "paddle.hpp"
#include "referee.hpp"

namespace clew::rope_lab {
namespace {

using rope::Point;

constexpr uint64_t kFirstSeed = 1000;
constexpr int32_t kSwimSpeed = 300;  // 4.4 m/s
constexpr int32_t kReelSpeed = 1000;
/// Less than a link, so that the link to the diver can cut a corner; more than half the chain's thickness.
constexpr int32_t kThinRadius = 300;
constexpr Point kCurrent{3, 2};

/// One step of a recorded dive.
struct Step {
  std::vector<Point> track;
  Point end;
  int64_t length;
  /// For each rock that moves, where it was sent and where it came to.
  std::vector<rope::Pose> sent = {};
  std::vector<rope::Pose> poses = {};
};
using Steps = std::span<const Step>;

Step stepOf(const rope::Rope& hose) {
  return {{hose.track().begin(), hose.track().end()}, hose.end(), hose.length()};
}

struct Dive {
  rope::World world;
  std::vector<Step> steps;
  rope::Options options = kDiveOptions;
  /// This many of the world's last rocks may move.
  size_t movers = 0;
};

// The three ropes, behind the same two calls.
struct Ours {
  rope::Rope hose;
  explicit Ours(const Dive& dive) : hose(dive.world, {}, dive.options) {}
  void step(const Step& step) {
    for (const Point p : step.track) hose.moveTo(p);
    place(step.sent);
    hose.relax(kCurrent);
  }
  void place(std::span<const rope::Pose> poses) {
    for (size_t i = 0; i < poses.size(); ++i)
      hose.placeRock(hose.world().size() - poses.size() + i, poses[i]);
  }
  [[nodiscard]] auto points() const { return hose.slack(); }
};

template <Switches kSwitches>
struct Simple {
  SimpleRope line;
  explicit Simple(const Dive& dive) : line(dive.world, {}, dive.options.link) {}
  void step(const Step& step) {
    for (const Point p : step.track) line.follow(p, kSwitches);
    line.relax(kSwitches);
  }
  [[nodiscard]] auto points() const { return line.points(); }
};

struct Jointed {
  Chain chain;
  explicit Jointed(const Dive& dive) : chain(dive.world, dive.options.link, dive.movers) {}
  void step(const Step& step) { chain.step(step.end, step.length, step.poses); }
  [[nodiscard]] auto points() const { return chain.points(); }
};

/// Processor time, so that other work on the machine does not count.
template <class Work>
double microseconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

template <class Line>
double timePerStep(Line& line, Steps steps) {
  return microseconds([&] {
           for (const Step& step : steps) line.step(step);
         }) /
         static_cast<double>(steps.size());
}

constexpr int kDives = 200;
constexpr int kStepsOut = 900;

Dive shortDive(uint64_t seed, int32_t radius) {
  Dive dive{rope::World(denseCave(seed)), {}, {.link = kDiveOptions.link, .radius = radius}};
  rope::Rope hose(dive.world, {}, dive.options);
  Wanderer wanderer(seed, kSwimSpeed, kDenseCaveRange);
  for (int i = 0; i < kStepsOut; ++i) {
    hose.slide(wanderer.next(hose.end()));
    dive.steps.push_back(stepOf(hose));
  }
  return dive;
}

template <class Line>
void reportFaults(const char* name, const std::vector<Dive>& dives) {
  int entered = 0;
  int hopped = 0;
  double time = 0;
  size_t points = 0;
  for (const Dive& dive : dives) {
    const Referee referee(dive.world);
    Line line(dive);
    std::vector<Point> trail{{}};
    bool inRock = false;
    for (const Step& step : dive.steps) {
      time += microseconds([&] { line.step(step); }) / kStepsOut;
      trail.insert(trail.end(), step.track.begin(), step.track.end());
      inRock = inRock || referee.entersRock(line.points());
    }
    entered += static_cast<int>(inRock);
    hopped += static_cast<int>(!referee.sameSides(line.points(), trail));
    points += line.points().size();
  }
  fmt::print("{:<28}{:>14}{:>12}{:>14}{:>12.1f}\n", name, entered, hopped, points / dives.size(),
             time / kDives);
}

void reportReels(const char* name, Switches switches) {
  int failed = 0;
  for (uint64_t seed = kFirstSeed; seed < kFirstSeed + kDives; ++seed) {
    Lab lab(denseCave(seed), {}, kDiveOptions);
    lab.switches = switches;
    Wanderer wanderer(seed, kSwimSpeed, kDenseCaveRange);
    for (int i = 0; i < kStepsOut; ++i) lab.drag(wanderer.next(lab.diver()), 2 * kSwimSpeed);
    int64_t patience = 60 + 4 * int64_t{kStepsOut} * kSwimSpeed / kReelSpeed;
    while (patience > 0 && lab.reel(kReelSpeed) != Reeling::Home) --patience;
    failed += static_cast<int>(patience == 0);
  }
  fmt::print("{:<44}{:>4}\n", name, failed);
}

void compareFaults(int32_t radius) {
  std::vector<Dive> dives;
  for (uint64_t seed = kFirstSeed; seed < kFirstSeed + kDives; ++seed)
    dives.push_back(shortDive(seed, radius));
  fmt::print("{} dives of {} steps, by a diver of radius {}\n", kDives, kStepsOut, radius);
  fmt::print("{:<28}{:>14}{:>12}{:>14}{:>12}\n", "rope", "entered rock", "wrong side", "final points",
             "us a step");
  reportFaults<Ours>("Clew", dives);
  reportFaults<Simple<Switches{}>>("simple method", dives);
  reportFaults<Simple<Switches{.collect = false}>>("simple, no collecting", dives);
  reportFaults<Jointed>("Box2D chain", dives);
  fmt::print("\n");
}

void compareReels() {
  fmt::print("Reels that never arrived, of {}\n", kDives);
  reportReels("simple method", {});
  reportReels("along the taut path", {.windTaut = true});
  reportReels("along the body's route, as Clew does", {.bodyRoute = true});
}

constexpr size_t kTimedSteps = 300;
constexpr int kTimedDives = 15;

/// The cave, with its first boulders and pebbles made last, each about its own middle.
rope::World worldWithMovers(std::vector<rope::Polygon> cave, size_t movers) {
  std::vector<rope::Rock> loose;
  std::erase_if(cave, [&](const rope::Polygon& ring) {
    const Point middle{(ring[0].x + ring[ring.size() / 2].x) / 2, (ring[0].y + ring[ring.size() / 2].y) / 2};
    if (loose.size() == movers || ring.size() < 4) return false;
    loose.push_back({.outline = ring, .pose = {middle}});
    for (Point& p : loose.back().outline) p = {p.x - middle.x, p.y - middle.y};
    return true;
  });
  rope::World world(std::move(cave));
  for (const rope::Rock& rock : loose) world.add(rock);
  return world;
}

/// Each mover goes at 1 m/s and turns at 30 degrees a second. It backs off from whatever has stopped it.
void sendMovers(Ours& ours, Step& step, std::span<int> ways) {
  const rope::World& world = ours.hose.world();
  for (size_t i = 0; i < ways.size(); ++i) {
    const size_t rock = world.size() - ways.size() + i;
    const rope::Pose now = world.pose(rock);
    const core::Fixed2 by = core::polar(static_cast<core::Angle>(37 * i), ways[i] * kMetre / 60);
    const auto angle = static_cast<rope::Angle>(int64_t{now.angle} + int64_t{ways[i]} * rope::degrees(1) / 2);
    step.sent.push_back({{now.at.x + by.x, now.at.y + by.y}, angle});
    if (ours.hose.placeRock(rock, step.sent.back()) != rope::Stop::None) ways[i] = -ways[i];
    step.poses.push_back(world.pose(rock));
  }
  step.end = ours.hose.end();
  step.length = ours.hose.length();
}

/// A dive that goes on for kTimedSteps after its rope has reached a number of points. Rocks move in those
/// steps.
Dive longDive(const std::vector<rope::Polygon>& cave, uint64_t seed, size_t points, size_t movers) {
  Dive dive{.world = worldWithMovers(cave, movers), .steps = {}, .movers = movers};
  Ours ours(dive);
  Wanderer wanderer(seed, kSwimSpeed, kDenseCaveRange);
  std::vector<int> ways(movers, 1);
  for (size_t timed = 0; timed < kTimedSteps;) {
    if (dive.steps.size() > 2000 + 15 * ours.points().size()) return {};  // walled in
    ours.hose.slide(wanderer.next(ours.hose.end()));
    dive.steps.push_back(stepOf(ours.hose));
    if (timed > 0 || ours.points().size() >= points) {
      sendMovers(ours, dive.steps.back(), ways);
      ++timed;
    }
    ours.hose.relax(kCurrent);
  }
  return dive;
}

template <class MakeCave>
std::vector<Dive> longDives(size_t points, MakeCave makeCave, size_t movers = 0) {
  std::vector<Dive> dives;
  for (uint64_t seed = kFirstSeed; dives.size() < kTimedDives; ++seed) {
    Dive dive = longDive(makeCave(seed), seed, points, movers);
    if (!dive.steps.empty()) dives.push_back(std::move(dive));
  }
  return dives;
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

template <class Line>
void reportCost(const char* name, std::span<const Dive> dives) {
  std::vector<double> times;
  std::vector<double> timesPerPoint;
  size_t points = 0;
  for (const Dive& dive : dives) {
    Line line(dive);
    const Steps steps = dive.steps;
    for (const Step& step : steps.first(steps.size() - kTimedSteps)) line.step(step);
    const size_t before = line.points().size();
    times.push_back(timePerStep(line, steps.last(kTimedSteps)));
    const size_t mean = (before + line.points().size()) / 2;
    timesPerPoint.push_back(times.back() * 1000 / static_cast<double>(mean));
    points += mean;
  }
  fmt::print("{:<44}{:>8}{:>12.1f}{:>13.0f}\n", name, points / dives.size(), median(times),
             median(timesPerPoint));
}

/// The rope is first led along the dive and reeled home, so that its buffers have grown.
void reportAllocations(const Dive& dive) {
  Ours ours(dive);
  const auto outAndHome = [&] {
    const size_t before = bench::allocations();
    for (const Step& step : dive.steps) {
      for (const Point p : step.track) ours.hose.slide(p);
      ours.hose.relax(kCurrent);
    }
    while (!ours.hose.reel(kReelSpeed)) ours.hose.relax(kCurrent);
    return bench::allocations() - before;
  };
  const size_t first = outAndHome();
  fmt::print("Allocations in a dive of {} steps and its reel: {}, and {} the second time\n",
             dive.steps.size(), first, outAndHome());
}

/// Never calls relax(), so only the taut paths move, and the slack rope's last link.
void reportTaut(const char* name, std::span<const Dive> dives, int32_t radius) {
  std::vector<double> times;
  for (const Dive& dive : dives) {
    rope::Rope hose(dive.world, {}, {.link = kDiveOptions.link, .radius = radius});
    const double time = microseconds([&] {
      for (const Step& step : dive.steps) {
        for (const Point p : step.track) hose.moveTo(p);
      }
    });
    times.push_back(time / static_cast<double>(dive.steps.size()));
  }
  fmt::print("{:<44}{:>8}{:>12.2f}\n", name, "", median(times));
}

/// The dense cave, with each edge cut in ten and roughened by a few millimetres.
std::vector<rope::Polygon> roughCave(uint64_t seed) {
  std::vector<rope::Polygon> cave = denseCave(seed);
  for (rope::Polygon& ring : cave) {
    rope::Polygon rough;
    for (size_t i = 0; i < ring.size(); ++i) {
      const Point a = ring[i];
      const Point b = ring[(i + 1) % ring.size()];
      const core::Fixed2 way{b.x - a.x, b.y - a.y};
      for (int k = 0; k < 10; ++k) {
        const core::Fixed2 p = core::scaled(way, k, 10) + core::scaled({way.y, -way.x}, k % 2, 400);
        rough.push_back({a.x + p.x, a.y + p.y});
      }
    }
    try {
      const rope::World check({rough});
      ring = rough;
    } catch (const rope::Error&) {
      continue;  // too thin to roughen
    }
  }
  return cave;
}

void compareCosts() {
  fmt::print("The last {} steps of {} long dives\n{:<44}{:>8}{:>12}{:>13}\n", kTimedSteps, kTimedDives,
             "rope", "points", "us a step", "ns a point");
  const std::vector<Dive> dives = longDives(1000, denseCave);
  reportCost<Ours>("Clew", dives);
  reportCost<Simple<Switches{}>>("simple method", std::span(dives).first(5));
  reportCost<Jointed>("Box2D chain", dives);
  const auto wideCave = [](uint64_t seed) { return randomCave(seed, 190, 126, 1500); };
  reportCost<Ours>("Clew, ten times the rocks and the area", longDives(1000, wideCave));
  const std::vector<Dive> moving = longDives(1000, denseCave, 20);
  reportCost<Ours>("Clew, 20 rocks moving", moving);
  reportCost<Jointed>("Box2D chain, 20 rocks moving", moving);
  reportCost<Ours>("Clew, the same with ten times the rocks", longDives(1000, wideCave, 20));
  reportCost<Ours>("Clew, ten times the vertices on each rock", longDives(1000, roughCave));
  reportCost<Ours>("Clew, a tenth of the rope", longDives(85, denseCave));
  reportTaut("Clew, a taut step", dives, 0);
  reportTaut("Clew, a taut step with a radius", dives, kDiveOptions.radius);
  reportAllocations(dives.front());
  fmt::print("\n");
}

}  // namespace
}  // namespace clew::rope_lab

int main() try {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  using namespace clew::rope_lab;
  compareCosts();
  comparePaddles();
  compareFaults(kDiveOptions.radius);
  compareFaults(kThinRadius);
  compareReels();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
