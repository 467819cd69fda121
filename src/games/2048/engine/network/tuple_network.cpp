#include "games/2048/engine/network/tuple_network.hpp"

#include "games/2048/engine/network/log_odds.hpp"
#include "games/2048/engine/network/network.hpp"

namespace clew::twenty48 {
namespace {

// One table has the weights of four shapes of six cells, and then those of the stages.
constexpr uint32_t kShapeWeights = 1U << 24;
constexpr uint32_t kFirstStage = 4 * kShapeWeights;
constexpr uint32_t kStepsInStage = 64;
/// An index's lowest four bits are its shape's sixth cell. The weights that differ only there are a family.
constexpr int kFamilyBits = 4;
constexpr uint32_t kWeights = kFirstStage + (64 * kStepsInStage << kFamilyBits);
constexpr uint32_t kFamilies = kWeights >> kFamilyBits;

constexpr uint32_t stageOf(uint32_t large, int32_t sum) {
  const uint32_t rest = (static_cast<uint32_t>(sum) - (large << kFirstLarge)) % 32768;
  // Training ends at 32768, so that tile counts as the largest one missing below it.
  const uint32_t trained = large < 64 ? large : (large | std::bit_floor(~large & 63)) & 63;
  return kFirstStage + ((trained * kStepsInStage + std::min(rest / 16, kStepsInStage - 1)) << kFamilyBits);
}

void addLayer(core::ByteReader& reader, Table<int16_t>& weights) {
  const uint64_t step = reader.number();
  core::ByteReader gaps(reader.text());
  core::ByteReader amounts(reader.text());
  for (size_t index = 0; !gaps.done(); ++index) {
    const uint64_t gap = gaps.number();
    if (gap >= weights.size() - index) throw notEngineData();
    index += static_cast<size_t>(gap);
    const auto amount = static_cast<int16_t>(step * static_cast<uint64_t>(amounts.integer()));
    weights[index] = static_cast<int16_t>(weights[index] + amount);
  }
}

}  // namespace

TupleNetwork::TupleNetwork(core::ByteReader& reader) : weights_(kWeights) {
  Table<int16_t> families(kFamilies);
  for (uint64_t layers = reader.number(); layers > 0; --layers) addLayer(reader, families);
  for (uint32_t family = 0; family < kFamilies; ++family) {
    // Many families never occur in play. Skipping them saves memory, since unwritten pages cost nothing.
    if (families[family] != 0)
      std::fill_n(&weights_[family << kFamilyBits], 1 << kFamilyBits, families[family]);
  }
  for (uint64_t layers = reader.number(); layers > 0; --layers) addLayer(reader, weights_);
}

Risk TupleNetwork::riskOf(const BitGrid& /*grid*/, const BitGrid::Position& position) const {
  const Squeezed squeezed = squeeze(position.bits);
  int logOdds = weights_[stageOf(squeezed.large, position.sum)];
  const auto addShapes = [&](Bits view) {
    const auto outer = static_cast<uint32_t>(view >> 32);
    const auto inner = static_cast<uint32_t>(view >> 16);
    logOdds += weights_[outer >> 8] + weights_[(inner >> 8) + kShapeWeights] +
               weights_[((outer >> 4 & 0xfff) | (outer >> 8 & 0xfff000)) + 2 * kShapeWeights] +
               weights_[((inner >> 4 & 0xfff) | (inner >> 8 & 0xfff000)) + 3 * kShapeWeights];
  };
  for (const Bits view : {squeezed.bits, transposed(squeezed.bits)}) {
    addShapes(view);
    addShapes(mirrored(view));
    addShapes(flipped(view));
    addShapes(flipped(mirrored(view)));
  }
  return riskOfLogOdds(logOdds);
}

}  // namespace clew::twenty48
