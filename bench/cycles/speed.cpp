// Searches the same positions with each instruction set, and prints a line of JSON for each. bench/cycles.js
// reads them.

#include <fmt/format.h>

#include "fields.hpp"
#include "games/cycles/engine/search/decision.hpp"

namespace clew::cycles {
namespace {

struct Suite {
  const char* name;
  int side;
  int positions;
  int depth;
};

constexpr std::array kSuites{Suite{"15 x 15", 15, 24, 10}, Suite{"24 x 24", 24, 12, 9},
                             Suite{"49 x 32", 0, 6, 8}, Suite{"128 x 128", 128, 2, 3}};
constexpr int kRepeats = 3;

/// The side 0 stands for the classic field.
Round positionOf(int side, core::Random& random) {
  if (side > 0) return randomRound(random, side, side);
  Round round = classicRound();
  for (int i = 0; i < 3; ++i)
    tick(round, {randomMove(round, kBlue, random), randomMove(round, kRed, random)});
  return round;
}

void measure(const Suite& suite, const InstructionSet& set) {
  int64_t nodes = 0;
  double least = 1e9;
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    core::Random random(1);
    Memory memory;
    Budget budget(Budget::kUnlimited);
    std::chrono::duration<double> time{};
    for (int i = 0; i < suite.positions; ++i) {
      const Round round = positionOf(suite.side, random);
      const Budget::Clock::time_point start = Budget::Clock::now();
      Decision(round, kBlue, memory, {.set = &set}, 0, random).deepen(budget, suite.depth);
      time += Budget::Clock::now() - start;
    }
    nodes = budget.nodes();
    least = std::min(least, time.count());
  }
  std::puts(fmt::format(R"({{"field": "{}", "set": "{}", "nodes": {}, "seconds": {}}})", suite.name, set.name,
                        nodes, least)
                .c_str());
}

}  // namespace
}  // namespace clew::cycles

int main() try {
  for (const auto& suite : clew::cycles::kSuites) {
    for (const auto* set : clew::cycles::instructionSets()) clew::cycles::measure(suite, *set);
  }
  std::puts("{}");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
