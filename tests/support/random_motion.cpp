#include "support/random_motion.hpp"

#include <algorithm>

#include "support/motion_referee.hpp"
#include "support/random_dive.hpp"

namespace clew::rope_lab {
namespace {

using rope::Point;
using rope::Side;

constexpr int32_t kRange = 10 * kMetre;
/// Judging the whole rope costs far more than moving it. A hop would last, and so is never missed.
constexpr int kStepsPerJudgement = 8;

class Run {
 public:
  Run(uint64_t seed, MotionTally& tally)
      : random_(seed),
        rope_(rope::World(randomCave(seed, 24, 24, 30)), {}, anyOptions()),
        referee_(rope_),
        tally_(tally) {
    for (size_t rock = 1 + static_cast<size_t>(random_.below(20)); rock-- > 0;)
      drifters_.push_back(anyDrift(rock));
  }

  void play(int steps) {
    std::array wanderers{anyWanderer(), anyWanderer()};
    const Point weight = anyPoint(20);
    const bool towing = random_.below(2) == 0;
    for (int step = 0; step < steps; ++step) {
      for (const Side side : {Side::Base, Side::End}) {
        const Point wanted =
            wanderers.at(side == Side::End ? 1 : 0).next(side == Side::End ? rope_.end() : rope_.base());
        towing ? rope_.drag(side, wanted) : rope_.slide(side, wanted);
        referee_.followEnds(rope_);
      }
      for (Drifter& drifter : drifters_) move(drifter);
      if (random_.below(50) == 0) replace(drifters_[random_.next() % drifters_.size()]);
      rope_.relax(weight);
      if (random_.below(kStepsPerJudgement) == 0) referee_.judge(rope_);
    }
    referee_.judge(rope_);
  }

  void reelHome() {
    const Side side = random_.below(2) == 0 ? Side::Base : Side::End;
    const int32_t speed = 500 + random_.below(2001);
    int64_t patience = rope_.wayHome(side) / (speed - 3) + 2;
    for (bool done = false; !done; referee_.followEnds(rope_)) {
      if (--patience < 0) throw Fault{"stalled reel"};
      done = rope_.reel(side, speed);
      rope_.relax();
      MotionReferee::judgeEnds(rope_);
    }
    referee_.judge(rope_);
    const int32_t radius = side == Side::Base ? rope_.options().baseRadius : rope_.options().radius;
    if (rope_.length() != 0 && radius == 0) throw Fault{"stalled reel"};
    if (rope_.length() != 0) MotionReferee::judgeBlocked(rope_, side);
    ++(rope_.length() == 0 ? tally_.reelsHome : tally_.reelsBlocked);
  }

 private:
  struct Drifter {
    size_t rock;
    Point velocity;
    rope::Angle spin;
  };

  Point anyPoint(int reach) {
    const int x = random_.below(2 * reach + 1) - reach;
    return {x, random_.below(2 * reach + 1) - reach};
  }

  Wanderer anyWanderer() {
    const int32_t speed = 200 + random_.below(1000);
    return {random_.next(), speed, kRange};
  }

  rope::Options anyOptions() {
    return {.link = 1000,
            .radius = std::max(random_.below(2000) - 500, 0),
            .limit = random_.below(3) == 0 ? 0 : 5 * kMetre + random_.below(35 * kMetre),
            .baseRadius = std::max(random_.below(3000) - 1500, 0),
            .hang = random_.below(4) == 0};
  }

  Drifter anyDrift(size_t rock) {
    const Point velocity = anyPoint(random_.below(8) == 0 ? 3000 : 300);
    const rope::Angle spin = rope::degrees(1) / 16 * (random_.below(97) - 48);
    return {rock, velocity, random_.below(4) == 0 ? 0 : spin};
  }

  void move(Drifter& drifter) {
    const rope::Polygon ring = rope_.world().rings(drifter.rock).front();
    const Point pivot{(ring[0].x + ring[ring.size() / 2].x) / 2, (ring[0].y + ring[ring.size() / 2].y) / 2};
    if (std::abs(pivot.x) > kRange && (pivot.x > 0) == (drifter.velocity.x > 0)) drifter.velocity.x *= -1;
    if (std::abs(pivot.y) > kRange && (pivot.y > 0) == (drifter.velocity.y > 0)) drifter.velocity.y *= -1;
    bool went = judged(drifter.rock, [&] { return rope_.moveRock(drifter.rock, drifter.velocity); });
    try {
      went = went && judged(drifter.rock, [&] { return rope_.turnRock(drifter.rock, pivot, drifter.spin); });
    } catch (const rope::Error&) {
      drifter.spin = 0;  // too thin to turn
    }
    if (!went && random_.below(3) == 0) drifter = anyDrift(drifter.rock);
  }

  template <class Move>
  bool judged(size_t rock, Move move) {
    before_.assign(rope_.taut().begin(), rope_.taut().end());
    const rope::Stop stop = move();
    referee_.followRock(rope_, rock);
    if (stop != rope::Stop::None) MotionReferee::judgeStop(rope_, rock, stop);
    ++tally_.moves;
    ++tally_.stops.at(static_cast<size_t>(stop));
    if (!std::equal(before_.begin(), before_.end(), rope_.taut().begin(), rope_.taut().end()))
      ++tally_.carries;
    return stop == rope::Stop::None;
  }

  void replace(Drifter& drifter) {
    const rope::Polygon outline = random_.below(2) == 0 ? rope::circle({}, 200 + random_.below(kMetre))
                                                        : rope::box({-kMetre, -20}, {kMetre, 20});
    const auto added =
        rope_.addRock({.outline = outline, .pose = {anyPoint(kRange), rope::degrees(random_.below(180))}});
    if (!added) return;
    referee_.noteAdded(rope_, *added);
    rope_.removeRock(drifter.rock);
    referee_.noteRemoved(drifter.rock);
    drifter.rock = *added;
  }

  core::Random random_;
  rope::Rope rope_;
  MotionReferee referee_;
  MotionTally& tally_;
  std::vector<Drifter> drifters_;
  std::vector<Point> before_;
};

}  // namespace

void runInMotion(uint64_t seed, int steps, MotionTally& tally) {
  Run run(seed, tally);
  run.play(steps);
  run.reelHome();
}

}  // namespace clew::rope_lab
