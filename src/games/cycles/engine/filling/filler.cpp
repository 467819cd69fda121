#include "games/cycles/engine/filling/filler.hpp"

#include <algorithm>

#include "games/cycles/engine/filling/polish.hpp"

namespace clew::cycles {
namespace {

/// On a path of up to this many moves, the filler keeps going until it has a proof.
constexpr int kAlwaysProved = 64;
/// The positions that the solver may search after each greedy try.
constexpr int kProofEffort = 400;

}  // namespace

Filler::Filler(const Field& field, Cell head, const Plan& earlier, Table<FillEntry>& table, uint64_t seed,
               const InstructionSet& set)
    : board_(field, {head}, set),
      solver_(board_, evaluator_, table),
      random_(seed),
      best_{board_.spotOf(head)} {
  evaluator_.reach(best_[0]);
  most_ = evaluator_.boundOfReach(best_[0]);
  const auto from = std::find(earlier.cells.begin(), earlier.cells.end(), head);
  const auto isFree = [&](Cell cell) { return field.isFree(cell); };
  if (from == earlier.cells.end() || !std::all_of(from + 1, earlier.cells.end(), isFree)) return;
  for (auto cell = from + 1; cell != earlier.cells.end(); ++cell) best_.push_back(board_.spotOf(*cell));
  if (earlier.proven) most_ = moves();
}

/// The move that keeps the bound highest, and among those the one that hugs the walls.
Spot Filler::nextOf(Spot head, Budget& budget) {
  const bool choice = board_.exits(head) > 1;
  Spot best = 0;
  int bestRank = INT32_MIN;
  for (const int step : board_.steps()) {
    const Spot spot = head + step;
    if (!board_.free.has(spot)) continue;
    if (!choice) return spot;
    board_.free.remove(spot);
    budget.spend(board_.words());
    evaluator_.reach(spot);
    const int rank = evaluator_.boundOfReach(spot) * 64 - board_.exits(spot) * 8 + random_.below(9);
    board_.free.add(spot);
    if (rank > bestRank) {
      best = spot;
      bestRank = rank;
    }
  }
  return best;
}

/// Extends a path until it is stuck. False if the budget ends first.
bool Filler::ride(std::vector<Spot>& path, Budget& budget) {
  for (const Spot spot : path) board_.free.remove(spot);
  while (board_.exits(path.back()) > 0 && (path.size() == 1 || !budget.spent())) {
    path.push_back(nextOf(path.back(), budget));
    board_.free.remove(path.back());
  }
  const bool stuck = board_.exits(path.back()) == 0;
  for (size_t i = 1; i < path.size(); ++i) board_.free.add(path[i]);
  return stuck;
}

void Filler::tryAnother(Budget& budget) {
  if (trial_.empty()) {
    // Half of the tries redo the first moves, since the bike is about to commit to those.
    const int among = random_.below(2) == 0 ? std::min(moves(), 4) : moves();
    trial_.assign(best_.begin(), best_.begin() + 1 + random_.below(among));
  }
  if (!ride(trial_, budget)) return;
  polish(board_, trial_, random_);
  polish(board_, best_, random_);
  budget.spend(Bits::kWords);
  fruitless_ = trial_.size() > best_.size() ? 0 : fruitless_ + 1;
  if (trial_.size() >= best_.size()) best_.swap(trial_);
  trial_.clear();
}

void Filler::tryToProve(Budget& budget) {
  const Solver::Answer answer =
      solver_.findPath(best_[0], moves() + 1, int64_t{kProofEffort} * (1 + fruitless_), budget);
  if (answer == Solver::Answer::No) most_ = moves();
  if (answer != Solver::Answer::Yes) return;
  best_.resize(1);
  for (const Spot spot : solver_.path()) best_.push_back(spot);
  fruitless_ = 0;
}

bool Filler::improve(Budget& budget, int patience) {
  while (ride(best_, budget)) {
    if (moves() >= most_ || (fruitless_ >= patience && moves() > kAlwaysProved)) return true;
    if (budget.spent()) break;
    tryAnother(budget);
    if (moves() < most_) tryToProve(budget);
  }
  return false;
}

Plan Filler::plan() const {
  Plan plan{.cells = {}, .proven = moves() >= most_};
  for (const Spot spot : best_) plan.cells.push_back(board_.cellOf(spot));
  return plan;
}

}  // namespace clew::cycles
