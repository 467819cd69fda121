#pragma once

#include "games/cycles/engine/filling/solver.hpp"

namespace clew::cycles {

struct SearchEntry {
  enum class Bound : uint8_t { Exact, AtLeast, AtMost };
  /// The depth of an entry that no deeper search would change.
  static constexpr uint8_t kSettled = 255;

  uint64_t key = 0;
  int16_t value = 0;
  /// The position's own estimate, with no search.
  int16_t estimate = 0;
  uint8_t depth = 0;
  Bound bound : 2 = Bound::Exact;
  /// The best move in the low two bits, and the best reply to it in the next two.
  uint8_t moves : 4 = 0;
  bool cut : 1 = false;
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
  Value contempt = 110;
  /// It prefers lines in which the rival is likely to go wrong. Its values are then no longer fair odds.
  bool swindles = true;
};

/// Directions as numbers, the most promising first.
struct Choices {
  std::array<int, 4> ways{};
  size_t count = 0;

  const int* begin() const { return ways.data(); }
  const int* end() const { return ways.data() + count; }
};

/// The game tree, seen from the position that a search has reached. The searching side is side 0 of every
/// pair.
class Tree {
 public:
  /// Plays a tick, and takes it back when it goes out of scope. The bikes must not collide.
  class Tick {
   public:
    Tick(Tree& tree, int move, int reply) : tree_(tree), heads_(tree.heads_), key_(tree.key_) {
      tree.heads_ = tree.headsAfter(move, reply);
      for (const Spot spot : tree.heads_) {
        tree.board_.free.remove(spot);
        tree.key_ ^= at(tree.keys_, spot).wall;
      }
      ++tree.ply_;
    }
    Tick(const Tick&) = delete;
    Tick& operator=(const Tick&) = delete;
    ~Tick() {
      --tree_.ply_;
      for (const Spot spot : tree_.heads_) tree_.board_.free.add(spot);
      tree_.heads_ = heads_;
      tree_.key_ = key_;
    }

   private:
    Tree& tree_;
    std::array<Spot, 2> heads_;
    uint64_t key_;
  };

  Tree(const Round& round, Side side, Memory& memory, const SearchOptions& options);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  bool cut() { return evaluator_.measure(heads_).cut; }
  bool collide(int move, int reply) const {
    const std::array<Spot, 2> next = headsAfter(move, reply);
    return next[0] == next[1];
  }
  /// The side's safe moves. `first` comes first if it is safe.
  Choices choices(Side side, int first = -1) const;
  /// Notes that a move was good enough to end a search of this depth, so that `choices` puts it earlier.
  void reward(Side side, int way, int depth);

  /// What is known of the position, which is evaluated if it is new. This counts against the budget.
  SearchEntry look(Budget& budget);
  void remember(const SearchEntry& entry) { table_.put(entry); }
  /// The value of a decided game, given the searching side's margin in cells.
  Value outcome(int margin) const;
  FillEntry fill(Side side, int64_t effort, Budget& budget) {
    return solver_.solve(heads_[side], effort, budget);
  }

 private:
  struct Keys {
    uint64_t wall;
    std::array<uint64_t, 2> head;
  };

  std::array<Spot, 2> headsAfter(int move, int reply) const {
    return {heads_[0] + at(board_.steps(), move), heads_[1] + at(board_.steps(), reply)};
  }
  SearchEntry firstLook(uint64_t key);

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
};

}  // namespace clew::cycles
