#pragma once

#include <utility>

#include "games/cycles/engine/filling/solver.hpp"

namespace clew::cycles {

struct SearchEntry {
  enum class Bound : uint8_t { Exact, AtLeast, AtMost };

  uint64_t key = 0;
  int16_t value = 0;
  /// The position's own estimate, with no search.
  int16_t estimate = 0;
  uint8_t depth = 0;
  Bound bound = Bound::Exact;
  /// The best move in the low two bits, and the best reply to it in the next two.
  uint8_t moves = 0;
  bool cut = false;
};

/// What a player remembers from one move to the next.
struct Memory {
  explicit Memory(int bits = 18) : positions(bits), fills(bits - 2) {}

  Table<SearchEntry> positions;
  Table<FillEntry> fills;
};

struct SearchOptions {
  const Network* network = &kNetwork;
  const InstructionSet* set = &fastestSet();
  /// How much more an even position is worth than a draw, since most rivals play it worse.
  Value contempt = 100;
};

/// Alpha-beta over whole ticks: both bikes move at once, and each move is judged by the worst reply to it.
/// The searching side is side 0 of every pair.
class Search {
 public:
  static constexpr int kDeepest = 100;
  static constexpr Value kInfinite = 32000;

  /// Directions as numbers, the most promising first.
  struct Choices {
    std::array<int, 4> ways{};
    size_t count = 0;

    const int* begin() const { return ways.data(); }
    const int* end() const { return ways.data() + count; }
  };

  Search(const Round& round, Side side, Memory& memory, const SearchOptions& options);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  bool cut() { return evaluator_.measure(heads_).cut; }
  /// The side's safe moves. `first` comes first if it is safe.
  Choices choices(Side side, int first = -1) const;

  /// The value after both moves, looking `depth` ticks ahead, these included. Outside the window it is only a
  /// bound. It means nothing once the budget is spent.
  Value afterTick(int move, int reply, int depth, Value alpha, Value beta, Budget& budget);
  /// Like `afterTick`, for a move and its worst reply. `reply` is tried first, and is updated
  /// to the worst found.
  Value afterMove(int move, int& reply, int depth, Value alpha, Value beta, Budget& budget);

  /// Whether any line was stopped by the depth limit, and not by the end of the game, since the last call.
  bool takeHorizon() { return std::exchange(horizon_, false); }

 private:
  struct Keys {
    uint64_t wall;
    std::array<uint64_t, 2> head;
  };

  Value position(int depth, Value alpha, Value beta, Budget& budget);
  Value expand(SearchEntry& entry, int depth, Value alpha, Value beta, Budget& budget);
  Value apart(const SearchEntry& entry, int depth, Budget& budget);
  SearchEntry firstLook();
  /// The value of a decided game, given the searching side's margin in cells.
  Value outcome(int margin) const;
  void reward(Side side, int way, int depth);

  Board board_;
  Evaluator evaluator_{board_};
  Solver solver_;
  Table<SearchEntry>& table_;
  SearchOptions options_;
  std::array<Spot, 2> heads_;
  /// For each side, the direction that the rules forbid at the root even onto a free cell, or -1.
  std::array<int, 2> barred_;
  std::vector<Keys> keys_;
  /// The history heuristic: how well each move from each spot has done, for each side.
  std::vector<std::array<std::array<int, 4>, 2>> history_;
  uint64_t key_ = 0;
  /// Ticks since the root.
  int ply_ = 0;
  bool horizon_ = false;
};

}  // namespace clew::cycles
