#include <rapidcheck.h>

#include <map>
#include <set>

#include "games/2048/rules/rules.hpp"
#include "games/2048/screen/board/tiles.hpp"
#include "record/playthrough.hpp"
#include "support/checks.hpp"

namespace clew::twenty48 {
namespace {

using core::Direction;
using test::refusal;

constexpr auto kLeft = static_cast<record::Input>(Direction::Left);

/// The top row after a tilt, with what it gained.
std::string tiltRow(const std::string& row, Direction direction) {
  const std::string below = ",0,0,0,0,0,0,0,0,0,0,0,0";
  const Tilt result = tilt(parseBoard(row + below), direction);
  const std::string text = formatBoard(result.board);
  return text.substr(0, text.size() - below.size()) + " +" + std::to_string(result.gained);
}

int64_t sum(const Board& board) {
  int64_t total = 0;
  for (const Rank rank : board.ranks) total += valueOf(rank);
  return total;
}

TEST(Tilt, MergesOnceAMoveAndNearestTheWallFirst) {
  EXPECT_EQ(tiltRow("2,2,2,0", Direction::Left), "4,2,0,0 +4");
  EXPECT_EQ(tiltRow("2,2,2,0", Direction::Right), "0,0,2,4 +4");
  EXPECT_EQ(tiltRow("2,2,2,2", Direction::Left), "4,4,0,0 +8");
  EXPECT_EQ(tiltRow("4,2,0,2", Direction::Left), "4,4,0,0 +4");
  EXPECT_EQ(tiltRow("2,2,4,8", Direction::Left), "4,4,8,0 +4");
  EXPECT_EQ(tiltRow("0,65536,0,65536", Direction::Left), "131072,0,0,0 +131072");
}

TEST(Tilt, KeepsTheSumAndItsSlidesAccountForEveryTile) {
  EXPECT_TRUE(rc::check([](const std::array<uint8_t, 25>& cells, uint8_t size, uint8_t way) {
    Board board{3 + size % 3};
    for (int cell = 0; cell < board.cells(); ++cell) board[cell] = cells[static_cast<size_t>(cell)] % 4;
    const Tilt result = tilt(board, core::kDirections[way % 4]);
    Board rebuilt{board.size};
    for (const Slide& slide : result.slides) {
      RC_ASSERT(board[slide.from] == slide.rank);
      rebuilt[slide.to] = static_cast<Rank>(slide.rank + (slide.merged ? 1 : 0));
    }
    RC_ASSERT(sum(result.board) == sum(board));
    RC_ASSERT(rebuilt == result.board);
  }));
}

TEST(Rules2048, NewTilesFallEvenlyAndOneInTenIsAFour) {
  constexpr int kGames = 30'000;
  std::map<int, int> landings;
  int fours = 0;
  for (uint64_t seed = 0; seed < kGames; ++seed) {
    State state = start(Setup::brought(parseBoard("0,0,0,8,0,0,0,0,0,0,0,0,0,0,0,0")), seed);
    const int cell = advance(state, kLeft).spawnedCell;
    ++landings[cell];
    fours += state.board[cell] == 2 ? 1 : 0;
  }
  EXPECT_NEAR(fours, kGames / 10.0, 200);
  EXPECT_EQ(landings.size(), 15);
  for (const auto& landing : landings) EXPECT_NEAR(landing.second, kGames / 15.0, 180);
}

/// The chance of reaching 32 with best play, on a board that waits for this many new tiles.
double chanceOf32(const Board& board, int spawns,
                  std::map<std::pair<decltype(board.ranks), int>, double>& known) {
  if (largest(board) >= 5) return 1;
  if (const auto found = known.find({board.ranks, spawns}); found != known.end()) return found->second;
  double chance = 0;
  const std::vector<int> empty = emptyCells(board);
  for (size_t i = 0; spawns > 0 && i < 2 * empty.size(); ++i) {
    Board next = board;
    next[empty[i / 2]] = i % 2 == 0 ? 1 : 2;
    const double odds =
        (i % 2 == 0 ? kFourOneIn - 1.0 : 1.0) / kFourOneIn / static_cast<double>(empty.size());
    chance += odds * chanceOf32(next, spawns - 1, known);
  }
  for (size_t i = 0; spawns == 0 && i < core::kDirections.size(); ++i) {
    const Tilt result = tilt(board, core::kDirections[i]);
    if (result.moved) chance = std::max(chance, chanceOf32(result.board, 1, known));
  }
  return known[{board.ranks, spawns}] = chance;
}

// The figure is published with jdleesmiller/twenty48.
TEST(Rules2048, BestPlayOnTwoByTwoReaches32AsOftenAsPublished) {
  std::map<std::pair<decltype(Board::ranks), int>, double> known;
  EXPECT_NEAR(chanceOf32(Board{2}, 2, known), 0.0828872890715542, 1e-14);
}

TEST(Rules2048, AMoveThatChangesNothingIsNoMove) {
  record::Playthrough game(kRules, {{"board", "2,4,0,0,0,0,0,0,0"}}, 1, 0);
  EXPECT_FALSE(game.play(kLeft));
  EXPECT_EQ(game.steps(), 0);
}

TEST(Rules2048, EndsOnlyWhenNothingCanMove) {
  EXPECT_TRUE(isOver(start(Setup::brought(parseBoard("2,4,2,4,2,4,2,4,2")), 1)));
  EXPECT_FALSE(isOver(start(Setup::brought(parseBoard("2,4,2,4,2,4,2,4,4")), 1)));
}

TEST(Rules2048, WinsOnceAndPlaysOn) {
  State state = start(Setup::brought(parseBoard("1024,1024,0,0,0,512,512,1024,0,0,0,0,0,0,0,0")), 1);
  EXPECT_TRUE(advance(state, kLeft).won);
  EXPECT_FALSE(advance(state, kLeft).won);
  EXPECT_EQ(state.board[4], kWinningRank);
  EXPECT_EQ(writeOutcome(outcomeOf(state)).at("built_2048"), 1);
}

TEST(Rules2048, AnUndoneMoveBringsTheSameTile) {
  EXPECT_TRUE(rc::check([](uint64_t seed, const std::vector<uint8_t>& moves) {
    record::Playthrough game(kRules, {}, seed, 0);
    for (const uint8_t move : moves) {
      if (!game.play(move % 4U)) continue;
      const uint64_t hash = game.game().hash();
      game.undo();
      game.play(move % 4U);
      RC_ASSERT(game.game().hash() == hash);
    }
  }));
}

TEST(Board, RefusesWithTheRowAndTheValue) {
  EXPECT_THAT(refusal([] { parseBoard("0,0,0,0,6,0,0,0,0"); }), testing::StartsWith("row 2: \"6\" is not"));
  EXPECT_THAT(refusal([] { parseBoard("1,0,0,0,0,0,0,0,0"); }), testing::StartsWith("row 1: \"1\" is not"));
  EXPECT_EQ(refusal([] { parseBoard("2,4"); }), "a board has 9, 16 or 25 cells, not 2");
}

TEST(Tiles, EachUpTo131072HasItsOwnColourAndALegibleNumber) {
  std::set<std::array<int, 3>> colors;
  for (Rank rank = 1; rank <= 17; ++rank) {
    const ui::Color color = tileColor(rank);
    colors.insert({color.r, color.g, color.b});
    EXPECT_GE(contrast(color, inkColor(rank)), 4.5) << valueOf(rank);
  }
  EXPECT_EQ(colors.size(), 17);
}

}  // namespace
}  // namespace clew::twenty48
