#include "games/2048/native/packing.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "games/2048/engine/network/log_odds.hpp"
#include "games/2048/engine/network/networks.hpp"

namespace clew::twenty48 {
namespace {

/// The step to which an embedding with an evidence of 1 is rounded. With more evidence it is finer.
constexpr float kUsualStep = 8;
constexpr float kCoarsestStep = 16;

int stepFor(float evidence) {
  return static_cast<int>(std::clamp(kUsualStep / std::cbrt(evidence), 1.F, kCoarsestStep));
}

/// About how much the squared error grows without this embedding.
float worthOf(const Learner& learner, size_t index) {
  const WeightsOf<Embedding> weights = weightsOf(learner.rows()[index]);
  return learner.evidence(index) * std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.F);
}

/// The indices of the embeddings that are worth most, in rising order.
std::vector<size_t> worthiest(const Learner& learner, size_t count) {
  std::vector<std::pair<float, size_t>> ranked;
  for (size_t index = 0; index < learner.rows().size(); ++index) {
    if (learner.evidence(index) > 0) ranked.emplace_back(-worthOf(learner, index), index);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<size_t> indices(std::min(count, ranked.size()));
  for (size_t i = 0; i < indices.size(); ++i) indices[i] = ranked[i].second;
  std::sort(indices.begin(), indices.end());
  return indices;
}

}  // namespace

std::string packNetwork(const Learner& learner, size_t kept) {
  core::ByteWriter gaps;
  core::ByteWriter steps;
  core::ByteWriter amounts;
  const std::vector<size_t> indices = worthiest(learner, kept / kWidth);
  size_t end = 0;
  for (const size_t index : indices) {
    const int step = stepFor(learner.evidence(index));
    gaps.number(index - std::exchange(end, index + 1));
    steps.number(static_cast<uint64_t>(step));
    for (const float weight : weightsOf(learner.rows()[index]))
      amounts.integer(std::lround(weight * kLogOddsUnit / static_cast<float>(step)));
  }
  core::ByteWriter writer;
  for (const float weight : weightsOf(learner.head()))
    writer.integer(std::lround(weight * Network::kHeadUnit));
  return writer.text(gaps.bytes()).text(steps.bytes()).text(amounts.bytes()).number(indices.size()).bytes();
}

std::string joinNetworks(const std::map<int, std::string_view>& networks) {
  core::ByteWriter writer;
  writer.number(Networks::kVersion).number(networks.size());
  for (const auto& [size, bytes] : networks) writer.number(static_cast<uint64_t>(size)).text(bytes);
  return std::string(Networks::kSignature) + writer.bytes();
}

}  // namespace clew::twenty48
