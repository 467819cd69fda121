#include "games/2048/play/puzzles.hpp"

#include <rapidcheck.h>

#include "core/bytes.hpp"
#include "core/text.hpp"
#include "games/2048/engine/review.hpp"
#include "games/2048/native/miner.hpp"
#include "support/careless_player.hpp"
#include "support/checks.hpp"

namespace clew::twenty48 {
namespace {

std::vector<play::Puzzle> builtInPuzzles() {
  std::vector<play::Puzzle> puzzles;
  for (const std::string_view name : core::lines(puzzleFiles().front().bytes))
    puzzles.push_back(play::Puzzle::parse(name));
  return puzzles;
}

TEST(Puzzles, AreManyAndSpreadAndEachHasOneRightMove) {
  std::map<BoardPuzzle::Theme, int> themes;
  std::map<int, int> levels;
  for (const play::Puzzle& given : builtInPuzzles()) {
    const BoardPuzzle puzzle = BoardPuzzle::parse(given.code);
    EXPECT_EQ(puzzle.code(), given.code);
    EXPECT_FALSE(puzzle.isRight(puzzle.variations.at(1))) << given.name();
    ++themes[puzzle.theme];
    ++levels[given.difficulty / 400];
  }
  EXPECT_GE(builtInPuzzles().size(), 500);
  using enum BoardPuzzle::Theme;
  for (const auto theme : {Room, Corner, Mend, Collapse}) EXPECT_GE(themes[theme], 50);
  for (const int level : {1, 2, 3}) EXPECT_GE(levels[level], 50) << level;
}

TEST(Puzzles, AreConfirmedByTheSecondJudgeWhichRefusesAWrongAnswer) {
  const std::vector<play::Puzzle> puzzles = builtInPuzzles();
  const auto count = std::min(puzzles.size(), static_cast<size_t>(test::runsOr(2)));
  for (size_t i = 0; i < count; ++i) {
    BoardPuzzle puzzle = BoardPuzzle::parse(puzzles[i * puzzles.size() / count].code);
    EXPECT_TRUE(rolloutsConfirm(puzzle)) << formatBoard(puzzle.board);
    std::swap(puzzle.variations[0], puzzle.variations[1]);
    EXPECT_FALSE(rolloutsConfirm(puzzle));
  }
}

TEST(Puzzles, ADamagedCodeIsRefusedOrStillPlays) {
  const std::string bytes = core::fromBase64Url(builtInPuzzles().front().code);
  EXPECT_THAT(test::refusal([&] { return BoardPuzzle::parse(core::toBase64Url(bytes.substr(0, 30))); }),
              testing::HasSubstr("cut short"));
  EXPECT_THAT(test::refusal([&] { return BoardPuzzle::parse(core::toBase64Url('\x02' + bytes.substr(1))); }),
              testing::HasSubstr("newer"));
  EXPECT_TRUE(rc::check([&](uint8_t place, char value) {
    std::string damaged = bytes;
    damaged[place % bytes.size()] = value;
    try {
      const BoardPuzzle puzzle = BoardPuzzle::parse(core::toBase64Url(damaged));
      RC_ASSERT(!puzzle.explanation().english().empty());
      for (const core::Direction move : core::kDirections)
        RC_ASSERT((puzzle.after(move) != nullptr) == tilt(puzzle.board, move).moved);
    } catch (const core::Error&) {
      RC_SUCCEED("refused");
    }
  }));
}

TEST(Puzzles, AreMinedFromTheBoardsOfARecordWhereAShallowSearchGoesWrong) {
  // Few boards make puzzles, so this game starts on one that does.
  const BoardPuzzle known = BoardPuzzle::parse(builtInPuzzles().front().code);
  record::Playthrough game(kRules, writeSetup(Setup::brought(known.board)), 1, 0);
  game.play(static_cast<record::Input>(known.variations.back().steps.front().move));
  Miner miner(builtInNetworks());
  const std::vector<MinedPuzzle> found = miner.candidates(game.record());
  ASSERT_EQ(found.size(), 1);
  const BoardPuzzle mined = miner.confirm(found.front().puzzle).value().puzzle;
  EXPECT_EQ(mined.board, known.board);
  EXPECT_EQ(mined.theme, known.theme);
  ASSERT_EQ(mined.variations.size(), known.variations.size());
  for (size_t i = 0; i < known.variations.size(); ++i) {
    EXPECT_EQ(mined.variations[i].steps, known.variations[i].steps);
    EXPECT_NEAR(mined.variations[i].chance, known.variations[i].chance, 50);
  }
  EXPECT_TRUE(miner.candidates(test::CarelessPlayer{true, 0, 0}.play(4, 1, 30).record()).empty())
      << "an opening";
}

TEST(Accuracy, FallsWithCarelessnessAndEachMoveHasAGradeAndTheWorstBecomePuzzles) {
  std::vector<int32_t> accuracies;
  std::vector<size_t> puzzles;
  std::vector<play::Grade> worst;
  for (const int randomPercent : {0, 10, 60}) {
    const record::Record record = test::CarelessPlayer{true, 300, randomPercent}.play(3, 2, 150).record();
    const play::Review review = makeReviewer(record, builtInNetworks())->finish();
    accuracies.push_back(review.accuracy.value());
    EXPECT_EQ(review, play::unpackReview(play::packReview(review)));
    EXPECT_EQ(review.grades.size(), record.inputs.size());
    worst.push_back(std::max_element(review.grades.begin(), review.grades.end())->value());
    puzzles.push_back(review.puzzles.size());
  }
  EXPECT_LT(worst.front(), play::Grade::Mistake);
  EXPECT_GE(worst.back(), play::Grade::Mistake);
  EXPECT_EQ(puzzles.front(), 0);
  EXPECT_GT(puzzles.back(), 0);
  EXPECT_GT(accuracies[0], 900);
  EXPECT_GT(accuracies[0], accuracies[1]);
  EXPECT_GT(accuracies[1], accuracies[2]);
}

}  // namespace
}  // namespace clew::twenty48
