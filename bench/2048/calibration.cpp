// Usage: twenty48_calibration SIZE BOARDS SEED
// Sets the chances that hints show beside what happens when the engine plays on, and prints the calibration
// that would fit best.

#include "games/2048/engine/search/calibration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>

#include "games/2048/engine/network/log_odds.hpp"
#include "support/careless_player.hpp"

namespace {

using namespace clew;
using namespace clew::twenty48;

constexpr int64_t kHintNodes = 100'000;
constexpr int64_t kPlayNodes = 500;
constexpr int kTries = 4;
/// Most moves are in the safest tenth, so only one in this many of those is played out.
constexpr int kSafeOneIn = 16;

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

/// Nearly all boards are safe, so the others are drawn more often. That depends only on the estimate.
std::vector<Board> drawBoards(int size, size_t count, uint64_t seed) {
  Search search(builtInNetworks());
  core::Random random(seed, core::Stream::FirstPlayer);
  // On 5 x 5 danger is rarer still, and only the weak players meet it.
  const Risk least = kLost / (size == 5 ? 2000 : 200);
  const std::span players(test::kCarelessPlayers.data(), size == 5 ? 2 : test::kCarelessPlayers.size());
  return test::boardsOf(players, size, count, seed, [&](const Board& board) {
    return random.below(kLost / 2) < least + search.advise(board, 0).least();
  });
}

std::vector<Sample> sample(int size, size_t count, uint64_t seed) {
  Search search(builtInNetworks());
  core::Random random(seed);
  std::vector<Sample> samples;
  for (const Board& board : drawBoards(size, count, seed)) {
    const Advice advice = search.advise(board, kHintNodes);
    for (const core::Direction move : core::kDirections) {
      const std::optional<Risk> risk = advice.riskOf(move);
      if (!risk || !advice.trained) continue;
      const double shown = 1 - static_cast<double>(chanceToLose(*risk, size)) / kLost;
      if (shown >= 0.9 && random.below(kSafeOneIn) != 0) continue;
      int lasted = 0;
      for (int i = 0; i < kTries; ++i) lasted += lasts(board, move, random.next(), search) ? 1 : 0;
      samples.push_back({static_cast<double>(logOddsOf(*risk)) / kLogOddsUnit, shown,
                         static_cast<double>(lasted) / kTries});
    }
  }
  return samples;
}

/// Each gap has the half width of its 95% interval beside it.
void printTenths(const std::vector<Sample>& samples) {
  fmt::print("{:>8} {:>6} {:>6} {:>7} {:>6} {:>5}\n", "tenth", "moves", "shown", "lasted", "gap", "±");
  for (int tenth = 0; tenth < 10; ++tenth) {
    double count = 0;
    double shown = 0;
    double lasted = 0;
    double squares = 0;
    for (const Sample& sample : samples) {
      if (std::min(9, static_cast<int>(10 * sample.shown)) != tenth) continue;
      ++count;
      shown += 100 * sample.shown;
      lasted += 100 * sample.lasted;
      squares += std::pow(100 * (sample.lasted - sample.shown), 2);
    }
    if (count < 2) continue;
    const double gap = (lasted - shown) / count;
    fmt::print("{:>3}-{:>3}% {:>6.0f} {:>6.1f} {:>7.1f} {:>+6.1f} {:>5.1f}\n", 10 * tenth, 10 * tenth + 10,
               count, shown / count, lasted / count, gap,
               1.96 * std::sqrt((squares / count - gap * gap) / (count - 1)));
  }
}

using Curve = std::array<double, kCalibrationKnots.size()>;

/// How much each knot counts at these log odds: the two around them share 1.
Curve weightsAt(double logOdds) {
  Curve weights{};
  size_t after = 1;
  while (after + 1 < weights.size() && kCalibrationKnots[after] < 100 * logOdds) ++after;
  weights[after] = (100 * logOdds - kCalibrationKnots[after - 1]) /
                   (kCalibrationKnots[after] - kCalibrationKnots[after - 1]);
  weights[after - 1] = 1 - weights[after];
  return weights;
}

/// Logistic regression, by Newton's method on one knot at a time. A prior holds the knots that have few
/// samples near a straight line.
void printFit(const std::vector<Sample>& samples) {
  constexpr double kPriorSlope = 1.2;
  constexpr double kPriorWeight = 4;
  Curve prior{};
  std::ranges::transform(kCalibrationKnots, prior.begin(), [](int knot) { return kPriorSlope * knot / 100; });
  Curve curve = prior;
  for (size_t step = 0; step < 100 * curve.size(); ++step) {
    const size_t knot = step % curve.size();
    double gradient = kPriorWeight * (prior[knot] - curve[knot]);
    double curvature = kPriorWeight;
    for (const Sample& sample : samples) {
      const Curve weights = weightsAt(sample.logOdds);
      const double risk =
          1 / (1 + std::exp(-std::inner_product(curve.begin(), curve.end(), weights.begin(), 0.0)));
      gradient += (1 - sample.lasted - risk) * weights[knot];
      curvature += risk * (1 - risk) * weights[knot] * weights[knot];
    }
    curve[knot] += gradient / curvature;
  }
  for (double& value : curve) value *= 100;
  fmt::print("The best fit is Calibration{{{:.0f}}}.\n", fmt::join(curve, ", "));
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
