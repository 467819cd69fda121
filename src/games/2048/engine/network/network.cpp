#include "games/2048/engine/network/network.hpp"

#include "core/bytes.hpp"
#include "games/2048/engine/network/log_odds.hpp"

namespace clew::twenty48 {
namespace {

float judgeFeatures(const Features& features, const uint32_t* rowOf, const Network::Row* rows,
                    const Head& head) {
  Network::Row total{};
#pragma GCC unroll 27
  for (const uint32_t index : features.indices()) {
    const Network::Row& row = rows[rowOf[index]];
    total.low += row.low;
    total.high += row.high;
  }
  Head::Activations active;
  active.sum.low.values = __builtin_convertvector(total.low, Lanes::Floats) / kLogOddsUnit;
  active.sum.high.values = __builtin_convertvector(total.high, Lanes::Floats) / kLogOddsUnit;
  return head.judge(active);
}

CLEW_EVERY_VECTOR_WIDTH float judgeBits(const BitGrid::Position& position, const uint32_t* rowOf,
                                        const Network::Row* rows, const Head& head) {
  Features features;
  BitGrid::findFeatures(position, features);
  return judgeFeatures(features, rowOf, rows, head);
}

CLEW_EVERY_VECTOR_WIDTH float judgeRows(const Features& features, const uint32_t* rowOf,
                                        const Network::Row* rows, const Head& head) {
  return judgeFeatures(features, rowOf, rows, head);
}

Risk riskOfJudged(float logOdds) {
  return riskOfLogOdds(
      static_cast<int>(std::clamp<float>(logOdds * kLogOddsUnit, -kWidestLogOdds, kWidestLogOdds)));
}

}  // namespace

core::Error notEngineData() { return core::Error(N_("this is not the data of the 2048 engine")); }

Network::Network(int size, std::string_view bytes) : rowOf_(Features::countOn(size) << Features::kValueBits) {
  core::ByteReader reader(bytes);
  head_ = fromWeights<Head>(
      [&] { return static_cast<float>(static_cast<int32_t>(reader.integer())) / kHeadUnit; });
  core::ByteReader gaps(reader.text());
  core::ByteReader steps(reader.text());
  const std::string_view amounts = reader.text();
  // Each amount takes a byte or more, so this bounds the memory by the size of the data.
  const uint64_t count = reader.number();
  if (count > amounts.size() / kWidth || count > rowOf_.size() || !reader.done()) throw notEngineData();
  rows_ = Table<Row>(static_cast<size_t>(count) + 1);
  core::ByteReader amount(amounts);
  size_t index = 0;
  for (uint32_t row = 1; row <= count; ++row) {
    const uint64_t gap = gaps.number();
    if (gap >= rowOf_.size() - index) throw notEngineData();
    index += static_cast<size_t>(gap);
    rowOf_[index++] = row;
    const uint64_t step = steps.number();
    std::array<int16_t, kWidth> weights{};
    for (int16_t& weight : weights)
      weight = static_cast<int16_t>(step * static_cast<uint64_t>(amount.integer()));
    rows_[row] = __builtin_bit_cast(Row, weights);
  }
}

Risk Network::riskOf(const BitGrid& /*grid*/, const BitGrid::Position& position) const {
  return riskOfJudged(judgeBits(position, &rowOf_[0], &rows_[0], head_));
}

Risk Network::riskOf(const RowGrid& grid, const RowGrid::Position& position) const {
  Features features;
  grid.findFeatures(position, features);
  return riskOfJudged(judgeRows(features, &rowOf_[0], &rows_[0], head_));
}

}  // namespace clew::twenty48
