#include "games/cycles/engine/filling/solver.hpp"

namespace clew::cycles {

FillEntry Solver::known(Spot head) {
  const uint64_t key = (evaluator_.reach(head) ^ layout_) + static_cast<uint64_t>(head) * 0xbf58476d1ce4e5b9;
  if (const FillEntry* entry = table_.find(key)) return *entry;
  const FillEntry entry{key, evaluator_.boundOfReach(head)};
  table_.put(entry);
  return entry;
}

Solver::Answer Solver::extend(Spot head, int moves, Budget& budget) {
  if (moves == 0) return Answer::Yes;
  // Cells with the fewest exits go first, since they are the easiest to strand.
  std::array<Spot, 4> next{};
  std::array<int, 4> exits{};
  size_t count = 0;
  for (const int step : board_.steps()) {
    if (!board_.free.has(head + step)) continue;
    const int ways = board_.exits(head + step);
    size_t place = count++;
    for (; place > 0 && exits[place - 1] > ways; --place) {
      next[place] = next[place - 1];
      exits[place] = exits[place - 1];
    }
    next[place] = head + step;
    exits[place] = ways;
  }
  FillEntry entry;
  if (count > 1) {
    if (!budget.spend(board_.words()) || budget.nodes() > lastNode_) return Answer::Unknown;
    entry = known(head);
    if (entry.most < moves) return Answer::No;
  }
  for (size_t i = 0; i < count; ++i) {
    board_.free.remove(next[i]);
    const Answer answer = extend(next[i], moves - 1, budget);
    board_.free.add(next[i]);
    if (answer == Answer::Yes) backwards_.push_back(next[i]);
    if (answer != Answer::No) return answer;
  }
  if (count > 1) table_.put({entry.key, moves - 1});
  return Answer::No;
}

Solver::Answer Solver::findPath(Spot head, int moves, int64_t effort, Budget& budget) {
  backwards_.clear();
  lastNode_ = budget.nodes() + effort;
  return moves > kLongest ? Answer::Unknown : extend(head, moves, budget);
}

FillEntry Solver::solve(Spot head, int64_t effort, Budget& budget) {
  FillEntry entry = known(head);
  const int64_t lastNode = budget.nodes() + effort;
  while (!entry.exact) {
    const Answer answer = findPath(head, entry.most, lastNode - budget.nodes(), budget);
    if (answer == Answer::Unknown) break;
    entry.exact = answer == Answer::Yes;
    if (answer == Answer::No) --entry.most;
  }
  table_.put(entry);
  return entry;
}

}  // namespace clew::cycles
