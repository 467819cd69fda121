// Three and four riders.
#include "games/catalog/catalog.hpp"
#include "games/cycles/engine/champion.hpp"
#include "games/cycles/engine/duel.hpp"
#include "games/cycles/engine/review/melee_review.hpp"
#include "games/cycles/engine/territory.hpp"
#include "games/cycles/play/arenas.hpp"
#include "games/cycles/play/definition.hpp"
#include "games/cycles/play/session.hpp"
#include "play/challenges.hpp"
#include "support/checks.hpp"
#include "support/player.hpp"

namespace clew::cycles {
namespace {

record::Playthrough meleeOf(const cycles::Setup& setup, uint64_t seed, Level level = Level::Hard) {
  record::Playthrough game(kRules, writeSetup(setup), seed, 1);
  core::Random random(seed);
  while (!game.game().over()) {
    const Round& round = record::as<State>(game.game()).state().upcoming();
    Moves moves{};
    for (const Side side : round.sides()) moves[side] = chooseMove(level, round, side, random);
    game.play(packMoves(moves));
  }
  return game;
}

TEST(Melee, TheLastOneRidingTakesTheRoundAndWallsStay) {
  State state = start({.riders = 4});
  const Cell blueStart = state.round.bikes[kBlue].head();
  // Blue and yellow face each other, and so do red and green.
  Moves moves{Direction::Right, Direction::Left, Direction::Up, Direction::Left};
  while (state.round.rides(kGreen)) EXPECT_FALSE(advance(state, packMoves(moves)).roundEnded);
  const size_t greenWall = state.round.bikes[kGreen].trail.size();
  while (!advance(state, packMoves(moves)).roundEnded) continue;
  EXPECT_EQ(state.round.bikes[kGreen].trail.size(), greenWall);
  EXPECT_EQ(state.round.field.at(state.round.bikes[kGreen].head()), Content::GreenTrail);
  EXPECT_EQ(state.round.bikes[kBlue].crash, Crash::HeadOn);
  EXPECT_EQ(state.round.bikes[kYellow].crash, Crash::HeadOn);
  EXPECT_THAT(state.wins, testing::ElementsAre(0, 1, 0, 0));
  EXPECT_EQ(state.upcoming().bikes[kYellow].head(), blueStart) << "the starts are passed on";
}

TEST(Melee, AForfeitTakesOnlyItsRiderOut) {
  State state = start({.riders = 3});
  EXPECT_FALSE(isLegal(state, packForfeit(kYellow, 3)));
  EXPECT_FALSE(advance(state, packForfeit(kRed, 3)).roundEnded);
  EXPECT_TRUE(advance(state, packForfeit(kBlue, 3)).roundEnded);
  EXPECT_EQ(state.round.winner(), kGreen);
}

TEST(Melee, EveryArenaGivesFourRidersEqualOrNearlyEqualGround) {
  for (const core::Setting::Option& arena : kArena.options) {
    const Territory territory(start({.arena = builtInArena(arena.value), .riders = 4}).opening);
    EXPECT_EQ(territory.count(kBlue), territory.count(kRed)) << arena.value;
    EXPECT_EQ(territory.count(kGreen), territory.count(kYellow)) << arena.value;
    // The pinwheel has no mirror line.
    EXPECT_NEAR(territory.count(kBlue), territory.count(kGreen),
                arena.value == std::string("pinwheel") ? 60 : 0)
        << arena.value;
  }
}

TEST(Melee, HasItsOwnRulesVersionAndADuelKeepsTheFirst) {
  const record::Record melee = meleeOf({.arena = builtInArena("pillars"), .riders = 3}, 1).record();
  EXPECT_EQ(melee.rules, 2);
  EXPECT_EQ(games::catalog().replay(games::catalog().linkTo(melee).value()).record(), melee);
  const record::Record duel = meleeOf({}, 1).record();
  EXPECT_EQ(duel.rules, 1);
  EXPECT_THAT(duel.result, testing::SizeIs(5)) << "blue, red, draws, score and over";
}

TEST(Melee, AStoredOneReplays) {
  EXPECT_TRUE(games::catalog().replay(test::fixture("records/online/four-riders.clew")).game().over());
}

TEST(Melee, ChampionNeverCrashesWhileItHasASafeMove) {
  for (uint64_t seed = 1; seed <= test::runsOr(2); ++seed) {
    Round round = start({.arena = builtInArena("courtyard"), .riders = 4}).opening;
    Champion champion({}, 10);
    core::Random random(seed);
    while (!round.over() && round.rides(kGreen)) {
      Moves moves{};
      for (const Side side : round.sides()) moves[side] = chooseMove(Level::Hard, round, side, random);
      const Duel duel = duelOf(round, kGreen);
      moves[kGreen] = champion.choose(duel.round, duel.side, {seed}, Budget(int64_t{20}));
      const std::vector<Direction> safe = safeMoves(round, kGreen);
      ASSERT_TRUE(safe.empty() || std::count(safe.begin(), safe.end(), moves[kGreen]) == 1);
      tick(round, moves);
    }
  }
}

TEST(Melee, TheReviewNamesEachRidersDecidingTurnAndStartsAtThePlayers) {
  const record::Playthrough game =
      meleeOf({.arena = builtInArena("courtyard"), .rounds = 3, .riders = 4, .seat = kGreen}, 2, Level::Easy);
  const play::Review review = makeMeleeReviewer(game.record())->finish();
  EXPECT_EQ(review.curves.front().values.size(), game.steps() + 1);
  std::string words;
  std::string first;
  for (const play::Review::Moment& moment : review.moments) {
    words += moment.words.english();
    if (moment.step == review.turningPoint) first += moment.words.english();
    EXPECT_GE(moment.better.size(), 4);
  }
  for (const char* colour : {"blue's", "red's", "green's", "yellow's"})
    EXPECT_THAT(words, testing::HasSubstr(colour));
  EXPECT_THAT(first, testing::HasSubstr("green's"));
}

TEST(Melee, WaitsBesideTheDuelAndIsCountedApart) {
  test::MemoryDisk disk;
  test::Player player(disk);
  Session session(player.context());
  const auto ride = [&](int frames) {
    for (session.match().proceed(); frames > 0 && !session.match().game().game().over(); --frames)
      session.match().update(0.07F);
  };
  ride(20);
  const size_t duelSteps = session.match().game().steps();
  session.chooseRiders("4");
  EXPECT_EQ(session.match().round().bikes.size(), 4);
  ride(100'000);
  session.follow();
  EXPECT_EQ(session.statistics()[0].lost, 1);
  session.chooseRiders("2");
  EXPECT_EQ(session.match().game().steps(), duelSteps);
  EXPECT_EQ(session.statistics()[0].lost, 0);
}

TEST(Melee, AnOnlineMatchIsRetriedFromThePlayersOwnSeat) {
  test::MemoryDisk disk;
  test::Player player(disk);
  const record::Playthrough game = meleeOf(
      {.players = {kHuman, kHuman, "easy"}, .riders = 3, .online = true, .names = {"Ann"}, .seat = kRed}, 3);
  const cycles::Setup retry = readSetup(play::startRetry(player.profile, game, 10).options());
  EXPECT_THAT(retry.players, testing::ElementsAre("champion", kHuman, "easy", ""));
  EXPECT_FALSE(retry.online);
  EXPECT_EQ(Lineup::played(retry).own(), kRed);
  EXPECT_THAT(readSetup(play::startChallenge(player.profile, game).options()).players,
              testing::ElementsAre(kHuman, "champion", "easy", ""));
}

}  // namespace
}  // namespace clew::cycles
