#include "games/2048/engine/network/network.hpp"

#include "core/bytes.hpp"
#include "games/2048/engine/network/log_odds.hpp"

namespace clew::twenty48 {
namespace {

float judgeFeatures(const Features& features, const Embeddings& embeddings, const Head& head) {
  Head::Activations active{embeddings.sumOf(features)};
  active.sum.low.values /= kLogOddsUnit;
  active.sum.high.values /= kLogOddsUnit;
  return head.judge(active);
}

CLEW_EVERY_VECTOR_WIDTH float judgeBits(const BitGrid::Position& position, const Embeddings& embeddings,
                                        const Head& head) {
  Features features;
  BitGrid::findFeatures(position, features);
  return judgeFeatures(features, embeddings, head);
}

CLEW_EVERY_VECTOR_WIDTH float judgeRows(const Features& features, const Embeddings& embeddings,
                                        const Head& head) {
  return judgeFeatures(features, embeddings, head);
}

std::vector<uint32_t> readIndices(core::ByteReader gaps, size_t count, size_t indexCount) {
  std::vector<uint32_t> indices(count);
  size_t next = 0;
  for (uint32_t& index : indices) {
    const uint64_t gap = gaps.number();
    if (gap >= indexCount - next) throw notEngineData();
    index = static_cast<uint32_t>(next + gap);
    next = index + 1;
  }
  return indices;
}

Risk riskOfJudged(float logOdds) {
  return riskOfLogOdds(
      static_cast<int>(std::clamp<float>(logOdds * kLogOddsUnit, -kWidestLogOdds, kWidestLogOdds)));
}

}  // namespace

core::Error notEngineData() { return core::Error(N_("this is not the data of the 2048 engine")); }

Network::Network(int size, std::span<char> bytes) {
  core::ByteReader reader({bytes.data(), bytes.size()});
  head_ = fromWeights<Head>(
      [&] { return static_cast<float>(static_cast<int32_t>(reader.integer())) / kHeadUnit; });
  const core::ByteReader gaps(reader.text());
  const std::string stepBytes(reader.text());
  const std::string_view amountBytes = reader.text();
  // Each amount takes a byte or more, so this bounds the memory by the size of the data.
  const uint64_t count = reader.number();
  if (count > amountBytes.size() / kWidth || !reader.done()) throw notEngineData();
  const size_t indexCount = Features::countOn(size) << Features::kValueBits;
  // The rows start where the head was, so they never catch up with the amounts that are still to be read.
  static_assert(Embeddings::bytesFor(0) <= sizeof(Head) / sizeof(float));
  embeddings_ =
      Embeddings(indexCount, readIndices(gaps, static_cast<size_t>(count), indexCount), bytes.data());
  core::ByteReader steps(stepBytes);
  core::ByteReader amounts(amountBytes);
  for (uint64_t row = 0; row < count; ++row) {
    Embeddings::Weights weights{};
    for (int16_t& amount : weights) amount = static_cast<int16_t>(amounts.integer());
    embeddings_.add(static_cast<int16_t>(steps.number()), weights);
  }
}

Risk Network::riskOf(const BitGrid& /*grid*/, const BitGrid::Position& position) const {
  return riskOfJudged(judgeBits(position, embeddings_, head_));
}

Risk Network::riskOf(const RowGrid& grid, const RowGrid::Position& position) const {
  Features features;
  grid.findFeatures(position, features);
  return riskOfJudged(judgeRows(features, embeddings_, head_));
}

}  // namespace clew::twenty48
