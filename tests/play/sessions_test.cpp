// Each game through the same steps, by the same calls that its screen makes.
#include "core/date.hpp"
#include "games/2048/play/ranking.hpp"
#include "games/cycles/play/arenas.hpp"
#include "games/dive/caves/abyss/abyss.hpp"
#include "play/challenges.hpp"
#include "play/daily.hpp"
#include "play/games.hpp"

namespace clew::play {
namespace {

using record::Origin;

struct CyclesSeat {
  static constexpr const char* kGame = "cycles";
  explicit CyclesSeat(Context context) : session(context) {}
  const record::Playthrough& game() const { return session.match().game(); }
  void play() { test::ride(session, 3.4F); }
  void pause() { session.pause(); }
  void goToOwn() { session.restart(); }
  /// What else a player can choose from inside a side game, short of agreeing to give a match up.
  void fiddle() {
    const cycles::Arena arena = cycles::builtInArena("courtyard");
    if (!session.arenaGivesUp(arena)) session.chooseArena(arena);
  }
  cycles::Session session;
};

struct Twenty48Seat {
  static constexpr const char* kGame = "2048";
  explicit Twenty48Seat(Context context) : session(context) {}
  const record::Playthrough& game() const { return session.game(); }
  void play() { test::play2048(session, 3); }
  void pause() { session.pause(); }
  void goToOwn() { session.newGame(); }
  void fiddle() { session.undo(); }
  twenty48::Session session;
};

struct DiveSeat {
  static constexpr const char* kGame = "dive";
  explicit DiveSeat(Context context) : session(context.profile) {}
  const record::Playthrough& game() const { return session.game(); }
  void play() { test::swim(session, 20); }
  void pause() { session.runner().pause(); }
  void goToOwn() { session.openOwnDive(); }
  void fiddle() {
    if (session.canRestart()) session.restart();
  }
  dive::Session session;
};

template <class Seat>
class EachGame : public testing::Test {
 protected:
  EachGame() {
    restart();
    seat->play();
    seat->pause();
    own = seat->game().record();
  }

  /// As closing the window and opening another does.
  void restart() {
    const int64_t now = player ? player->now + 1000 : test::kNoon;
    if (seat) seat->pause();
    seat.reset();
    player.emplace(disk, static_cast<uint64_t>(now), now);
    seat.emplace(player->context());
  }

  void start(const record::Playthrough& game) {
    seat->pause();
    player->profile.slots().save(game.record(), player->now);
    seat->session.open(games::catalog().slotOf(game.record()));
  }

  void startSideGame(Origin origin) {
    Profile& profile = player->profile;
    if (origin == Origin::Daily) start(test::dailyGame(profile, definition));
    if (origin == Origin::Retry) start(startRetry(profile, friends, 10));
    if (origin == Origin::Challenge) start(startChallenge(profile, friends));
  }

  Origin origin() const { return seat->game().marks().origin; }

  const GameDefinition& definition = games::catalog().named(Seat::kGame);
  const record::Playthrough friends = games::catalog().replay(test::storedRecord(Seat::kGame));
  test::MemoryDisk disk;
  std::optional<test::Player> player;
  std::optional<Seat> seat;
  record::Record own;
};

using Seats = testing::Types<CyclesSeat, Twenty48Seat, DiveSeat>;
TYPED_TEST_SUITE(EachGame, Seats);

TYPED_TEST(EachGame, PausesSavesAndResumes) {
  ASSERT_TRUE(this->seat->game().underWay());
  this->restart();
  EXPECT_EQ(this->seat->game().record(), this->own);
  this->seat->play();
  EXPECT_GT(this->seat->game().steps(), this->own.inputs.size());
  EXPECT_FALSE(this->seat->game().marks().ranksApart());
}

TYPED_TEST(EachGame, ADailyGameARetryAndAChallengeWaitSideBySide) {
  std::vector<record::Record> sideGames;
  for (const Origin origin : {Origin::Daily, Origin::Retry, Origin::Challenge}) {
    this->startSideGame(origin);
    const size_t first = this->seat->game().steps();
    EXPECT_EQ(first, origin == Origin::Retry ? 10 : 0);
    this->restart();
    EXPECT_EQ(this->origin(), origin) << "a restart returns to it, even before its first move";
    this->seat->play();
    this->seat->pause();
    EXPECT_GT(this->seat->game().steps(), first);
    EXPECT_EQ(this->seat->game().marks().ranksApart(), origin != Origin::Daily);
    sideGames.push_back(this->seat->game().record());
  }
  EXPECT_EQ(waitingChallenge(this->player->profile, this->friends.record()), WaitingChallenge::Same);
  this->seat->goToOwn();
  this->restart();
  EXPECT_EQ(this->seat->game().record(), this->own) << "a restart does not return to a game that was left";
  for (const record::Record& game : sideGames)
    EXPECT_EQ(this->player->slot(games::catalog().slotOf(game)), game);
  EXPECT_THAT(this->player->profile.played(), testing::IsEmpty());
}

TYPED_TEST(EachGame, NoSideGameEverHarmsThePlayersOwn) {
  const std::string slot = games::catalog().slotOf(this->own);
  core::Random random(1);
  for (uint64_t step = 0; step < 6 * test::runsOr(40); ++step) {
    const int roll = random.below(10);
    const bool aside = this->origin() != Origin::Own;
    if (roll < 3) this->startSideGame(static_cast<Origin>(1 + roll));
    if ((roll == 3 || roll == 4) && aside) this->seat->play();
    if (roll == 5 && aside) this->seat->fiddle();
    if (roll == 6 && aside) this->seat->goToOwn();
    if (roll == 7) this->restart();
    if (roll == 8) this->player->now += core::kDay;
    if (roll == 9) this->seat->pause();
    this->player->settle();
    this->seat->session.follow();
    ASSERT_EQ(this->player->slot(slot), this->own) << "step " << step;
    if (this->origin() == Origin::Own) ASSERT_EQ(this->seat->game().record(), this->own) << "step " << step;
  }
}

TEST(SideSlots, AnEarlierReleasesRetryAndBoardOpenFromItsOneExtraSlot) {
  test::MemoryDisk disk;
  record::Record retry =
      record::Playthrough(cycles::kRules, {{"blue", "human"}, {"red", "hard"}}, 1, 5).record();
  retry.help = {"retry"};
  record::Record board =
      record::Playthrough(twenty48::kRules, {{"board", "2,0,0,0,0,0,0,0,4"}}, 1, 5).record();
  board.help = {"board"};
  disk.items["playing/cycles-extra.9.abcdef.clew"] = writeRecord(retry);
  disk.items["playing/2048-extra.9.abcdef.clew"] = writeRecord(board);
  test::Player player(disk);
  EXPECT_EQ(cycles::Session(player.context()).match().game().record(), retry);
  EXPECT_EQ(twenty48::Session(player.context()).game().record(), board);
}

class DailyGame : public testing::Test {
 protected:
  DailyGame() {
    window.profile.slots().save(test::dailyGame(window.profile, game).record(), window.now);
    window.session.open("2048-daily");
    window.play(5);
  }

  const GameDefinition& game = games::catalog().named("2048");
  test::MemoryDisk disk;
  test::Window2048 window{disk, 1, test::kNoon + 11 * core::kHour};
};

TEST_F(DailyGame, FinishedJustAfterMidnightCountsForItsOwnDay) {
  window.now += 2 * core::kHour;
  EXPECT_FALSE(dailyWaits(window.profile, game));
  window.finishGame();
  EXPECT_NE(Daily(window.profile, test::kNoon).result(game), nullptr);
  EXPECT_EQ(Daily(window.profile, window.now).result(game), nullptr);
  EXPECT_EQ(Daily(window.profile, window.now).streak(), 1);
}

TEST_F(DailyGame, FinishedOnALaterDayRepairsNoStreak) {
  window.now += core::kDay;
  window.finishGame();
  EXPECT_FALSE(Daily(window.profile, test::kNoon).hasResults());
  EXPECT_EQ(Daily(window.profile, window.now).streak(), 0);
  EXPECT_THAT(window.profile.played(), testing::SizeIs(1));
}

TEST_F(DailyGame, ItsEndCannotBeUndone) {
  EXPECT_TRUE(window.session.undo());
  window.finishGame();
  EXPECT_FALSE(window.session.undo());
}

class Help2048 : public testing::Test {
 protected:
  void hint() {
    window.session.askHint();
    window.think();
    window.session.update(0);
  }

  test::MemoryDisk disk;
  test::Window2048 window{disk};
};

TEST_F(Help2048, AHintMarksTheGameOnlyOnceItHasCome) {
  window.background.broken = true;
  hint();
  window.session.startAutoplay();
  window.think();
  EXPECT_TRUE(window.session.update(1).engineFailed);
  EXPECT_FALSE(window.session.game().marks().ranksApart());
  window.background.broken = false;
  hint();
  EXPECT_TRUE(window.session.game().marks().help.has(record::Help::Hint));
}

TEST_F(Help2048, AHintOnACopyOfTheBoardMarksTheGameThatItWasCopiedFrom) {
  window.play(8);
  twenty48::Board board = window.session.state().board;
  board[0] = 9;
  window.session.playFrom(board, 0);
  hint();
  EXPECT_THAT(window.slot("2048-3").help, testing::IsEmpty());
  window.session.newGame();
  window.session.playFrom(window.session.state().board, 0);
  hint();
  EXPECT_THAT(window.slot("2048-3").help, testing::ElementsAre("hint"));
  EXPECT_EQ(window.profile.slots().latest("2048"), "2048-board");
}

TEST_F(Help2048, ABroughtBoardDoesNotRankAndOneWithNoMoveIsNotListed) {
  window.session.playFrom(twenty48::parseBoard("2,4,2,4,2,4,2,4,2048"), 99'999);
  window.session.playFrom(twenty48::parseBoard("2,4,0,0,0,0,0,0,2048"), 99'999);
  window.finishGame();
  EXPECT_THAT(window.profile.played(), testing::SizeIs(1));
  EXPECT_THAT(twenty48::rankGames(window.profile, 3), testing::IsEmpty());
}

TEST(CyclesSession, AMatchFinishedInTwoWindowsCountsOnce) {
  test::MemoryDisk disk;
  test::Player one(disk, 1);
  cycles::Session first(one.context());
  test::ride(first, 5);
  first.pause();
  test::Player two(disk, 2);
  cycles::Session second(two.context());
  second.match().proceed();
  second.match().steering(cycles::kBlue).press(core::Direction::Left);
  test::ride(first, 90);
  test::ride(second, 90);
  ASSERT_NE(first.match().game().inputs(), second.match().game().inputs());
  const cycles::Statistics easy = cycles::countMatches(test::Player(disk, 3).profile.history()).front();
  EXPECT_EQ(easy.won + easy.lost, 1);
}

TEST(CyclesSession, ANewMatchIsPlayedInTheArenaThatWasLastChosen) {
  test::MemoryDisk disk;
  test::Player player(disk);
  cycles::Session session(player.context());
  test::ride(session, 2);
  session.chooseRival("hard");
  session.chooseArena(cycles::builtInArena("pillars"));
  session.chooseRival("easy");
  EXPECT_EQ(choiceOf(session.match().lineup().setup.arena), "classic");
  session.restart();
  EXPECT_EQ(choiceOf(session.match().lineup().setup.arena), "pillars");
}

TEST(Restart, KeepsAMapACaveAndACaveOfTheAbyssBeforeTheirFirstMove) {
  test::MemoryDisk disk;
  test::Player before(disk, 1);
  cycles::Session(before.context()).chooseArena(cycles::arenaFromFile("tiny.txt", "5 1\n1   2\n"));
  dive::Session diving(before.profile);
  dive::Setup own{.name = "Grotto", .cave = diving.setup().cave};
  EXPECT_EQ(cycles::Session(test::Player(disk, 2).context()).match().lineup().setup.arena.file,
            "\"tiny.txt\"");
  for (const bool abyss : {false, true}) {
    dive::Setup deep = diving.nextInAbyss();
    deep.cave = formatCave(generateCave(deep.descent.value(), deep.edition));
    diving.begin(abyss ? deep : own);
    test::Player after(disk, 2);
    EXPECT_EQ(dive::Session(after.profile).game().record(), diving.game().record());
  }
}

}  // namespace
}  // namespace clew::play
