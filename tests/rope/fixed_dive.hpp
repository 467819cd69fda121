// One dive that uses every part of the library, hashed.
#pragma once

#include "support/random_dive.hpp"

namespace clew::rope {

struct DiveHashes {
  uint64_t rules = 0;
  uint64_t slack = 0;
  friend bool operator==(DiveHashes, DiveHashes) = default;
};

/// Changes only when the rope is meant to move differently. A change to `rules` breaks saved dives.
inline constexpr DiveHashes kFixedDive{1560290721430606242U, 17079094172307491834U};

inline DiveHashes hashFixedDive() {
  DiveHashes hashes;
  const auto mix = [](uint64_t& hash, int64_t n) {
    hash = core::Random(hash ^ static_cast<uint64_t>(n)).next();
  };
  Rope rope(World(rope_lab::randomCave(7, 60, 40, 150)), {}, {.link = 1000, .radius = 1500, .limit = 90'000});
  const auto record = [&] {
    rope.relax([](Point at) { return Point{at.y / 8000, 5}; });
    mix(hashes.rules, rope.length());
    for (const Point p : rope.taut()) mix(hashes.rules, p.x * int64_t{kMaxCoordinate} + p.y);
    for (const Point p : rope.slack()) mix(hashes.slack, p.x * int64_t{kMaxCoordinate} + p.y);
  };
  rope_lab::Wanderer wanderer(7, 600, 20 * rope_lab::kMetre);
  for (int step = 0; step < 1500; ++step) {
    rope.slide(wanderer.next(rope.end()));
    if (step % 500 == 499 && !rope.wraps().empty()) {
      rope.removeRock(rope.wraps().front().rock);
      rope.pack();
    }
    record();
  }
  while (!rope.reel(900)) record();
  return hashes;
}

}  // namespace clew::rope
