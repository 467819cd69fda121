#include <span>

#include "games/catalog/catalog.hpp"
#include "games/catalog/engines.hpp"
#include "support/blunders.hpp"
#include "support/checks.hpp"

namespace clew {
namespace {

using play::Review;
using testing::ContainsRegex;
using testing::HasSubstr;

Review reviewOf(const record::Record& record) {
  return test::finish(games::makeEngine(record.game)->review(record));
}

const Review::Moment& turningMoment(const Review& review) {
  for (const Review::Moment& moment : review.moments) {
    if (moment.step == review.turningPoint && !moment.better.empty()) return moment;
  }
  throw std::logic_error("no mistake is the turning point");
}

TEST(Review, SaysSoWhenItLooksAtOnlyAPart) {
  const record::Record draws = games::catalog().replay(test::fixture("costly/draws100k.link")).record();
  const record::Playthrough idle = games::catalog().replay(test::fixture("costly/long-hose.clew"));
  EXPECT_FALSE(reviewOf(idle.record()).partial);
  record::Record dive = idle.record();
  dive.inputs.resize(80'000);
  for (const record::Record& record : {draws, dive}) {
    const Review review = reviewOf(record);
    EXPECT_TRUE(review.partial);
    EXPECT_THAT(review.verdict.english(), HasSubstr("only a part"));
    EXPECT_EQ(review.curves.front().values.size(), record.inputs.size() + 1);
  }
}

TEST(Review, NamesABlunderPlantedInARound) {
  int cases = 0;
  for (uint64_t seed = 1; cases < 4; ++seed) {
    const std::optional<test::Planted> game = test::plantedRound(seed);
    if (!game) continue;
    EXPECT_EQ(reviewOf(game->record).turningPoint, game->step) << seed;
    ++cases;
  }
}

TEST(Review, NamesABlunderPlantedIn2048) {
  int cases = 0;
  int unnamed = 0;
  for (uint64_t seed = 1; cases < 5; ++seed) {
    const std::optional<test::Planted> game = test::planted2048(seed);
    if (!game) continue;
    ++cases;
    const Review review = test::finish(twenty48::makeReviewer(game->record, twenty48::builtInNetworks()));
    // Now and then a move that hurts a weak player costs the engine nothing. No other move may get the blame.
    if (std::all_of(review.moments.begin(), review.moments.end(),
                    [](const auto& moment) { return moment.better.empty(); })) {
      ++unnamed;
      continue;
    }
    EXPECT_EQ(review.turningPoint, game->step) << seed;
    EXPECT_NE(turningMoment(review).better.at(0), game->record.inputs[game->step]);
  }
  EXPECT_LE(unnamed, 1);
}

TEST(Review, RepeatsExactlyHasAValueForEachStepAndCrossesToTheScreenWhole) {
  for (const char* game : {"cycles", "2048", "dive"}) {
    const record::Record record = record::readRecord(test::storedRecord(game));
    const Review review = reviewOf(record);
    EXPECT_EQ(review, reviewOf(record)) << game;
    EXPECT_EQ(review, play::unpackReview(play::packReview(review)));
    ASSERT_FALSE(review.curves.empty());
    for (const Review::Curve& curve : review.curves) EXPECT_EQ(curve.values.size(), record.inputs.size() + 1);
  }
}

TEST(Review, AGameWithNoStepsHasOneToo) {
  for (const record::Rules* kind : {&cycles::kRules, &twenty48::kRules})
    EXPECT_EQ(reviewOf(record::Playthrough(*kind, {}, 1, 0).record()).curves.at(0).values.size(), 1);
}

TEST(Review, FindsTheTurnThatCameTooLateAndTheCut) {
  using enum core::Direction;
  // Blue rides past the only door to the large room, and turns into a cupboard.
  record::Playthrough game(
      cycles::kRules,
      {{"rounds", "1"},
       {"map",
        "12 7\n##  ########\n### ########\n### ########\n    ####    \n  # ####    \n  # "
        "####    \n  #1####2   \n"}},
      1, 0);
  for (const cycles::Moves moves : {cycles::Moves{Up, Up},
                                    {Up, Up},
                                    {Up, Up},
                                    {Up, Right},
                                    {Up, Right},
                                    {Up, Right},
                                    {Left, Down},
                                    {Left, Down}})
    game.play(cycles::packMoves(moves));
  ASSERT_TRUE(game.game().over());
  const Review review = reviewOf(game.record());
  EXPECT_EQ(review.turningPoint, 3);
  EXPECT_THAT(
      turningMoment(review).words.english(),
      ContainsRegex("blue's deciding turn. Blue kept going up, .* Going left 3 cells sooner would have"));
  EXPECT_THAT(std::span(turningMoment(review).better).first(4), testing::ElementsAre(3, 3, 2, 3));
}

TEST(Review, QuotesNoChancesWhereTheEngineOnlyRanksMoves) {
  record::Playthrough game(twenty48::kRules, {{"size", "3"}}, 1, 0);
  for (record::Input turn = 0; !game.game().over(); ++turn) game.play(turn % 4);
  const Review review = reviewOf(game.record());
  EXPECT_THAT(review.verdict.english(), HasSubstr("Only the full engine"));
  EXPECT_THAT(turningMoment(review).words.english(), testing::Not(HasSubstr("%")));
}

TEST(Review, TellsBadPlayFromBadLuck) {
  const auto verdictOf = [](int64_t nodes, uint64_t seed) {
    record::Playthrough game(twenty48::kRules,
                             {{"board", "0,0,0,4, 128,64,32,16, 256,512,1024,2048, 32768,16384,8192,4096"}},
                             seed, 0);
    twenty48::Search search(twenty48::builtInNetworks());
    for (record::Input turn = 0; !game.game().over() && game.steps() < 300; ++turn) {
      search.start(record::as<twenty48::State>(game.game()).state().board);
      search.runTo(nodes);
      game.play(nodes > 0 ? static_cast<record::Input>(*search.advice().best) : turn % 4);
    }
    return test::finish(twenty48::makeReviewer(game.record(), twenty48::builtInNetworks())).verdict.english();
  };
  int unlucky = 0;
  for (uint64_t seed = 1; seed <= 4; ++seed) {
    const std::string careful = verdictOf(20'000, seed);
    EXPECT_THAT(careful, testing::Not(HasSubstr("Bad play")));
    unlucky += careful.starts_with("Bad luck") ? 1 : 0;
  }
  EXPECT_GT(unlucky, 0);
  EXPECT_THAT(verdictOf(0, 1), HasSubstr("Bad play"));
}

}  // namespace
}  // namespace clew
