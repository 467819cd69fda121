#include "learner.hpp"

#include <algorithm>
#include <cmath>

namespace clew::cycles {
namespace {

using Row = Network::Row;

constexpr int kBatch = 512;
constexpr float kFirstRate = 0.006F;
constexpr float kDecay = 0.01F;

/// Calls `visit` with the same row of each network, for every row.
template <class Visit, class... Networks>
void eachRow(Visit visit, Networks&... networks) {
  for (size_t i = 0; i < Inputs::kLeads; ++i) visit(networks.lead[i]...);
  for (size_t i = 0; i < Inputs::kContexts; ++i) visit(networks.context[i]...);
  visit(networks.output...);
}

void addTimes(Row& sum, const Row& row, float factor) {
  for (size_t unit = 0; unit < Network::kUnits; ++unit) sum[unit] += row[unit] * factor;
}

/// The sums of each unit, before and after changing sides, and the chance that they give.
struct Forward {
  Row up{};
  Row down{};
  float chance = 0;
};

Forward forward(const Network& weights, const Inputs& inputs) {
  Row a{};
  Row b{};
  for (size_t i = 0; i < Inputs::kLeads; ++i) addTimes(a, weights.lead[i], inputs.lead[i]);
  for (size_t i = 0; i < Inputs::kContexts; ++i) addTimes(b, weights.context[i], inputs.context[i]);
  Forward pass;
  float odds = 0;
  for (size_t unit = 0; unit < Network::kUnits; ++unit) {
    pass.up[unit] = std::max(0.F, b[unit] + a[unit]);
    pass.down[unit] = std::max(0.F, b[unit] - a[unit]);
    odds += weights.output[unit] * (pass.up[unit] - pass.down[unit]);
  }
  pass.chance = std::clamp(1 / (1 + std::exp(-odds)), 1e-6F, 1 - 1e-6F);
  return pass;
}

void addSlope(const Network& weights, const Sample& sample, Network& slope) {
  const Forward pass = forward(weights, sample.inputs);
  const float error = pass.chance - sample.label;
  Row a{};
  Row b{};
  for (size_t unit = 0; unit < Network::kUnits; ++unit) {
    const auto upOn = static_cast<float>(pass.up[unit] > 0);
    const auto downOn = static_cast<float>(pass.down[unit] > 0);
    slope.output[unit] += error * (pass.up[unit] - pass.down[unit]);
    a[unit] = error * weights.output[unit] * (upOn + downOn);
    b[unit] = error * weights.output[unit] * (upOn - downOn);
  }
  for (size_t i = 0; i < Inputs::kLeads; ++i) addTimes(slope.lead[i], a, sample.inputs.lead[i]);
  for (size_t i = 0; i < Inputs::kContexts; ++i) addTimes(slope.context[i], b, sample.inputs.context[i]);
}

}  // namespace

Learner::Learner(core::Random& random) : random_(random) {
  eachRow(
      [&](Row& row) {
        for (float& weight : row) weight = static_cast<float>(random.below(2001) - 1000) / 6000;
      },
      weights_);
  // So that the first games are not played at random: one unit likes a longer bound.
  weights_.lead[0][0] = weights_.context[0][0] = weights_.output[0] = 1;
}

Network Learner::network() const {
  Network whole = weights_;
  eachRow(
      [](Row& row) {
        for (float& weight : row) weight = static_cast<float>(std::lround(weight * Network::kParts));
      },
      whole);
  return whole;
}

double Learner::loss(std::span<const Sample> samples) const {
  double total = 0;
  for (const Sample& sample : samples) {
    const float chance = forward(weights_, sample.inputs).chance;
    total -= sample.label * std::log(chance) + (1 - sample.label) * std::log(1 - chance);
  }
  return total / static_cast<double>(samples.size());
}

void Learner::learn(std::span<const Sample> samples, int epochs) {
  const int count = static_cast<int>(samples.size());
  const int steps = count / kBatch * epochs;
  for (int step = 0; step < steps; ++step) {
    Network slope{};
    for (int i = 0; i < kBatch; ++i)
      addSlope(weights_, samples[static_cast<size_t>(random_.below(count))], slope);
    const float rate = kFirstRate * static_cast<float>(steps - step) / static_cast<float>(steps);
    eachRow(
        [rate](Row& weights, Row& slopes, Row& means, Row& squares) {
          for (size_t i = 0; i < Network::kUnits; ++i) {
            means[i] += 0.1F * (slopes[i] - means[i]);
            squares[i] += 0.01F * (slopes[i] * slopes[i] - squares[i]);
            weights[i] -= rate * (means[i] / (std::sqrt(squares[i]) + 1e-4F) + kDecay * weights[i]);
          }
        },
        weights_, slope, means_, squares_);
  }
}

}  // namespace clew::cycles
