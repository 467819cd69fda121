#include <rapidcheck.h>

#include <cmath>
#include <set>

#include "games/cycles/commands/referee/round.hpp"
#include "games/cycles/engine/levels.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"
#include "games/cycles/rules/steering.hpp"
#include "support/checks.hpp"

namespace clew::cycles {
namespace {

using enum core::Direction;
using test::refusal;
using testing::ElementsAre;

Round mapOf(const std::vector<std::string>& rows) {
  std::string text = std::to_string(rows[0].size()) + ' ' + std::to_string(rows.size()) + '\n';
  for (const std::string& row : rows) text += row + '\n';
  return parseMap(text);
}

std::array<Crash, 2> crashesAfter(Round round, const std::vector<Moves>& moves) {
  for (const Moves pair : moves) tick(round, pair);
  return {round.bikes[kBlue].crash, round.bikes[kRed].crash};
}

/// How often each move is chosen in 4,000 tries, in percent, by direction.
std::array<double, 4> habits(Level level, Round round) {
  round.anyFirstMove = false;
  core::Random random(1);
  std::array<double, 4> shares{};
  for (int i = 0; i < 4000; ++i)
    shares[static_cast<size_t>(chooseMove(level, round, kBlue, random))] += 1 / 40.0;
  return shares;
}

auto about(double up, double right, double left) {
  const auto near = [](double share) { return testing::DoubleNear(share, share == 0 ? 0 : 2); };
  return ElementsAre(near(up), near(right), 0, near(left));
}

TEST(Round, StartsOnTheClassicField) {
  const Round round = classicRound();
  EXPECT_EQ(round.field.width(), 49);
  EXPECT_EQ(round.field.height(), 32);
  EXPECT_EQ(round.bikes[kBlue].head(), (Cell{16, 16}));
  EXPECT_EQ(round.bikes[kRed].head(), (Cell{32, 16}));
  EXPECT_THAT(safeMoves(round, kBlue), ElementsAre(Up, Left, Right));
}

TEST(Round, SaysWhoHitWhat) {
  using enum Crash;
  EXPECT_THAT(crashesAfter(mapOf({"1 2"}), {{Right, Left}}), ElementsAre(HeadOn, HeadOn));
  EXPECT_THAT(crashesAfter(mapOf({"12"}), {{Right, Left}}), ElementsAre(HeadOn, HeadOn));
  EXPECT_THAT(crashesAfter(mapOf({"1 2"}), {{Up, Left}}), ElementsAre(Wall, None));
  EXPECT_THAT(crashesAfter(mapOf({"12 "}), {{Right, Right}}), ElementsAre(RivalTrail, None));
  EXPECT_THAT(crashesAfter(mapOf({"1 2  "}), {{Right, Right}, {Left, Right}}), ElementsAre(OwnTrail, None));
}

TEST(Match, ADrawLeavesTheScoreAndFiveWinsEndIt) {
  State state = start({});
  const auto playRound = [&](Moves moves) {
    while (!advance(state, packMoves(moves)).roundEnded) {
    }
  };
  playRound({Up, Up});
  EXPECT_EQ(state.round.ticks, 17);
  EXPECT_EQ(writeOutcome(outcomeOf(state)),
            (record::Facts{{"score", 0}, {"blue", 0}, {"red", 0}, {"draws", 1}}));
  for (int round = 0; round < kWinsInMatch; ++round) {
    EXPECT_FALSE(isOver(state));
    playRound({Up, Down});
  }
  EXPECT_TRUE(isOver(state));
  EXPECT_EQ(scoreOf(state), 5);
}

TEST(Steering, PlaysAFastUTurnOverTwoTicksAndDropsAThirdTurn) {
  Steering steering;
  steering.next();
  for (const Direction press : {Up, Down, Right, Right, Left, Down, Left}) steering.press(press);
  EXPECT_THAT((std::array{steering.next(), steering.next(), steering.next()}),
              ElementsAre(Right, Down, Down));
}

TEST(Steering, BeforeTheStartKeepsTheLastValidTurn) {
  Steering steering;
  for (const Direction press : {Left, Right, Down}) steering.press(press);
  EXPECT_THAT((std::array{steering.next(), steering.next()}), ElementsAre(Right, Right));
}

TEST(Steering, NeverReverses) {
  EXPECT_TRUE(rc::check([](const std::vector<uint8_t>& acts) {
    Steering steering;
    Direction last = Up;
    for (const uint8_t act : acts) {
      if (act % 8 < 4) steering.press(core::kDirections[act % 4]);
      if (act % 8 == 4 || act % 8 == 5) steering.turn(act % 2 == 0 ? -1 : 1);
      if (act % 8 < 6) continue;
      const Direction move = steering.next();
      RC_ASSERT(move != opposite(last));
      last = move;
    }
  }));
}

TEST(Levels, EasyMostlyGoesStraightAndSeesOneCell) {
  // Straight is a dead end, and right has the most free neighbours.
  const Round round = mapOf({"#####", "## ##", "# 1  ", "### 2"});
  EXPECT_THAT(habits(Level::Easy, round), about(85, 12.5, 2.5));
}

TEST(Levels, HardTakesALongBlindCorridor) {
  const Round round = mapOf({"2  #######", "   1      ", "   #######"});
  EXPECT_THAT(habits(Level::Hard, round), about(0, 100, 0));
  EXPECT_THAT(habits(Level::Expert, round), about(0, 0, 100));
}

TEST(Levels, HardSometimesTakesANearlyBestRun) {
  EXPECT_THAT(habits(Level::Hard, mapOf({"2#######", "  1     "})), about(0, 100, 0));
  EXPECT_THAT(habits(Level::Hard, mapOf({"2######", "  1    "})), about(0, 95, 5));
}

TEST(Levels, ExpertAvoidsTheRivalsHeadAndThenHugsWalls) {
  EXPECT_THAT(habits(Level::Expert, mapOf({"     ", "     ", "  1  ", "     ", "2    "})), about(100, 0, 0));
  EXPECT_THAT(habits(Level::Expert, mapOf({"     ", "     ", "  1 #", "     ", "2    "})), about(0, 100, 0));
  EXPECT_THAT(habits(Level::Expert, mapOf({"     ", "     ", "  1 2", "     ", "     "})), about(100, 0, 0));
}

TEST(Levels, NoneCrashesWhileAMoveIsSafe) {
  EXPECT_TRUE(rc::check([](uint64_t seed, uint8_t pick) {
    core::Random random(seed);
    for (Round round = newRound(Field(9, 7), {2, 3}, {6, 3}); !round.over();) {
      Moves moves{};
      for (const Side side : kSides) {
        const Bike& bike = round.bikes[side];
        moves[side] = chooseMove(kLevels[(pick >> side) % kLevels.size()], round, side, random);
        const bool right = safeMoves(round, side).empty()
                               ? moves[side] == bike.heading
                               : round.field.isFree(neighbour(bike.head(), moves[side]));
        RC_ASSERT(right);
      }
      tick(round, moves);
    }
  }));
}

TEST(Map, ReadsTheSameHoweverAnEditorSavedIt) {
  const std::string clean = "4 3\n#1  \n    \n2## \n";
  for (const char* saved : {"\xEF\xBB\xBF"
                            "4 3\r\n#1  \r\n    \r\n2## \r\n\r\n",
                            "4 3\n#1\n\n2##", "\n 4\t3 \n#1     \n\n2##\n \n"}) {
    EXPECT_EQ(formatMap(parseMap(saved)), clean);
  }
}

TEST(Map, RefusesWithTheLineAndTheCause) {
  const auto why = [](const char* text) { return refusal([&] { parseMap(text); }); };
  EXPECT_EQ(why("3 2\n1 2\n####\n"), "line 3: the row has 4 cells, but the map is 3 wide");
  EXPECT_EQ(why("3 1\n1x2\n"), "line 2: column 2 is not #, a space, 1 or 2");
  EXPECT_EQ(why("3 1\n112\n"), "line 2: the start 1 is given twice");
  EXPECT_EQ(why("3 1\n1\n"), "line 1: the map that starts here has no start 2");
  EXPECT_EQ(why("3 3\n1 2\n"), "line 2: the map ends after 1 of its 3 rows");
  EXPECT_EQ(why("3 1\n1 2\n###\n"), "line 3: the map has more than its 1 rows");
  EXPECT_EQ(why("129 5\n"), "line 1: a map is at most 128 x 128 cells");
}

TEST(Series, EachPairOfRoundsSharesItsOpeningWithSidesChanged) {
  const Contest match{{Entrant::parse("expert"), Entrant::parse("easy")}, roundRobin(2), {}, 5, 6};
  const auto opening = [&](int index) {
    const record::Record record = playRound(match, index)->game.record();
    EXPECT_EQ(record.options.at("blue"), index % 2 == 0 ? "expert" : "easy");
    return std::vector(record.inputs.begin(),
                       record.inputs.begin() + std::min<ptrdiff_t>(6, std::ssize(record.inputs)));
  };
  EXPECT_EQ(opening(0), opening(1));
  EXPECT_NE(opening(1), opening(2));
}

}  // namespace
}  // namespace clew::cycles
