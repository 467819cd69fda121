// Usage: twenty48_calibration SIZE BOARDS SEED
// Sets the chances that hints show beside what happens when the engine plays on, and prints the line in log
// odds that would fit best.

#include "games/2048/engine/search/calibration.hpp"

#include <fmt/format.h>

#include <cmath>

#include "games/2048/engine/network/log_odds.hpp"
#include "support/careless_player.hpp"

namespace {

using namespace clew;
using namespace clew::twenty48;

constexpr int64_t kHintNodes = 100'000;
constexpr int64_t kPlayNodes = 500;
constexpr int kTries = 4;

struct Sample {
  double logOdds;
  double shown;
  /// The share of its tries.
  double lasted;
};

bool lasts(const Board& board, core::Direction first, uint64_t seed, Search& search) {
  State state = start(Setup::brought(board), seed);
  std::optional move = first;
  for (; move && state.moves < kHorizon; move = search.advise(state.board, kPlayNodes).best)
    advance(state, static_cast<record::Input>(*move));
  return move.has_value();
}

std::vector<Sample> sample(int size, size_t count, uint64_t seed) {
  Search search(builtInNetworks());
  core::Random random(seed);
  // Nearly all boards are safe, so the others are drawn more often. That depends only on the estimate.
  const auto wanted = [&](const Board& board) {
    return random.below(kLost / 2) < kLost / 200 + search.advise(board, 0).least();
  };
  std::vector<Sample> samples;
  for (const Board& board : test::boardsOfEveryStrength(size, count, seed, wanted)) {
    const Advice advice = search.advise(board, kHintNodes);
    for (const core::Direction move : core::kDirections) {
      const std::optional<Risk> risk = advice.riskOf(move);
      if (!risk || !advice.trained) continue;
      int lasted = 0;
      for (int i = 0; i < kTries; ++i) lasted += lasts(board, move, random.next(), search) ? 1 : 0;
      samples.push_back({static_cast<double>(logOddsOf(*risk)) / kLogOddsUnit,
                         1 - static_cast<double>(chanceToLose(*risk, size)) / kLost,
                         static_cast<double>(lasted) / kTries});
    }
  }
  return samples;
}

void printTenths(const std::vector<Sample>& samples) {
  fmt::print("{:>8} {:>6} {:>6} {:>7} {:>6}\n", "tenth", "moves", "shown", "lasted", "gap");
  for (int tenth = 0; tenth < 10; ++tenth) {
    double count = 0;
    double shown = 0;
    double lasted = 0;
    for (const Sample& sample : samples) {
      if (std::min(9, static_cast<int>(10 * sample.shown)) != tenth) continue;
      ++count;
      shown += 100 * sample.shown;
      lasted += 100 * sample.lasted;
    }
    fmt::print("{:>3}-{:>3}% {:>6.0f} {:>6.1f} {:>7.1f} {:>+6.1f}\n", 10 * tenth, 10 * tenth + 10, count,
               shown / count, lasted / count, (lasted - shown) / count);
  }
}

/// Logistic regression, by Newton's method.
void printFit(const std::vector<Sample>& samples) {
  double slope = 1;
  double shift = 0;
  for (int round = 0; round < 30; ++round) {
    std::array<double, 2> gradient{};
    std::array<double, 3> curvature{};
    for (const auto& [x, shown, lasted] : samples) {
      const double risk = 1 / (1 + std::exp(-slope * x - shift));
      const double weight = risk * (1 - risk);
      gradient = {gradient[0] + (1 - lasted - risk) * x, gradient[1] + (1 - lasted - risk)};
      curvature = {curvature[0] + weight * x * x, curvature[1] + weight * x, curvature[2] + weight};
    }
    const double determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
    slope += (curvature[2] * gradient[0] - curvature[1] * gradient[1]) / determinant;
    shift += (curvature[0] * gradient[1] - curvature[1] * gradient[0]) / determinant;
  }
  fmt::print("The best fit is Calibration{{{:.0f}, {:.0f}}}.\n", 100 * slope, 100 * shift);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) throw std::invalid_argument("Usage: twenty48_calibration SIZE BOARDS SEED");
  const std::vector<Sample> samples = sample(std::stoi(argv[1]), std::stoul(argv[2]), std::stoull(argv[3]));
  printTenths(samples);
  printFit(samples);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
