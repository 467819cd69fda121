#include "games/2048/engine/search/calibration.hpp"

#include "games/2048/engine/network/log_odds.hpp"

namespace clew::twenty48 {
namespace {

/// The true log odds at each knot, in hundredths.
using Calibration = std::array<int, kCalibrationKnots.size()>;

/// For 3 x 3, 4 x 4 and 5 x 5. bench/2048/calibration.cpp fits them.
constexpr std::array kCalibrations{Calibration{-1680, -480, -410, -114, -76, -5, 120, 149, 254, 422, 1680},
                                   Calibration{-1681, -516, -242, -152, -93, -25, 30, 94, 195, 414, 1678},
                                   Calibration{-1680, -479, -243, -108, -53, -13, 61, 115, 215, 472, 1680}};

}  // namespace

Risk chanceToLose(Risk risk, int size) {
  if (risk == kLost) return kLost;
  const Calibration& curve = kCalibrations[static_cast<size_t>(size - 3)];
  const int64_t found = int64_t{logOddsOf(risk)} * 100;
  size_t knot = 0;
  while (knot + 2 < curve.size() && int64_t{kCalibrationKnots[knot + 1]} * kLogOddsUnit < found) ++knot;
  const int64_t past = found - int64_t{kCalibrationKnots[knot]} * kLogOddsUnit;
  const int64_t rise =
      past * (curve[knot + 1] - curve[knot]) / (kCalibrationKnots[knot + 1] - kCalibrationKnots[knot]);
  return riskOfLogOdds(static_cast<int>((int64_t{curve[knot]} * kLogOddsUnit + rise) / 100));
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
