// Usage: online_simulation [MATCHES]
// How many turns land where their rider saw them, and whether everyone agrees in matches on rough lines.

#include <fmt/format.h>

#include "support/simulated_matches.hpp"

namespace clew::test {
namespace {

/// The tests, by which the numbers were tuned, use the first seeds.
constexpr uint64_t kFirstSeed = 1'000'000;

void landings() {
  constexpr int kTurns = 20'000;
  fmt::print("round trip   compensated   not compensated\n");
  for (const int roundTrip : {0, 50, 100, 150, 200, 300, 400}) {
    const LineQuality line{roundTrip, 30, 10};
    fmt::print("{:>7} ms {:>12.2f}% {:>16.2f}%\n", roundTrip,
               measureLanding(line, true, kTurns, kFirstSeed).percent(),
               measureLanding(line, false, kTurns, kFirstSeed).percent());
    std::fflush(stdout);
  }
}

int roughMatches(uint64_t count) {
  int faults = 0;
  int cuts = 0;
  int reloads = 0;
  size_t ticks = 0;
  for (uint64_t seed = kFirstSeed; seed < kFirstSeed + count; ++seed) {
    RoughMatch match(seed);
    if (const std::string fault = match.ride(); !fault.empty()) {
      fmt::print("seed {}: {}\n", seed, fault);
      std::fflush(stdout);
      ++faults;
    }
    cuts += match.cuts;
    reloads += match.reloads;
    ticks += match.ticks;
  }
  fmt::print("{} matches, {} ticks, {} cuts, {} reloads: {} faults\n", count, ticks, cuts, reloads, faults);
  return faults;
}

}  // namespace
}  // namespace clew::test

int main(int argc, char** argv) try {
  clew::test::landings();
  return clew::test::roughMatches(argc > 1 ? std::stoull(argv[1]) : 10'000) == 0 ? 0 : 1;
} catch (const std::exception& fault) {
  std::fputs(fault.what(), stderr);
  return 1;
}
