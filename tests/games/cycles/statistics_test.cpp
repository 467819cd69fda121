#include <rapidcheck.h>

#include <cmath>

#include "games/cycles/commands/referee/journal.hpp"
#include "support/checks.hpp"
#include "support/known_strengths.hpp"

namespace clew::cycles {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;

/// A's results, a letter for each round. The rounds are `games` different ones, taken in turn.
Tally tallyOf(std::string_view results, int times, int games = INT32_MAX) {
  Tally tally;
  for (int index = 0; index < times * std::ssize(results); ++index) {
    const char result = results[static_cast<size_t>(index) % results.size()];
    tally.add({result == 'W'   ? 2
               : result == 'D' ? 1
                               : 0,
               0, static_cast<uint64_t>(index % games)},
              index / 2);
  }
  return tally;
}

TEST(Series, EloFollowsTheScoreAndStaysFinite) {
  EXPECT_NEAR(tallyOf("WWWWWWWDLL", 10).elo()->estimate, 190.8, 0.1);
  EXPECT_NEAR(tallyOf("L", 100).elo()->estimate, -919.5, 0.1);
  EXPECT_EQ(tallyOf("D", 9).elo()->estimate, 0);
}

TEST(Series, TheIntervalCountsAPairAsOneSample) {
  // 200 pairs, each won or lost whole: 1.96 * 0.5 / sqrt(200) is 6.9% of the score, or 48 Elo.
  EXPECT_NEAR(tallyOf("WWLL", 100).elo()->high, 48.3, 0.5);
  EXPECT_NEAR(tallyOf("WWLL", 100).elo()->low, -48.3, 0.5);
  // When each opening decides both its rounds, the players are surely close.
  EXPECT_LT(tallyOf("WL", 200).elo()->high, 10);
  EXPECT_LT(tallyOf("W", 2).elo()->low, 0);
}

TEST(Series, NoRoundGivesNoEloAndOneRoundAWideInterval) {
  EXPECT_FALSE(Tally().elo());
  EXPECT_LT(tallyOf("L", 1).elo()->estimate, 0);
  EXPECT_GT(tallyOf("W", 1).elo()->estimate, 0);
  for (const char* result : {"W", "D", "L"}) {
    EXPECT_LT(tallyOf(result, 1).elo()->low, -300);
    EXPECT_GT(tallyOf(result, 1).elo()->high, 300);
  }
}

TEST(Series, ARepeatedGameAddsNoCertainty) {
  for (const char* pair : {"LL", "WL", "DW"}) {
    const Elo once = *tallyOf(pair, 1).elo();
    const Tally repeated = tallyOf(pair, 20, 2);
    EXPECT_EQ(repeated.repeats, 38);
    EXPECT_NEAR(repeated.elo()->low, once.low, 1e-6);
    EXPECT_NEAR(repeated.elo()->estimate, once.estimate, 1e-6);
    EXPECT_NEAR(repeated.elo()->high, once.high, 1e-6);
  }
}

TEST(Series, TheIntervalHoldsTheTrueEloAtLeastNineteenTimesInTwenty) {
  core::Random random(1);
  for (const int percent : {50, 75, 95}) {
    for (const size_t rounds : {1U, 6U, 60U}) {
      const double truth = 400 * std::log10(percent / (100.0 - percent));
      int held = 0;
      for (int match = 0; match < 200; ++match) {
        std::string results(rounds, 'L');
        for (char& result : results) result = random.below(100) < percent ? 'W' : 'L';
        const Elo elo = *tallyOf(results, 1).elo();
        held += elo.low <= truth && truth <= elo.high ? 1 : 0;
      }
      // Three standard deviations below 190.
      EXPECT_GE(held, 181) << percent << "% over " << rounds;
    }
  }
}

TEST(Series, IntervalsAndRatingsHoldTheTruthAsOftenAsTheySay) {
  for (const test::Climate climate : {test::Climate{}, {0.45, 0.25}}) {
    test::KnownStrengths simulated(climate, 1);
    EXPECT_THAT(simulated.coverage(100, 200, 1000), AllOf(Ge(0.93), Le(0.97)));
    EXPECT_THAT(simulated.coverage({-150, 0, 30, 120}, false, 100, 1000), AllOf(Ge(0.93), Le(0.97)));
  }
}

TEST(Sprt, ErrsAboutOnceInTwentyAtEitherFigure) {
  test::KnownStrengths simulated({0.45, 0.25}, 1);
  EXPECT_THAT(simulated.runTests({0, 80}, 0, 400).accepted, AllOf(Ge(0.01), Le(0.07)));
  EXPECT_THAT(simulated.runTests({0, 80}, 80, 400).accepted, AllOf(Ge(0.93), Le(0.99)));
}

TEST(Sprt, HasNoOpinionWithoutRoundsAndLearnsNothingFromRepeats) {
  const Sprt sprt = Sprt::parse(" -2.5, +300");
  EXPECT_EQ(sprt.logLikelihoodRatio({}), 0);
  EXPECT_EQ(sprt.verdict(tallyOf("W", 400, 2).pairs()), Sprt::Verdict::Open);
  EXPECT_EQ(sprt.verdict(tallyOf("W", 400).pairs()), Sprt::Verdict::Accepted);
  EXPECT_EQ(sprt.verdict(tallyOf("D", 400).pairs()), Sprt::Verdict::Rejected);
  for (const char* text : {"", "5", "5,5", "9,1", "0,x", "0,nan", "0,1,2", "0,1001"})
    EXPECT_THAT(test::refusal([&] { return Sprt::parse(text); }), HasSubstr("the lower first")) << text;
}

TEST(Ratings, TwoPlayersAreAsFarApartAsTheirMatchSays) {
  EXPECT_TRUE(rc::check([](uint64_t seed) {
    const Tally tally =
        test::KnownStrengths({0.3, 0.1}, seed).match(static_cast<double>(seed % 1600) - 800, 20);
    const auto ratings = rate(2, {{0, 1, &tally}});
    RC_ASSERT(std::abs(ratings[0]->estimate - tally.elo()->estimate / 2) < 1e-4);
    RC_ASSERT(std::abs(ratings[0]->estimate + ratings[1]->estimate) < 1e-4);
  }));
}

TEST(Ratings, AChainOfSweepsStaysFiniteAndAPlayerWithNoRoundsHasNone) {
  const Tally sweep = tallyOf("W", 100);
  const Tally none;
  const auto ratings = rate(4, {{1, 2, &sweep}, {2, 3, &sweep}, {0, 1, &none}});
  EXPECT_FALSE(ratings[0]);
  EXPECT_NEAR(ratings[1].value().estimate, 919.5, 0.1);
  EXPECT_NEAR(ratings[2].value().estimate, 0, 0.1);
  EXPECT_LT(ratings[1].value().high, 2000);
}

TEST(Journal, AStoredOneOpensWholeHoweverItWasSavedOrCut) {
  const std::string bytes = test::fixture("fuzz/contest/v1.state");
  const Journal journal = Journal::parse(bytes);
  EXPECT_EQ(journal.bytes(), bytes);
  EXPECT_EQ(journal.rounds.size(), 4);
  EXPECT_EQ(Journal::parse("\xef\xbb\xbf" + bytes + "\r\n").bytes(), bytes);
  EXPECT_EQ(Journal::parse(bytes.substr(0, bytes.size() - 9)).rounds.size(), 3);
  EXPECT_THAT(
      test::refusal([&] { return Journal::parse(test::replaced(bytes, "\"round\":2", "\"round\":0")); }),
      HasSubstr("line 3"));
}

}  // namespace
}  // namespace clew::cycles
