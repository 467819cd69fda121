#include "play/training/grade.hpp"

#include <algorithm>
#include <array>

namespace clew::play {

Grade gradeOf(int64_t chance, int64_t best) {
  // The steps that serious players of 2048 know from their endgame trainers, in thousandths.
  constexpr std::array kSteps{999, 990, 975, 900, 750};
  return static_cast<Grade>(
      std::count_if(kSteps.begin(), kSteps.end(), [&](int step) { return chance * 1000 < best * step; }));
}

std::string_view nameOf(Grade grade) {
  return std::array{
      "best", "excellent", "good", "inaccuracy", "mistake", "blunder"}[static_cast<size_t>(grade)];
}

core::Message wordsFor(Grade grade) {
  return std::array{N_("Best move"),  N_("Excellent"), N_("Good move"),
                    N_("Inaccuracy"), N_("Mistake"),   N_("Blunder")}[static_cast<size_t>(grade)];
}

}  // namespace clew::play
