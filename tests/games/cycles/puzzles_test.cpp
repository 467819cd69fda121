#include "games/cycles/play/puzzles.hpp"

#include <rapidcheck.h>

#include "core/text.hpp"
#include "games/cycles/engine/champion.hpp"
#include "games/cycles/engine/levels.hpp"
#include "games/cycles/engine/puzzles/prover.hpp"
#include "games/cycles/engine/puzzles/setter.hpp"
#include "games/cycles/engine/puzzles/variation.hpp"
#include "games/cycles/engine/review/duel_review.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"
#include "support/arcade.hpp"
#include "support/brute_force.hpp"
#include "support/checks.hpp"

namespace clew::cycles {
namespace {

using enum core::Direction;
using testing::HasSubstr;

std::vector<play::Puzzle> builtInPuzzles() {
  std::vector<play::Puzzle> puzzles;
  for (const std::string_view name : core::lines(puzzleFiles().front().bytes))
    puzzles.push_back(play::Puzzle::parse(name));
  return puzzles;
}

TEST(Prover, AgreesWithBruteForceOnEveryMoveOfSmallDuels) {
  EXPECT_TRUE(rc::check([](uint64_t seed) {
    core::Random random(seed);
    const Round round = scattered(random, 5, 4, 15);
    for (const Direction move : safeMoves(round, kBlue)) {
      const int outcome = outcomeByBruteForce(round, move);
      const auto proves = [&](Claim claim) {
        return Prover(round, 100'000'000).prove(move, claim).has_value();
      };
      RC_ASSERT(proves({kBlue}) == (outcome > 0));
      RC_ASSERT(proves({kRed, true, true}) == (outcome <= 0));
      RC_ASSERT(proves({kRed, false, true}) == (outcome < 0));
    }
  }));
}

TEST(Prover, FindsAPathAsLongAsBruteForceDoes) {
  EXPECT_TRUE(rc::check([](uint64_t seed) {
    core::Random random(seed);
    Round round = scattered(random, 6, 5, 20);
    round.solo = true;
    const int longest = longestByBruteForce(round.field, round.bikes[kBlue].head());
    const std::vector<Direction> path = Prover(round, 100'000'000).longestPath(kBlue).value();
    for (const Direction move : path) tick(round, {move});
    RC_ASSERT(!round.over() && round.ticks == longest);
  }));
}

TEST(RidePuzzles, AreManyAndSpreadOverThemesAndDifficulties) {
  std::set<std::string> maps;
  std::map<RidePuzzle::Theme, int> themes;
  std::map<int, int> difficulties;
  for (const play::Puzzle& entry : builtInPuzzles()) {
    const RidePuzzle puzzle = RidePuzzle::parse(entry.code);
    EXPECT_EQ(puzzle.code(), entry.code);
    maps.insert(formatMap(puzzle.round));
    ++themes[puzzle.theme];
    ++difficulties[std::clamp(entry.difficulty / 300, 1, 4)];
  }
  EXPECT_GE(maps.size(), 500);
  EXPECT_THAT(themes,
              testing::AllOf(testing::SizeIs(5), testing::Each(testing::Pair(testing::_, testing::Ge(50)))));
  EXPECT_THAT(difficulties,
              testing::AllOf(testing::SizeIs(4), testing::Each(testing::Pair(testing::_, testing::Ge(50)))));
}

TEST(RidePuzzles, EachHasItsAnswerProvenAndEveryOtherMoveRefuted) {
  for (const play::Puzzle& entry : builtInPuzzles()) {
    const RidePuzzle puzzle = RidePuzzle::parse(entry.code);
    for (const Direction move : safeMoves(puzzle.round, kBlue)) {
      EXPECT_EQ(variationAfter(puzzle, puzzle.round, move, kPuzzleEffort / 8).verdict,
                move == puzzle.answer ? Variation::Verdict::Right : Variation::Verdict::Wrong)
          << entry.name();
    }
  }
}

TEST(RidePuzzles, AWrongMoveEndsAsItsWordsSay) {
  int draws = 0;
  for (const play::Puzzle& entry : builtInPuzzles()) {
    const RidePuzzle puzzle = RidePuzzle::parse(entry.code);
    for (const Direction move : safeMoves(puzzle.round, kBlue)) {
      if (puzzle.round.solo || move == puzzle.answer) continue;
      const Variation variation = variationAfter(puzzle, puzzle.round, move, kPuzzleEffort / 8);
      Round round = puzzle.round;
      for (const Moves& moves : variation.ticks) tick(round, moves);
      const bool drawn = round.over() && !round.winner();
      EXPECT_NE(round.winner(), kBlue) << entry.name();
      EXPECT_EQ(variation.words.english().find("force a draw") != std::string::npos, drawn) << entry.name();
      draws += drawn ? 1 : 0;
    }
  }
  EXPECT_GT(draws, 0);
}

/// Blue's bike has the left pocket before it, and the way to the open field on its right.
record::Playthrough rideIntoAPocket() {
  const std::string map =
      "14 6\n#   #         \n#   #         \n## ##         \n##           2\n##1##         \n#####         "
      "\n";
  record::Playthrough game(kRules, {{"rounds", "1"}, {"blue", kHuman}, {"red", "hard"}, {"map", map}}, 1, 0);
  core::Random random(1);
  while (!game.game().over()) {
    const Round& round = record::as<State>(game.game()).state().round;
    game.play(packMoves({round.ticks < 2 ? Up : chooseMove(Level::Expert, round, kBlue, random),
                         chooseMove(Level::Expert, round, kRed, random)}));
  }
  return game;
}

TEST(RidePuzzles, AReviewTurnsThePlayersMistakeIntoOneAndGradesIt) {
  const play::Review review = makeReviewer(rideIntoAPocket().record())->finish();
  ASSERT_EQ(review.puzzles.size(), 1);
  EXPECT_EQ(RidePuzzle::parse(review.puzzles[0].code).answer, Right);
  EXPECT_EQ(review.grades.at(0), std::nullopt);
  EXPECT_EQ(review.grades.at(1), play::Grade::Blunder);
  EXPECT_LT(review.accuracy.value(), 500);
}

class PuzzleInArcade : public testing::Test {
 protected:
  void open(const std::string& map, Direction answer, RidePuzzle::Theme theme) {
    const Round round = cropped(parseMap(map), kBlue, theme == RidePuzzle::Theme::Sweep).value();
    arcade.press("Light Cycles");
    arcade.app.showPuzzle("cycles", play::Puzzle{RidePuzzle{round, theme, answer}.code(), 800}.name());
    settle();
  }

  void settle() {
    for (int i = 0; i < 40; ++i) {
      arcade.think();
      arcade.run(0.2F);
    }
  }

  void ride(std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
      arcade.key(key);
      settle();
    }
  }

  int64_t figure(const char* name) { return arcade.app.navigator().top().inspect().at(name); }

  test::MemoryDisk storage;
  test::Arcade arcade{storage};
};

TEST_F(PuzzleInArcade, AFillIsRiddenToItsEndAndAWallIsNoMistake) {
  open("5 3\n1  #2\n   ##\n #### \n", Right, RidePuzzle::Theme::Sweep);
  ride({"ArrowUp"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("That way is blocked"));
  // The field of 5 x 5 cells lies in the middle of the board, with the bike at (1, 1).
  const auto& nodes = arcade.app.tree().nodes();
  const auto board = std::ranges::find(nodes, "row 1, column 1: right, down", &ui::Node::label);
  ASSERT_NE(board, nodes.end());
  arcade.tap(arcade.app.toViewport(board->rect.moved({0, -52})).centre());
  settle();
  EXPECT_THAT(arcade.app.status(), HasSubstr("Right so far"));
  ride({"ArrowRight"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("Only going right first leaves a way through 6 cells"));
  EXPECT_GT(figure("rating"), 800);
}

TEST_F(PuzzleInArcade, AWrongTurnIsPlayedOutAndTheAnswerCanBeShown) {
  open("10 4\n#       2 \n#  ###### \n1  #######\n   #######\n", Right, RidePuzzle::Theme::Trap);
  ride({"ArrowDown"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("After going down, red can"));
  EXPECT_LT(figure("rating"), 800);
  arcade.choose("Show the answer");
  settle();
  EXPECT_THAT(arcade.app.status(), HasSubstr("Only going right first wins against every reply."));
}

TEST_F(PuzzleInArcade, ALinkWhoseAnswerIsFalseSaysSo) {
  open("7 3\n  #    \n 1#  2 \n###    \n", Up, RidePuzzle::Theme::Cut);
  EXPECT_THAT(arcade.app.status(), HasSubstr("No move can be proven right here."));
}

}  // namespace
}  // namespace clew::cycles
