// Fits the champion's network by self-play, from nothing, and writes it as the source of weights.cpp.
// Usage: cycles_fit FILE [GENERATIONS [GAMES_EACH [POSITIONS_A_MOVE [SEED]]]]

#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>

#include "learner.hpp"

namespace clew::cycles {
namespace {

/// The first generations play badly, so they are short, and are forgotten once they have been learnt from.
constexpr int kShortGenerations = 3;
constexpr int kEpochs = 8;

std::string sourceOf(const Network& network) {
  const auto row = [](const Network::Row& weights) {
    return fmt::format("{{{:.0f}}}", fmt::join(weights, ", "));
  };
  const auto rows = [&](const auto& table) {
    std::string text = "{{\n";
    for (const Network::Row& weights : table) text += "    " + row(weights) + ",\n";
    return text + "  }}";
  };
  return fmt::format(
      "// Written by bench/cycles/fit/fit.cpp.\n\n#include \"games/cycles/engine/evaluation/network.hpp\"\n\n"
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
  for (int generation = 1; generation <= number(1, 11); ++generation) {
    const bool isShort = generation <= kShortGenerations;
    const size_t old = samples.size();
    const Network network = learner.network();
    for (int games = number(2, 8000) / (isShort ? 4 : 1); games > 0; --games) {
      const std::vector<Sample> game = playGame(network, number(3, 600) / (isShort ? 2 : 1), random);
      samples.insert(samples.end(), game.begin(), game.end());
    }
    fmt::print("generation {}: loss {:.4f} on {} new positions\n", generation,
               learner.loss(std::span(samples).subspan(old)), samples.size() - old);
    std::fflush(stdout);
    learner.learn(samples, isShort ? 3 * kEpochs : kEpochs);
    std::ofstream(arguments[0]) << sourceOf(learner.network());
    if (isShort) samples.clear();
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
