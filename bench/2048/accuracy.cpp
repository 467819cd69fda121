// Usage: twenty48_accuracy SETS SEED
// Reviews sets of three games each by the engine with 0%, 1%, 5% and 20% random moves, and counts the sets
// in which their mean accuracy puts the four players in that order.

#include <fmt/format.h>

#include "games/2048/engine/review.hpp"
#include "support/careless_player.hpp"

namespace {

constexpr std::array kRandomPercents{0, 1, 5, 20};
constexpr int64_t kPlayerNodes = 1000;
constexpr size_t kGamesEach = 3;
/// About as many as it takes to build 2048.
constexpr size_t kMostMoves = 1000;

}  // namespace

int main(int argc, char** argv) try {
  using namespace clew;
  if (argc != 3) throw std::invalid_argument("Usage: twenty48_accuracy SETS SEED");
  const int sets = std::stoi(argv[1]);
  core::Random seeds(std::stoull(argv[2]));
  std::array<double, kRandomPercents.size()> means{};
  int ordered = 0;
  for (int set = 0; set < sets; ++set) {
    std::array<int32_t, kRandomPercents.size()> found{};
    for (size_t game = 0; game < kGamesEach * found.size(); ++game) {
      const size_t i = game % found.size();
      const record::Record record = test::CarelessPlayer{true, kPlayerNodes, kRandomPercents[i]}
                                        .play(4, seeds.next(), kMostMoves)
                                        .record();
      const int32_t accuracy =
          twenty48::makeReviewer(record, twenty48::builtInNetworks())->finish().accuracy.value();
      found[i] += accuracy;
      means[i] += accuracy / (10.0 * kGamesEach * sets);
    }
    ordered += std::adjacent_find(found.begin(), found.end(), std::less_equal()) == found.end() ? 1 : 0;
  }
  for (size_t i = 0; i < means.size(); ++i)
    fmt::print("{:>3}% random: accuracy {:.1f}\n", kRandomPercents[i], means[i]);
  fmt::print("{} of {} sets are in order.\n", ordered, sets);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
