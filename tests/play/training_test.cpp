#include "core/date.hpp"
#include "games/2048/rules/rules.hpp"
#include "play/training/accuracy.hpp"
#include "play/training/puzzle_book.hpp"
#include "support/checks.hpp"
#include "support/player.hpp"

namespace clew::play {
namespace {

class Training : public testing::Test {
 protected:
  static constexpr std::string_view kList = "500-a\n800-b\n900-c\n1400-d\n";

  Summary finishGame(record::HelpSet help = {}) {
    record::Playthrough game(twenty48::kRules, {{"size", "3"}}, 1, player.profile.startTime());
    game.markHelp(help);
    for (record::Input turn = 0; !game.game().over(); ++turn) game.play(turn % 4);
    player.profile.history().add(game.record());
    return Summary(game.record());
  }

  test::MemoryDisk disk;
  test::Player player{disk};
  PuzzleBook book{player.profile, "2048", kList};
  const Puzzle mistake{"m", 1000};
};

TEST(Grades, StepAtTheSharesThatPlayersKnow) {
  for (const auto& [chance, grade] : {std::pair{999, Grade::Best},
                                      {998, Grade::Excellent},
                                      {989, Grade::Good},
                                      {974, Grade::Inaccuracy},
                                      {899, Grade::Mistake},
                                      {749, Grade::Blunder}})
    EXPECT_EQ(gradeOf(chance, 1000), grade);
  EXPECT_EQ(gradeOf(0, 0), Grade::Best);
}

TEST_F(Training, TheRatingChoosesTheNextPuzzleAndOnlyAFirstTryMovesIt) {
  EXPECT_EQ(book.next().code, "b");
  EXPECT_EQ(book.record(book.next(), false), -60);
  EXPECT_EQ(book.record({"b", 800}, true), 0);
  for (const char* code : {"c", "a", "d", "b", "c"}) {
    ++player.now;
    EXPECT_EQ(book.next().code, code);
    book.record(book.next(), true);
  }
  player.settle();
  test::Player tomorrow(disk, 2, test::kNoon + core::kDay);
  EXPECT_GT(book.rating(), 800);
  EXPECT_EQ(PuzzleBook(tomorrow.profile, "2048", kList).rating(), book.rating());
}

TEST_F(Training, AMistakeReturnsAtGrowingIntervalsUntilItIsSolved) {
  book.addMistake(mistake);
  for (const int days : {1, 3, 7}) {
    ASSERT_EQ(book.next(), mistake);
    EXPECT_EQ(book.record(mistake, false), 0);
    book.record(mistake, true);  // at once, having seen the answer
    player.now += (days - 1) * core::kDay;
    EXPECT_NE(book.next(), mistake);
    player.now += core::kDay;
  }
  book.record(book.next(), true);
  player.now += 100 * core::kDay;
  EXPECT_NE(book.next(), mistake);
  EXPECT_EQ(book.rating(), 800);
}

TEST_F(Training, TheDaysPuzzleKeepsItsFirstResultUntilMidnight) {
  const Puzzle today = book.daily();
  EXPECT_EQ(book.dailyResult(), std::nullopt);
  book.record(today, false);
  book.record(today, true);
  EXPECT_EQ(book.dailyResult(), false);
  player.now += core::kDay;
  EXPECT_NE(book.daily(), today);
  EXPECT_EQ(book.dailyResult(), std::nullopt);
}

TEST_F(Training, NonsenseInTheSettingsDoesNoHarm) {
  for (const char* key : {"rating", "daily", "mistake.nonsense"})
    player.profile.settings().setText(std::string("puzzles.2048.") + key, "x -9223372036854775808");
  EXPECT_EQ(book.next().code, "b");
  EXPECT_GT(book.record(book.next(), true), 0);
}

TEST_F(Training, AReviewOfOnesOwnGameIsKeptOnceAndGoesWithTheGame) {
  Review review;
  review.accuracy = 875;
  review.puzzles = {mistake};
  EXPECT_EQ(keepReview(player.profile, finishGame({record::Help::Autoplay}), review), 0);
  EXPECT_EQ(keepReview(player.profile, Summary(record::readRecord(test::storedRecord("2048"))), review), 0);
  const Summary own = finishGame();
  EXPECT_EQ(keepReview(player.profile, own, review), 1);
  book.record(book.next(), true);
  EXPECT_EQ(keepReview(player.profile, own, review), 0);
  EXPECT_FALSE(book.isMistake(mistake));
  ASSERT_EQ(accuracies(player.profile, "2048").size(), 1);
  EXPECT_EQ(accuracies(player.profile, "2048").front().accuracy, 875);
  player.profile.deleteGame(own.id);
  EXPECT_EQ(player.profile.settings().text(accuracyKey(own.id)), "");
}

}  // namespace
}  // namespace clew::play
