#include "games/2048/engine/search/calibration.hpp"

#include "games/2048/engine/network/log_odds.hpp"

namespace clew::twenty48 {
namespace {

/// A straight line in log odds, in hundredths.
struct Calibration {
  int slope;
  int shift;
};

/// For 3 x 3, 4 x 4 and 5 x 5. bench/2048/calibration.cpp fits them.
constexpr std::array kCalibrations{Calibration{172, 6}, Calibration{119, -43}, Calibration{151, -19}};

}  // namespace

Risk chanceToLose(Risk risk, int size) {
  if (risk == kLost) return kLost;
  const Calibration& line = kCalibrations[static_cast<size_t>(size - 3)];
  return riskOfLogOdds((logOddsOf(risk) * line.slope + line.shift * kLogOddsUnit) / 100);
}

bool allAreSafe(const Advice& advice, int size) {
  constexpr Risk kLeastShown = kLost / 6667;
  return std::all_of(advice.risks.begin(), advice.risks.end(), [size](std::optional<Risk> risk) {
    return !risk || chanceToLose(*risk, size) < kLeastShown;
  });
}

int32_t perMille(int64_t risk) { return static_cast<int32_t>((risk * 1000 + kLost / 2) / kLost); }

core::Message percentage(int32_t thousandths) {
  const bool nearAnEnd = (thousandths > 0 && thousandths < 100) || (thousandths > 900 && thousandths < 1000);
  // TRANSLATORS: a percentage with one decimal.
  return nearAnEnd ? core::Message(N_("{0}.{1}%"), thousandths / 10, thousandths % 10)
                   : core::Message(N_("{0}%"), (thousandths + 5) / 10);
}

}  // namespace clew::twenty48
