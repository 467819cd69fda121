#include "games/2048/native/learner.hpp"

#include <cmath>

#include "core/error.hpp"

namespace clew::twenty48 {
namespace {

// The largest steps.
constexpr float kPatternRate = 0.03F;
constexpr float kPairRate = 0.09F;
constexpr float kHeadRate = 0.0005F;
constexpr float kLeastStep = 0.004F;

/// Damps an embedding's first steps.
constexpr float kPriorEvidence = 10;
/// Evidence never grows past this, so that an embedding in constant use still learns.
constexpr float kMostEvidence = 1e5F;
constexpr float kLeastVariance = 1e-4F;
constexpr float kLargestError = 4;

/// 1 / sqrt(x) to within 4%, by halving and negating the exponent.
float inverseRoot(float x) { return std::bit_cast<float>(0x5f376000U - (std::bit_cast<uint32_t>(x) >> 1)); }

template <class Vector>
Vector scattered(float reach, core::Random& random) {
  return fromWeights<Vector>([&] { return reach * (static_cast<float>(random.below(2001)) / 1000 - 1); });
}

float readFloat(core::ByteReader& reader) {
  const auto value = std::bit_cast<float>(static_cast<uint32_t>(reader.number()));
  if (!std::isfinite(value)) throw core::Error("it is damaged");
  return value;
}

}  // namespace

Learner::Learner(int size)
    : pairs_(Features::pairsOn(size)),
      rows_(Features::countOn(size) << Features::kValueBits),
      evidence_(rows_.size()) {}

Learner::Learner(int size, core::Random& random) : Learner(size) {
  for (Lanes& weights : head_.toUnits) weights = scattered<Lanes>(std::sqrt(6.F / kWidth), random);
  head_.fromUnits = scattered<Lanes>(std::sqrt(3.F / kUnits), random);
  head_.direct = scattered<Embedding>(0.2F, random);
  for (size_t pair = 0; pair < pairs_; ++pair) {
    for (size_t value = 0; value < 256; ++value)
      rows_[pair << Features::kValueBits | value] = scattered<Embedding>(0.03F, random);
  }
  transposeHead();
}

Learner::Learner(int size, core::ByteReader& reader) : Learner(size) {
  const auto next = [&] { return readFloat(reader); };
  head_ = fromWeights<Head>(next);
  size_t end = 0;
  for (uint64_t distance = reader.number(); distance != 0; distance = reader.number()) {
    if (distance > rows_.size() - end) throw core::Error("it has more weights than the network");
    end += static_cast<size_t>(distance);
    evidence_[end - 1] = next();
    rows_[end - 1] = fromWeights<Embedding>(next);
  }
  transposeHead();
}

void Learner::write(core::ByteWriter& writer) const {
  const auto writeFloat = [&](float value) { writer.number(std::bit_cast<uint32_t>(value)); };
  for (const float weight : weightsOf(head_)) writeFloat(weight);
  // Each embedding that is in use follows its distance from the one before. A zero ends the list.
  size_t end = 0;
  for (size_t index = 0; index < rows_.size(); ++index) {
    if (evidence_[index] == 0 && weightsOf(rows_[index]) == WeightsOf<Embedding>{}) continue;
    writer.number(index + 1 - end);
    writeFloat(evidence_[index]);
    for (const float weight : weightsOf(rows_[index])) writeFloat(weight);
    end = index + 1;
  }
  writer.number(0);
}

void Learner::transposeHead() {
  for (size_t unit = 0; unit < kUnits; ++unit)
    byUnit_[unit] =
        fromWeights<Embedding>([&, input = size_t{0}]() mutable { return head_.toUnits[input++][unit]; });
}

Embedding Learner::sumOf(const Features& features) const {
  Embedding sum;
  for (const uint32_t index : features.indices()) sum.add(rows_[index], 1);
  return sum;
}

Embedding Learner::stepHead(const Head::Activations& active, float step) {
  Lanes unitSlopes = head_.fromUnits;
  unitSlopes.gateBy(active.unitSums);
  Embedding slopes;
  for (size_t unit = 0; unit < kUnits; ++unit) slopes.add(byUnit_[unit], unitSlopes[unit]);
  slopes.gateBy(active.sum);
  slopes.add(head_.direct, 1);

  const Lanes steps{unitSlopes.values * step};
  head_.biases.add(steps, 1);
  head_.fromUnits.add(active.units, step);
#pragma GCC unroll 32
  for (size_t input = 0; input < kWidth; ++input) head_.toUnits[input].add(steps, active.inputs[input]);
  for (size_t unit = 0; unit < kUnits; ++unit) byUnit_[unit].add(active.inputs, steps[unit]);
  return slopes;
}

CLEW_EVERY_VECTOR_WIDTH float Learner::evaluate(const Features& features) const {
  Head::Activations active{sumOf(features)};
  return head_.judge(active);
}

CLEW_EVERY_VECTOR_WIDTH void Learner::learn(const Features& features, float target, const Lesson& lesson,
                                            core::Random& random) {
  Head::Activations active{sumOf(features)};
  const float risk = logistic(head_.judge(active));
  // The error is measured in standard deviations, so that safe boards teach something too.
  const float deviation = std::sqrt(risk * (1 - risk) + kLeastVariance);
  const float error = std::clamp((target - risk) / deviation, -kLargestError, kLargestError);
  // A float would round the tiniest steps away, and most of those go one way, so they become rare larger
  // ones.
  float step = error * lesson.rate;
  if (std::abs(step) < kLeastStep) {
    if (static_cast<float>(random.below(1 << 16)) >= std::abs(step) * ((1 << 16) / kLeastStep)) return;
    step = std::copysign(kLeastStep, step);
  }
  const Embedding slopes = stepHead(active, step * kHeadRate);
  const std::span<const uint32_t> indices = features.indices();
  for (size_t i = 0; i < (lesson.wide ? indices.size() : pairs_ + 2); ++i) {
    float& evidence = evidence_[indices[i]];
    evidence += error * error * (1 - evidence * (1 / kMostEvidence));
    const float rate = i < pairs_ ? kPairRate : kPatternRate;
    rows_[indices[i]].add(slopes, step * rate * inverseRoot(evidence + kPriorEvidence));
  }
}

float logistic(float logOdds) { return 1 / (1 + std::exp(-logOdds)); }

}  // namespace clew::twenty48
