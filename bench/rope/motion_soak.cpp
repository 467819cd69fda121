// Usage: rope_motion_soak [RUNS [FIRST_SEED]]. Exits 1 if any run breaks a promise.
#include <fmt/format.h>

#include "core/text.hpp"
#include "support/motion_referee.hpp"
#include "support/random_motion.hpp"

namespace clew::rope_lab {
namespace {

constexpr int kSteps = 100;

int soak(uint64_t runs, uint64_t first) {
  MotionTally tally;
  uint64_t faults = 0;
  for (uint64_t seed = first; seed < first + runs; ++seed) {
    try {
      runInMotion(seed, kSteps, tally);
    } catch (const Fault& fault) {
      fmt::print("seed {}: {}\n", seed, fault.name);
      ++faults;
    }
    if ((seed - first + 1) % 10'000 == 0) fmt::print(stderr, "{} of {}\n", seed - first + 1, runs);
  }
  fmt::print("{} moves of a rock, of which {} carried the taut path\n", tally.moves, tally.carries);
  fmt::print("stopped by a crush {}, by the limit {}, by an end {}\n", tally.stops[1], tally.stops[2],
             tally.stops[3] + tally.stops[4]);
  fmt::print("{} reels came home, and {} met a gap too narrow\n", tally.reelsHome, tally.reelsBlocked);
  fmt::print("{} runs from seed {}: {} faults\n", runs, first, faults);
  return faults == 0 ? 0 : 1;
}

}  // namespace
}  // namespace clew::rope_lab

int main(int argc, char** argv) try {
  const auto runs = clew::core::parseInteger<uint32_t>(argc > 1 ? argv[1] : "100000");
  const auto first = clew::core::parseInteger<uint32_t>(argc > 2 ? argv[2] : "1000000");
  if (runs && first && argc <= 3) return clew::rope_lab::soak(*runs, *first);
  std::fputs("Usage: rope_motion_soak [RUNS [FIRST_SEED]]\n", stderr);
  return 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
