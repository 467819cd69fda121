#include "games/2048/engine/network.hpp"

#include "core/bytes.hpp"
#include "core/error.hpp"

namespace clew::twenty48 {
namespace {

/// Log odds are clamped to plus or minus this.
constexpr int kWidestLogOdds = 14 * Network::kUnit;

/// The logistic function, with no floating point.
std::vector<Risk> tabulateRisks() {
  constexpr int64_t kOne = int64_t{1} << 31;
  constexpr int64_t kFall = 2'145'387'520;  // e^(-1 / kUnit)
  std::vector<Risk> risks(size_t{2} * kWidestLogOdds + 1);
  int64_t odds = kOne;
  for (size_t away = 0; away <= kWidestLogOdds; ++away, odds = (odds * kFall + kOne / 2) / kOne) {
    const auto risk = static_cast<Risk>(odds * kLost / (kOne + odds));
    risks[kWidestLogOdds - away] = risk;
    risks[kWidestLogOdds + away] = kLost - risk;
  }
  return risks;
}

core::Error damaged() { return core::Error(N_("this is not the data of the 2048 engine")); }

void addLayer(core::ByteReader& reader, Table<int16_t>& weights) {
  const uint64_t step = reader.number();
  core::ByteReader gaps(reader.text());
  core::ByteReader amounts(reader.text());
  for (size_t index = 0; !gaps.done(); ++index) {
    const uint64_t gap = gaps.number();
    if (gap >= weights.size() - index) throw damaged();
    index += static_cast<size_t>(gap);
    const auto amount = static_cast<int16_t>(step * static_cast<uint64_t>(amounts.integer()));
    weights[index] = static_cast<int16_t>(weights[index] + amount);
  }
}

}  // namespace

Network::Network(std::string_view data) : risks_(tabulateRisks()) {
  if (!data.starts_with(kSignature)) throw damaged();
  core::ByteReader reader(data.substr(kSignature.size()));
  if (reader.number() != kVersion) throw core::NewerVersion();
  Table<int16_t> families(kFamilies);
  for (uint64_t layers = reader.number(); layers > 0; --layers) addLayer(reader, families);
  for (uint32_t family = 0; family < kFamilies; ++family) {
    // Many families never occur in play. Skipping them saves memory, since unwritten pages cost nothing.
    if (families[family] != 0)
      std::fill_n(&weights_[family << kFamilyBits], 1 << kFamilyBits, families[family]);
  }
  for (uint64_t layers = reader.number(); layers > 0; --layers) addLayer(reader, weights_);
  if (!reader.done()) throw damaged();
}

Risk Network::riskOf(Bits bits, int32_t sum) const {
  const int16_t* weights = &weights_[0];
  int logOdds = 0;
  forEachFeature(bits, sum, [weights, &logOdds](uint32_t index) { logOdds += weights[index]; });
  return risks_[static_cast<size_t>(std::clamp(logOdds + kWidestLogOdds, 0, 2 * kWidestLogOdds))];
}

}  // namespace clew::twenty48
