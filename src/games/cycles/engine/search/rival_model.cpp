#include "games/cycles/engine/search/rival_model.hpp"

#include <algorithm>

namespace clew::cycles {
namespace {

/// The reluctance for any move but the best, and for each tenth of a cell that it seems to cost.
constexpr Value kLeastReluctance = 15;
constexpr Value kReluctancePerTenth = 8;
/// A move that seems to cost this many tenths has all the reluctance, so its exact cost is not needed.
constexpr int kClearCost = kMostReluctance / kReluctancePerTenth + 1;
constexpr int kBeyondAny = 2 * kWin;

int territoryHere(Tree& tree, int depth, int alpha, int beta, Budget& budget);

/// The territory that the rival fears to concede by this reply, since it assumes the worst of the other move.
int territoryAfter(Tree& tree, int reply, int depth, int alpha, int beta, Budget& budget) {
  int most = -kBeyondAny;
  for (const int move : tree.choices(0)) {
    if (tree.collide(move, reply)) {
      most = std::max(most, 0);
    } else {
      const Tree::Tick tick(tree, move, reply);
      most = std::max(most, territoryHere(tree, depth - 1, std::max(alpha, most), beta, budget));
    }
    if (most >= beta || budget.spent()) break;
  }
  return most;
}

int territoryHere(Tree& tree, int depth, int alpha, int beta, Budget& budget) {
  if (tree.stuck(0)) return tree.stuck(1) ? 0 : -kWin;
  if (tree.stuck(1)) return kWin;
  if (depth == 0) return tree.look(budget).territory;
  int least = kBeyondAny;
  for (const int reply : tree.choices(1)) {
    least = std::min(least, territoryAfter(tree, reply, depth, alpha, std::min(beta, least), budget));
    if (least <= alpha || budget.spent()) break;
  }
  return least;
}

}  // namespace

Reluctance reluctanceOf(Tree& tree, int depth, Budget& budget) {
  const Choices replies = tree.choices(1);
  if (replies.count < 2) return {};
  std::array<int, 4> conceded{};
  int least = kBeyondAny;
  for (const int reply : replies) {
    at(conceded, reply) = territoryAfter(tree, reply, depth, -kBeyondAny, least + kClearCost, budget);
    least = std::min(least, at(conceded, reply));
  }
  Reluctance reluctance{};
  for (const int reply : replies) {
    const int cost = at(conceded, reply) - least;
    if (cost > 0)
      at(reluctance, reply) = std::min(kMostReluctance, kLeastReluctance + cost * kReluctancePerTenth);
  }
  return reluctance;
}

}  // namespace clew::cycles
