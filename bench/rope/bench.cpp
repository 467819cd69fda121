// Puts three ropes through the same dives, and prints their faults and their cost.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "allocations.hpp"
#include "chain.hpp"
#include "games/rope_lab/rules/lab.hpp"
#include "referee.hpp"

namespace clew::rope_lab {
namespace {

using rope::Point;

constexpr uint64_t kFirstSeed = 1000;
constexpr int32_t kSwimSpeed = 300;  // 4.4 m/s
constexpr int32_t kReelSpeed = 1000;
constexpr Point kCurrent{3, 2};

/// One step of a recorded dive.
struct Step {
  std::vector<Point> track;
  Point end;
  int64_t length;
};
using Steps = std::span<const Step>;

Step stepOf(const rope::Rope& hose) {
  return {{hose.track().begin(), hose.track().end()}, hose.end(), hose.length()};
}

// The three ropes, behind the same two calls.
struct Ours {
  rope::Rope hose;
  explicit Ours(const rope::World& world) : hose(world, {}, kDiveOptions) {}
  void step(const Step& step) {
    for (const Point p : step.track) hose.moveTo(p);
    hose.relax(kCurrent);
  }
  [[nodiscard]] auto points() const { return hose.slack(); }
};

template <Switches kSwitches>
struct Simple {
  SimpleRope line;
  explicit Simple(const rope::World& world) : line(world, {}, kDiveOptions.link) {}
  void step(const Step& step) {
    for (const Point p : step.track) line.follow(p, kSwitches);
    line.relax(kSwitches);
  }
  [[nodiscard]] auto points() const { return line.points(); }
};

struct Jointed {
  Chain chain;
  explicit Jointed(const rope::World& world) : chain(world, kDiveOptions.link) {}
  void step(const Step& step) { chain.step(step.end, step.length); }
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

struct Dive {
  rope::World world;
  std::vector<Step> steps;
};

constexpr int kDives = 200;
constexpr int kStepsOut = 900;

Dive shortDive(uint64_t seed) {
  Dive dive{rope::World(denseCave(seed)), {}};
  rope::Rope hose(dive.world, {}, kDiveOptions);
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
    Line line(dive.world);
    std::vector<Point> trail{{}};
    bool inRock = false;
    for (const Step& step : dive.steps) {
      line.step(step);
      trail.insert(trail.end(), step.track.begin(), step.track.end());
      inRock = inRock || referee.entersRock(line.points());
    }
    entered += static_cast<int>(inRock);
    hopped += static_cast<int>(!referee.sameSides(line.points(), trail));
    points += line.points().size();
    Line timed(dive.world);
    time += timePerStep(timed, dive.steps);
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

void compareFaults() {
  std::vector<Dive> dives;
  for (uint64_t seed = kFirstSeed; seed < kFirstSeed + kDives; ++seed) dives.push_back(shortDive(seed));
  fmt::print("{} dives of {} steps\n{:<28}{:>14}{:>12}{:>14}{:>12}\n", kDives, kStepsOut, "rope",
             "entered rock", "wrong side", "final points", "us a step");
  reportFaults<Ours>("Clew", dives);
  reportFaults<Simple<Switches{}>>("simple method", dives);
  reportFaults<Simple<Switches{.collect = false}>>("simple, no collecting", dives);
  reportFaults<Simple<Switches{.guardEnd = true, .sweep = true}>>("simple, cured", dives);
  reportFaults<Jointed>("Box2D chain", dives);
  fmt::print("\nReels that never arrived, of {}\n", kDives);
  reportReels("simple method", {});
  reportReels("along the taut path", {.guardEnd = true, .sweep = true, .windTaut = true});
  reportReels("along the body's route, as Clew does", Switches::cured());
}

constexpr size_t kTimedSteps = 300;
constexpr int kTimedDives = 15;

/// A dive that goes on for kTimedSteps after its rope has reached a number of points.
Dive longDive(const std::vector<rope::Polygon>& cave, uint64_t seed, size_t points) {
  Ours ours{rope::World(cave)};
  Dive dive{ours.hose.world(), {}};
  Wanderer wanderer(seed, kSwimSpeed, kDenseCaveRange);
  for (size_t timed = 0; timed < kTimedSteps;) {
    if (dive.steps.size() > 100 * points) return {};  // walled in
    ours.hose.slide(wanderer.next(ours.hose.end()));
    ours.hose.relax(kCurrent);
    dive.steps.push_back(stepOf(ours.hose));
    if (timed > 0 || ours.points().size() >= points) ++timed;
  }
  return dive;
}

template <class MakeCave>
std::vector<Dive> longDives(size_t points, MakeCave makeCave) {
  std::vector<Dive> dives;
  for (uint64_t seed = kFirstSeed; dives.size() < kTimedDives; ++seed) {
    Dive dive = longDive(makeCave(seed), seed, points);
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
  size_t points = 0;
  size_t allocated = 0;
  for (const Dive& dive : dives) {
    Line line(dive.world);
    const Steps steps = dive.steps;
    for (const Step& step : steps.first(steps.size() - kTimedSteps)) line.step(step);
    const size_t before = allocations();
    const double time = timePerStep(line, steps.last(kTimedSteps));
    allocated += allocations() - before;
    times.push_back(time);
    points += line.points().size();
  }
  const std::string counted =
      std::is_same_v<Line, Jointed> ? "-" : std::to_string(allocated);  // it uses malloc
  fmt::print("{:<44}{:>8}{:>12.1f}{:>13}\n", name, points / dives.size(), median(times), counted);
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
  fmt::print("\nThe last {} steps of {} long dives\n{:<44}{:>8}{:>12}{:>13}\n", kTimedSteps, kTimedDives,
             "rope", "points", "median us", "allocations");
  const std::vector<Dive> dives = longDives(1000, denseCave);
  reportCost<Ours>("Clew", dives);
  reportCost<Simple<Switches{}>>("simple method", dives);
  reportCost<Jointed>("Box2D chain", std::span(dives).first(5));
  reportCost<Ours>("Clew, ten times the rocks and the area",
                   longDives(1000, [](uint64_t seed) { return randomCave(seed, 190, 126, 1500); }));
  reportCost<Ours>("Clew, ten times the vertices on each rock", longDives(1000, roughCave));
  reportCost<Ours>("Clew, a tenth of the rope", longDives(75, denseCave));
  reportTaut("Clew, a taut step", dives, 0);
  reportTaut("Clew, a taut step with a radius", dives, kDiveOptions.radius);
}

}  // namespace
}  // namespace clew::rope_lab

int main() try {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  clew::rope_lab::compareFaults();
  clew::rope_lab::compareCosts();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
