// Usage: rope_soak [DIVES [FIRST_SEED]]. Exits 1 if any dive breaks a promise.
#include <fmt/format.h>

#include <optional>

#include "core/text.hpp"
#include "referee.hpp"

namespace clew::rope_lab {
namespace {

using rope::Point;

constexpr uint64_t kDivesPerCave = 50;
constexpr int kStepsOut = 300;
/// Judging the whole rope costs far more than moving it. A hop would last, and so is never missed.
constexpr int kStepsPerJudgement = 16;

struct Fault {
  const char* name;
};

/// One random dive out and home again. It throws the first Fault.
class Dive {
 public:
  Dive(rope::Rope hose, const Referee& referee, uint64_t seed)
      : hose_(std::move(hose)), referee_(referee), random_(seed), trail_{hose_.base()} {
    if (random_.below(2) == 0) hose_.setLimit(5 * kMetre + random_.below(25 * kMetre));
    if (random_.below(2) == 0) drift_ = {random_.below(61) - 30, random_.below(61) - 30};
  }

  void swim() {
    const uint64_t seed = random_.next();
    Wanderer wanderer(seed, 200 + random_.below(801), kDenseCaveRange);
    for (int i = 0; i < kStepsOut; ++i) {
      hose_.slide(wanderer.next(hose_.end()));
      finishStep();
    }
    judge();
  }

  void reelHome() {
    const int32_t speed = 500 + random_.below(2001);
    for (bool home = false; !home;) {
      const int64_t before = hose_.wayHome();
      home = hose_.reel(speed);
      if (!home && before - hose_.wayHome() < speed - 3) throw Fault{"stalled reel"};
      if (before - hose_.wayHome() > speed + speed / 10) throw Fault{"reel too fast"};
      finishStep();
    }
    if (hose_.end() != hose_.base()) throw Fault{"stalled reel"};
    judge();
  }

  [[nodiscard]] size_t bends() const { return hose_.wraps().size(); }

 private:
  void finishStep() {
    trail_.insert(trail_.end(), hose_.track().begin(), hose_.track().end());
    hose_.relax(drift_);
    if (referee_.nearRock(hose_.end(), hose_.options().radius)) throw Fault{"diver in rock"};
    if (hose_.options().limit != 0 && hose_.length() > hose_.options().limit) throw Fault{"past the limit"};
    if (random_.below(kStepsPerJudgement) == 0) judge();
  }

  void judge() const {
    for (const auto line : {hose_.slack(), hose_.taut()}) {
      if (referee_.entersRock(line)) throw Fault{"entry into rock"};
      if (!referee_.sameSides(line, trail_)) throw Fault{"hop"};
    }
  }

  rope::Rope hose_;
  const Referee& referee_;
  core::Random random_;
  std::vector<Point> trail_;
  Point drift_;
};

int soak(uint64_t dives, uint64_t first) {
  std::optional<rope::Rope> fresh;
  std::optional<Referee> referee;
  uint64_t faults = 0;
  uint64_t bends = 0;
  for (uint64_t seed = first; seed < first + dives; ++seed) {
    if (!fresh || seed % kDivesPerCave == 0) {
      const uint64_t cave = seed / kDivesPerCave;
      rope::Options options = kDiveOptions;
      if (cave % 4 == 0) options.radius = 0;
      fresh.emplace(rope::World(denseCave(cave)), Point{}, options);
      referee.emplace(fresh->world());
    }
    try {
      Dive dive(*fresh, *referee, seed);
      dive.swim();
      bends += dive.bends();
      dive.reelHome();
    } catch (const Fault& fault) {
      fmt::print("seed {}: {}\n", seed, fault.name);
      ++faults;
    }
    if ((seed - first + 1) % 10'000 == 0) fmt::print(stderr, "{} of {}\n", seed - first + 1, dives);
  }
  fmt::print("{} dives from seed {}, round {} corners in all: {} faults\n", dives, first, bends, faults);
  return faults == 0 ? 0 : 1;
}

}  // namespace
}  // namespace clew::rope_lab

int main(int argc, char** argv) try {
  const auto dives = clew::core::parseInteger<uint32_t>(argc > 1 ? argv[1] : "100000");
  const auto first = clew::core::parseInteger<uint32_t>(argc > 2 ? argv[2] : "1000000");
  if (dives && first && argc <= 3) return clew::rope_lab::soak(*dives, *first);
  std::fputs("Usage: rope_soak [DIVES [FIRST_SEED]]\n", stderr);
  return 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
