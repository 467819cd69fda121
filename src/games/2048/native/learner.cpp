#include "games/2048/native/learner.hpp"

#include <cmath>

#include "core/error.hpp"

namespace clew::twenty48 {
namespace {

/// Damps a weight's first steps.
constexpr float kPriorEvidence = 0.1F;
constexpr float kLeastVariance = 1e-4F;
constexpr float kLargestError = 4;

/// 1 / sqrt(x) to within 4%, by halving and negating the exponent.
float inverseRoot(float x) { return std::bit_cast<float>(0x5f376000U - (std::bit_cast<uint32_t>(x) >> 1)); }

/// Writes each trained weight, preceded by its distance from the previous one. A zero ends the list.
void writeWeights(core::ByteWriter& writer, const Table<Learner::Weight>& weights) {
  size_t end = 0;
  for (size_t index = 0; index < weights.size(); ++index) {
    if (weights[index].evidence == 0) continue;
    writer.number(index + 1 - end).number(std::bit_cast<uint64_t>(weights[index]));
    end = index + 1;
  }
  writer.number(0);
}

void readWeights(core::ByteReader& reader, Table<Learner::Weight>& weights) {
  size_t end = 0;
  for (uint64_t distance = reader.number(); distance != 0; distance = reader.number()) {
    if (distance > weights.size() - end) throw core::Error("it has more weights than the network");
    end += static_cast<size_t>(distance);
    weights[end - 1] = std::bit_cast<Learner::Weight>(reader.number());
  }
}

}  // namespace

Learner::Learner(core::ByteReader& reader) {
  readWeights(reader, families_);
  if (reader.number() == 0) return;
  widen();
  readWeights(reader, members_);
}

void Learner::write(core::ByteWriter& writer) const {
  writeWeights(writer, families_);
  writer.number(wide() ? 1 : 0);
  if (wide()) writeWeights(writer, members_);
}

void Learner::widen() {
  if (wide()) return;
  members_ = Table<Weight>(kWeights);
  for (uint32_t index = 0; index < kWeights; ++index)
    members_[index].value = family(index >> kFamilyBits).value;
  shift_ = 0;
}

void Learner::findFeatures(Bits bits, int32_t sum, Features& features) const {
  const Weight* table = &weights()[0];
  uint32_t* next = features.data();
  forEachFeature(bits, sum, [table, &next, shift = shift_](uint32_t index) {
    *next++ = index >> shift;
    __builtin_prefetch(table + (index >> shift), 0, 2);
  });
}

float Learner::evaluate(const Features& features) const {
  const Weight* table = &weights()[0];
  // Four separate sums let the additions overlap.
  std::array<float, 4> sums{kFirstLogOdds};
#pragma GCC unroll 33
  for (size_t i = 0; i < features.size(); ++i) sums[i % 4] += table[features[i]].value;
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void Learner::learn(const Features& features, float target, float rate) {
  const float risk = logistic(evaluate(features));
  // The error is measured in standard deviations, so that safe boards teach something too.
  const float deviation = std::sqrt(risk * (1 - risk) + kLeastVariance);
  const float error = std::clamp((target - risk) / deviation, -kLargestError, kLargestError);
  const float step = error * rate;
  Weight* table = wide() ? &members_[0] : &families_[0];
#pragma GCC unroll 33
  for (const uint32_t index : features) {
    Weight& weight = table[index];
    weight.evidence += error * error;
    weight.value += step * inverseRoot(weight.evidence + kPriorEvidence);
  }
}

float logistic(float logOdds) { return 1 / (1 + std::exp(-logOdds)); }

}  // namespace clew::twenty48
