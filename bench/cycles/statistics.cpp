// Holds the referee's intervals and its sequential test against simulated matches of known strength.
// Usage: cycles_statistics [MATCHES [SEED]]

#include <fmt/format.h>

#include "support/known_strengths.hpp"

namespace {

using namespace clew;

void measure(const char* name, test::KnownStrengths simulated, int matches) {
  fmt::print("{}\n", name);
  for (const int rounds : {40, 100, 600}) {
    fmt::print("  intervals that hold, {:3} rounds:", rounds);
    for (const double elo : {0, 50, 150, 300})
      fmt::print("  {:.1f}% at {:+}", 100 * simulated.coverage(elo, rounds, matches), elo);
    fmt::print("\n");
  }
  for (const bool gauntlet : {false, true}) {
    fmt::print("  ratings that hold, {} of five players: {:.1f}%\n", gauntlet ? "gauntlet" : "round robin",
               100 * simulated.coverage({0, -200, -60, 40, 220}, gauntlet, 100, matches));
  }
  for (const cycles::Sprt sprt : {cycles::Sprt{0, 20}, {0, 100}, {100, 200}}) {
    const auto low = simulated.runTests(sprt, sprt.elo0, matches);
    const auto high = simulated.runTests(sprt, sprt.elo1, matches);
    fmt::print("  --sprt {},{}: wrongly accepts {:.1f}%, wrongly rejects {:.1f}%, in {:.0f} rounds\n",
               sprt.elo0, sprt.elo1, 100 * low.accepted, 100 * (1 - high.accepted),
               (low.meanRounds + high.meanRounds) / 2);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const int matches = argc > 1 ? std::stoi(argv[1]) : 1000;
  const uint64_t seed = argc > 2 ? std::stoull(argv[2]) : 1;
  measure("no draws", {{}, seed}, matches);
  measure("up to 45% draws, and 25% of openings decided", {{0.45, 0.25}, seed}, matches);
  measure("up to 80% draws", {{0.8, 0}, seed}, matches);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
