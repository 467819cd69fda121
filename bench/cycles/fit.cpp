// Fits the champion's network by self-play, from nothing, and writes it as the source of weights.cpp.
// Usage: cycles_fit FILE [GENERATIONS [GAMES_EACH [POSITIONS_A_MOVE [SEED]]]]

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <span>

#include "fields.hpp"
#include "games/cycles/engine/filling/filler.hpp"
#include "games/cycles/engine/search/decision.hpp"

namespace clew::cycles {
namespace {

/// How much of a position's label comes from the next position's, and not from its own search.
constexpr double kHindsight = 0.85;
/// One move in this many is random, since a search meets many positions that good play would not.
constexpr int kSlipEvery = 24;
/// The newest positions are learnt from.
constexpr size_t kKept = 700'000;
constexpr int kBatch = 256;

struct Sample {
  Features features;
  /// Blue's chance.
  double label = 0;
  bool slipped = false;
};

Features featuresOf(const Round& round) {
  const std::vector heads{round.bikes[kBlue].head(), round.bikes[kRed].head()};
  const Board board(round.field, heads, fastestSet());
  return Evaluator(board).measure({board.spotOf(heads[0]), board.spotOf(heads[1])});
}

double fillOut(const Round& round, Memory& memory, int nodes) {
  std::array<int, 2> moves{};
  for (const Side side : kSides) {
    Filler filler(round.field, round.bikes[side].head(), {}, memory.fills, 1);
    Budget budget(int64_t{nodes} * 8);
    filler.improve(budget, 4);
    moves[side] = filler.plan().moves();
  }
  return moves[kBlue] == moves[kRed] ? 0.5 : moves[kBlue] > moves[kRed] ? 1 : 0;
}

void playGame(const Network& network, int nodes, core::Random& random, std::vector<Sample>& samples) {
  // Most fields are small, since a game on one is quick.
  const int size = random.below(100);
  Round round = size < 1   ? randomRound(random, 25, 40)
                : size < 9 ? randomRound(random, 16, 24)
                           : randomRound(random, 10, 15);
  Memory memory(13);
  const size_t first = samples.size();
  double result = 0.5;
  while (!round.over()) {
    Sample sample{featuresOf(round)};
    if (sample.features.cut) {
      result = fillOut(round, memory, nodes);
      break;
    }
    Moves moves{};
    for (const Side side : kSides) {
      Decision decision(round, side, memory, {.network = &network, .contempt = 24}, 8, random);
      Budget budget(nodes);
      decision.deepen(budget);
      // Each side's search is cautious, so the mean of the two is fair.
      sample.label += chanceOf(side == kBlue ? decision.value() : -decision.value()) / 2;
      const bool slips = random.below(kSlipEvery) == 0;
      moves[side] = slips ? randomMove(round, side, random) : decision.best().value();
      sample.slipped |= slips;
    }
    samples.push_back(sample);
    tick(round, moves);
  }
  for (size_t i = samples.size(); i-- > first;) {
    Sample& sample = samples[i];
    if (!sample.slipped) sample.label += kHindsight * (result - sample.label);
    result = sample.label;
  }
}

/// Calls `visit` with the same row of each network, for every row.
template <class Visit, class... Networks>
void eachRow(Visit visit, Networks&... networks) {
  for (size_t i = 0; i < Inputs::kLeads; ++i) visit(networks.lead[i]...);
  for (size_t i = 0; i < Inputs::kContexts; ++i) visit(networks.context[i]...);
  visit(networks.output...);
}

void addTimes(Network::Row& sum, const Network::Row& row, float factor) {
  for (size_t unit = 0; unit < Network::kUnits; ++unit) sum[unit] += row[unit] * factor;
}

/// Lowers the cross-entropy by Adam.
class Learner {
 public:
  explicit Learner(core::Random& random) : random_(random) {
    eachRow(
        [&](Network::Row& row) {
          for (float& weight : row) weight = static_cast<float>(random.below(2001) - 1000) / 5000;
        },
        network_);
    // So that the first games are not played at random: one unit likes a longer bound.
    network_.lead[0][0] = network_.context[0][0] = network_.output[0] = 1;
  }

  const Network& network() const { return network_; }

  double loss(std::span<const Sample> samples) const {
    Network unused{};
    double total = 0;
    for (const Sample& sample : samples) total += addSlope(sample, unused);
    return total / static_cast<double>(samples.size());
  }

  void learn(const std::vector<Sample>& samples, int steps) {
    for (int step = 0; step < steps; ++step) {
      Network slope{};
      for (int i = 0; i < kBatch; ++i)
        addSlope(at(samples, random_.below(static_cast<int>(samples.size()))), slope);
      const float rate = 0.004F * static_cast<float>(steps - step) / static_cast<float>(steps);
      eachRow(
          [rate](Network::Row& weights, Network::Row& slopes, Network::Row& means, Network::Row& squares) {
            for (size_t i = 0; i < Network::kUnits; ++i) {
              means[i] += 0.1F * (slopes[i] - means[i]);
              squares[i] += 0.01F * (slopes[i] * slopes[i] - squares[i]);
              weights[i] -= rate * (means[i] / (std::sqrt(squares[i]) + 1e-4F) + 0.02F * weights[i]);
            }
          },
          network_, slope, means_, squares_);
    }
  }

 private:
  /// Returns the sample's loss.
  double addSlope(const Sample& sample, Network& slope) const {
    const Inputs& inputs = sample.features.inputs;
    Network::Row a{};
    Network::Row b{};
    for (size_t i = 0; i < Inputs::kLeads; ++i) addTimes(a, network_.lead[i], inputs.lead[i]);
    for (size_t i = 0; i < Inputs::kContexts; ++i) addTimes(b, network_.context[i], inputs.context[i]);
    const double odds = fastestSet().judge(network_, inputs);
    const double chance = std::clamp(1 / (1 + std::exp(-odds)), 1e-9, 1 - 1e-9);
    const auto error = static_cast<float>(chance - sample.label);
    for (size_t unit = 0; unit < Network::kUnits; ++unit) {
      const float up = b[unit] + a[unit];
      const float down = b[unit] - a[unit];
      const auto upOn = static_cast<float>(up > 0);
      const auto downOn = static_cast<float>(down > 0);
      slope.output[unit] += error * (up * upOn - down * downOn);
      a[unit] = error * network_.output[unit] * (upOn + downOn);
      b[unit] = error * network_.output[unit] * (upOn - downOn);
    }
    for (size_t i = 0; i < Inputs::kLeads; ++i) addTimes(slope.lead[i], a, inputs.lead[i]);
    for (size_t i = 0; i < Inputs::kContexts; ++i) addTimes(slope.context[i], b, inputs.context[i]);
    return -sample.label * std::log(chance) - (1 - sample.label) * std::log(1 - chance);
  }

  core::Random& random_;
  Network network_{};
  Network means_{};
  Network squares_{};
};

std::string sourceOf(const Network& network) {
  const auto row = [](const Network::Row& weights) {
    return fmt::format("{{{:.3f}F}}", fmt::join(weights, "F, "));
  };
  const auto rows = [&](const auto& table) {
    std::string text = "{{\n";
    for (const Network::Row& weights : table) text += "    " + row(weights) + ",\n";
    return text + "  }}";
  };
  return fmt::format(
      "// Written by bench/cycles/fit.cpp.\n\n#include \"games/cycles/engine/evaluation/network.hpp\"\n\n"
      "namespace clew::cycles {{\n\n// clang-format off\n"
      "const Network kNetwork{{\n  .lead = {},\n  .context = {},\n  .output = {},\n}};\n"
      "// clang-format on\n\n}}  // namespace clew::cycles\n",
      rows(network.lead), rows(network.context), row(network.output));
}

void fit(const std::vector<std::string>& arguments) {
  if (arguments.empty())
    throw std::runtime_error("Usage: cycles_fit FILE [GENERATIONS [GAMES_EACH [POSITIONS_A_MOVE [SEED]]]]");
  const auto number = [&](size_t index, int fallback) {
    return index < arguments.size() ? std::stoi(arguments[index]) : fallback;
  };
  core::Random random(static_cast<uint64_t>(number(4, 1)));
  Learner learner(random);
  std::vector<Sample> samples;
  for (int generation = 1; generation <= number(1, 16); ++generation) {
    const size_t old = samples.size();
    for (int game = 0; game < number(2, 2000); ++game)
      playGame(learner.network(), number(3, 300), random, samples);
    fmt::print("generation {}: loss {:.4f} on {} new positions\n", generation,
               learner.loss(std::span(samples).subspan(old)), samples.size() - old);
    std::fflush(stdout);
    // The first generations play badly, and are soon forgotten.
    const size_t kept = std::min(kKept, samples.size() - old / 8);
    samples.erase(samples.begin(), samples.end() - static_cast<ptrdiff_t>(kept));
    learner.learn(samples, static_cast<int>(5 * kept / kBatch));
    std::ofstream(arguments[0]) << sourceOf(learner.network());
  }
}

}  // namespace
}  // namespace clew::cycles

int main(int argc, char** argv) try {
  clew::cycles::fit({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
