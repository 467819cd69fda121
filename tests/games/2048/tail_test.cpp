#include "games/2048/engine/tail/tail.hpp"

#include <map>

#include "games/2048/boards.hpp"
#include "games/2048/engine/tail/tail_table.hpp"
#include "support/checks.hpp"

namespace clew::twenty48 {
namespace {

TailTable solved(TailTable::Rules rules) {
  TailTable table(rules);
  while (table.advance() < 100) continue;
  return table;
}

/// Plain recursion over whole boards, by the game's own rules.
class PlainTailSolver {
 public:
  std::optional<double> after(const Board& board, core::Direction move) {
    const Tilt result = tilt(board, move);
    const bool lifts = !std::equal(&board.ranks[8], &board.ranks[16], &result.board.ranks[8]);
    if (!result.moved || lifts) return std::nullopt;
    if (isBuilt(result.board)) return 1;
    const std::vector<int> cells = emptyCells(result.board);
    double total = 0;
    for (const int cell : cells) {
      Board two = result.board;
      Board four = result.board;
      two[cell] = 1;
      four[cell] = 2;
      total += 0.9 * best(two) + 0.1 * best(four);
    }
    return total / static_cast<double>(cells.size());
  }

  double best(const Board& board) {
    if (const auto found = known.find(board.ranks); found != known.end()) return found->second;
    double chance = 0;
    for (const core::Direction move : core::kDirections)
      chance = std::max(chance, after(board, move).value_or(0));
    return known[board.ranks] = chance;
  }

  std::map<decltype(Board::ranks), double> known;
};

TEST(TailTable, EqualsAPlainRecursiveSolverOnEveryBoardThatPlayReaches) {
  // CLEW_RUNS=1000 goes on to the targets that the trainer offers.
  const Rank last = test::runsOr(1) > 1 ? kHighestTarget : Rank{4};
  for (Rank target = 4; target <= last; ++target) {
    const TailTable table = solved({target});
    PlainTailSolver plain;
    Board board = lockedRows(target);
    board[0] = 1;
    plain.best(board);
    const auto uncertain = [](const auto& entry) { return entry.second > 0 && entry.second < 1; };
    EXPECT_TRUE(std::any_of(plain.known.begin(), plain.known.end(), uncertain));
    for (const auto& [ranks, chance] : decltype(plain.known)(plain.known)) {
      const TailChances chances = table.chancesOf(ranks);
      for (const core::Direction move : core::kDirections) {
        const std::optional<double> expected = plain.after({4, ranks}, move);
        ASSERT_NEAR(chances[static_cast<size_t>(move)].value_or(-1), expected.value_or(-1), 1e-6)
            << formatBoard({4, ranks});
      }
    }
  }
}

TEST(TailTable, GivesThePublishedChanceOf32OnTwoByTwo) {
  const TailTable table = solved({.target = 5, .width = 2, .locked = false});
  double total = 0;
  for (int start = 0; start < 4 * 4 * 2 * 2; ++start) {
    const int first = start % 4;
    const int second = start / 4 % 4;
    if (first == second) continue;
    Board board{2};
    board[first] = static_cast<Rank>(1 + start / 16 % 2);
    board[second] = static_cast<Rank>(1 + start / 32);
    const TailChances chances = table.chancesOf(board.ranks);
    total += **std::max_element(chances.begin(), chances.end()) * (board[first] == 1 ? 0.9 : 0.1) *
             (board[second] == 1 ? 0.9 : 0.1) / 12;
  }
  EXPECT_NEAR(total, 0.0828872890715542, 1e-7);
}

TEST(Tail, IsFoundAlongAnyWallAndOnlyWhereTwoRowsAreLocked) {
  const Board tail = parseBoard("2,0,0,0, 0,0,4,32, 128,256,512,1024, 16384,8192,4096,2048");
  EXPECT_EQ(targetOf(tail), 7);
  Board board = tail;
  for (int quarters = 0; quarters < 4; ++quarters, board = turned(board)) EXPECT_EQ(asTail(board), tail);
  for (const char* other :
       {"2,0,0,0, 0,0,4,32, 128,128,512,1024, 16384,8192,4096,2048",
        "2,0,0,0, 0,0,4,32, 0,256,512,1024, 16384,8192,4096,2048",
        "2,0,0,0, 0,0,4,128, 128,256,512,1024, 16384,8192,4096,2048",
        "0,0,0,0, 2,4,8,16, 128,256,512,1024, 16384,8192,4096,2048", "2,0,0, 8,16,32, 256,128,64"})
    EXPECT_EQ(asTail(parseBoard(other)), std::nullopt) << other;
}

}  // namespace
}  // namespace clew::twenty48
