// The arcade in a room, against simulated friends.
#include "games/cycles/play/rivals.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"
#include "support/simulated_rider.hpp"

namespace clew::app {
namespace {

class InARoom : public testing::Test {
 protected:
  using Phase = net::Client::Phase;

  void openRoom() {
    for (const char* label : {"Online", "Open a room"}) arcade.choose(label);
    rival.emplace(online.server, test::LineQuality{}, code(), net::Hello{.name = "Ann"});
    rival->skill = cycles::Level::Expert;
    arcade.run(1);
  }

  void runUntil(Phase phase) {
    for (int i = 0; i < 10'000 && arcade.fact("phase") != static_cast<int>(phase); ++i) arcade.run(0.02F);
    ASSERT_EQ(arcade.fact("phase"), static_cast<int>(phase));
  }

  void startMatch() {
    openRoom();
    arcade.choose("Ready");
    runUntil(Phase::Racing);
  }

  std::string code() { return arcade.app.navigator().route().substr(std::string("room=").size()); }
  std::vector<play::History::Entry> stored() { return arcade.app.profile().history().versions("cycles"); }

  test::MemoryDisk disk;
  test::Arcade arcade{disk};
  test::SimulatedOnline& online = arcade.system.online();
  std::optional<test::SimulatedRider> rival;
};

TEST_F(InARoom, AMatchBecomesOneRecordAndARematchAddsToTheSeries) {
  startMatch();
  runUntil(Phase::Finished);
  arcade.run(2);
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("Ann wins the match"));
  ASSERT_EQ(stored().size(), 1);
  EXPECT_EQ(stored().front()->hash, rival->kept->hash);
  EXPECT_EQ(std::count_if(disk.items.begin(), disk.items.end(),
                          [](auto& item) { return item.first.starts_with("games/"); }),
            1);
  EXPECT_EQ(cycles::countOnlineMatches(arcade.app.profile().history()).lost, 1);

  rival->client->send(net::Ready{});
  arcade.choose("Rematch");
  runUntil(Phase::Racing);
  runUntil(Phase::Finished);
  arcade.run(2);
  EXPECT_TRUE(arcade.canvas.texts.contains("Match over · Series 0:2"));
  EXPECT_EQ(stored().size(), 2);
}

TEST_F(InARoom, AKeyTurnsTheBikeBeforeTheServerHearsOfIt) {
  online.device.quality.roundTrip = 40;
  for (const char* label : {"Online", "Open a room"}) arcade.choose(label);
  arcade.run(1);
  arcade.choose("Open seat");
  for (const char* label : {"Easy", "Ready"}) arcade.choose(label);
  runUntil(Phase::Racing);
  arcade.key("ArrowLeft");
  EXPECT_EQ(arcade.fact("heading"), static_cast<int>(core::Direction::Left));
}

TEST_F(InARoom, TheLineIsKeptUnderADialogWhichARoundThenCloses) {
  openRoom();
  rival->getsReady = false;
  rival->client->send(net::Ready{false});
  for (const char* label : {"Ready", "React"}) arcade.choose(label);
  arcade.run(70);
  EXPECT_FALSE(rival->client->room()->seats[0].away);
  rival->getsReady = true;
  arcade.run(1);
  EXPECT_EQ(&arcade.app.navigator().top(), &arcade.app.navigator().page());
}

TEST_F(InARoom, BackInAMatchKeepsTheSeatAndTheFinishedRounds) {
  startMatch();
  runUntil(Phase::BetweenRounds);
  arcade.app.navigator().backTo(0);
  arcade.run(5);
  EXPECT_FALSE(stored().at(0)->over);
  EXPECT_NE(rival->client->room()->waitUntil, 0);
  for (const char* label : {"Online", "Return to your room"}) arcade.choose(label);
  EXPECT_EQ(arcade.fact("seat"), 0);
  runUntil(Phase::Racing);
}

TEST_F(InARoom, LeavingAsksFirstAndGivesTheRivalTheMatch) {
  startMatch();
  for (const char* label : {"Leave", "Leave"}) arcade.choose(label);
  arcade.run(5);
  EXPECT_TRUE(rival->finished());
  arcade.choose("Online");
  EXPECT_THROW(arcade.find("Return to your room"), std::logic_error);
}

TEST_F(InARoom, BackLeavesALonelyRoomOpenAndEachSeatIsRemembered) {
  std::vector<std::string> routes;
  for (int room = 0; room < 2; ++room) {
    for (const char* label : {"Online", "Open a room"}) arcade.choose(label);
    routes.push_back(arcade.app.navigator().route());
    arcade.choose("Back");
  }
  arcade.app.follow(routes.front());
  arcade.run(1);
  EXPECT_EQ(arcade.fact("seat"), 0);
}

TEST_F(InARoom, ARetryAsksBeforeItLeavesTheRoom) {
  startMatch();
  runUntil(Phase::Finished);
  arcade.run(2);
  for (const char* label : {"Review", "Retry here", "Not now"}) arcade.choose(label);
  EXPECT_EQ(rival->client->room()->seats[0].kind, net::SeatView::Kind::Person);
  for (const char* label : {"Retry here", "Leave"}) arcade.choose(label);
  EXPECT_EQ(rival->client->room()->seats[0].kind, net::SeatView::Kind::Open);
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("Retry"));
}

TEST_F(InARoom, QuickMatchOffersTheComputerAfterFifteenSeconds) {
  for (const char* label : {"Online", "Quick match"}) arcade.choose(label);
  arcade.run(14);
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("Looking for a rival"));
  arcade.run(2);
  arcade.choose("Champion");
  runUntil(Phase::Racing);
}

TEST_F(InARoom, ATypedCodeJoinsAndANewNameReachesTheOthers) {
  rival.emplace(online.server, test::LineQuality{});
  for (const char* label : {"Online", "Join a room"}) arcade.choose(label);
  online.answer("BCDFGHJK");
  arcade.run(1);
  arcade.choose("Type the code again");
  online.answer(core::lowercase(net::spaced(rival->code())));
  arcade.run(1);
  arcade.choose("Red (you)");
  online.answer(" Бо ");
  arcade.run(1);
  EXPECT_EQ(rival->client->room()->seats[1].name, "Бо");
}

TEST_F(InARoom, EachRefusalSaysItsCauseAndOffersAWayOn) {
  arcade.app.follow("room=BCDFGHJK");
  arcade.run(1);
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("no room with this code"));
  online.device.hasServer = false;
  arcade.choose("Open a room");
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("clew serve"));
  arcade.choose("Play the computer");
  EXPECT_EQ(arcade.app.navigator().route(), "cycles");
  arcade.open("", "see https://clew.test/#room=OOPS");
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("not a room's code"));
}

}  // namespace
}  // namespace clew::app
