#include "games/2048/engine/network/log_odds.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace clew::twenty48 {
namespace {

std::vector<Risk> tabulateRisks() {
  constexpr int64_t kOne = int64_t{1} << 31;
  constexpr int64_t kFall = 2'145'387'520;  // e^(-1 / kLogOddsUnit)
  std::vector<Risk> risks(size_t{2} * kWidestLogOdds + 1);
  int64_t odds = kOne;
  for (size_t away = 0; away <= kWidestLogOdds; ++away, odds = (odds * kFall + kOne / 2) / kOne) {
    const auto risk = static_cast<Risk>(odds * kLost / (kOne + odds));
    risks[kWidestLogOdds - away] = risk;
    risks[kWidestLogOdds + away] = kLost - risk;
  }
  return risks;
}

const std::vector<Risk>& riskTable() {
  static const std::vector<Risk> kRisks = tabulateRisks();
  return kRisks;
}

}  // namespace

Risk riskOfLogOdds(int logOdds) {
  return riskTable()[static_cast<size_t>(std::clamp(logOdds + kWidestLogOdds, 0, 2 * kWidestLogOdds))];
}

int logOddsOf(Risk risk) {
  const std::vector<Risk>& risks = riskTable();
  return static_cast<int>(std::lower_bound(risks.begin(), risks.end() - 1, risk) - risks.begin()) -
         kWidestLogOdds;
}

}  // namespace clew::twenty48
