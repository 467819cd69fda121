// The server's side alone, message by message.
#include "net/rooms/rooms.hpp"

#include "net/protocol/code.hpp"
#include "support/checks.hpp"

namespace clew::net {
namespace {

using core::Direction;

class RoomsTest : public testing::Test, public Environment {
 protected:
  void send(PeerId peer, const std::string& text) override { heard[peer].push_back(readServerMessage(text)); }
  void drop(PeerId peer, Cause cause) override { dropped.emplace(peer, cause); }
  uint64_t random() override { return entropy.next(); }

  PeerId connect(const std::string& target, const std::string& address = "home") {
    if (const std::optional<Cause> cause = rooms.admit(target, address, now)) {
      dropped.emplace(++lastPeer, *cause);
    } else {
      rooms.connect(++lastPeer, target, address, now);
    }
    return lastPeer;
  }

  PeerId join(const std::string& target, const Hello& hello = {}, const std::string& address = "home") {
    const PeerId peer = connect(target, address);
    if (!dropped.contains(peer)) say(peer, hello);
    pinging.insert(peer);
    return peer;
  }

  void say(PeerId peer, const ClientMessage& message) {
    rooms.receive(peer, writeClientMessage(message), now);
  }

  void pass(Millis time) {
    for (const Millis end = now + time; now < end;) {
      if (++now % 500 == 0) {
        for (const PeerId peer : pinging) {
          if (!dropped.contains(peer)) say(peer, Ping{});
        }
      }
      if (rooms.wakeTime() <= now) rooms.advance(now);
    }
  }

  void hangUp(PeerId peer) {
    pinging.erase(peer);
    rooms.disconnect(peer, now);
  }

  template <class Message>
  std::vector<Message> all(PeerId peer) {
    std::vector<Message> found;
    for (const ServerMessage& message : heard[peer]) {
      if (const auto* one = std::get_if<Message>(&message)) found.push_back(*one);
    }
    return found;
  }

  template <class Message>
  Message last(PeerId peer) {
    return all<Message>(peer).at(all<Message>(peer).size() - 1);
  }

  std::string codeOf(PeerId peer) { return last<Welcome>(peer).code; }

  /// Seats two people, and stops when their first tick is due.
  void startDuel() {
    blue = join("BC");
    red = join(codeOf(blue));
    for (const PeerId peer : {blue, red}) say(peer, Ready{});
    pass(last<RoundStart>(blue).at - now);
  }

  Millis now = 1'000'000;
  core::Random entropy;
  Rooms rooms{*this, {.mostRooms = 100}};
  std::map<PeerId, std::vector<ServerMessage>> heard;
  std::map<PeerId, Cause> dropped;
  std::set<PeerId> pinging;
  PeerId lastPeer = 0;
  PeerId blue = 0;
  PeerId red = 0;
};

TEST_F(RoomsTest, TheFirstToComeTakeTheSeatsAndAWatcherGetsOneThatOpens) {
  const PeerId opener = join("BC");
  const std::string code = codeOf(opener);
  EXPECT_TRUE(isCode(code) && code.starts_with("BC"));
  const PeerId second = join(code);
  const PeerId third = join(code);
  EXPECT_EQ(last<Welcome>(second).seat, 1);
  EXPECT_EQ(last<Welcome>(third).seat, std::nullopt);
  EXPECT_EQ(dropped.at(join(code, {.bot = true})), Cause::Full);

  say(second, Arrange{"pillars", {{}, {}, {}}});
  EXPECT_EQ(last<RoomView>(third).arena, "classic") << "only the opener arranges";
  say(second, Ready{});
  say(opener, Arrange{"pillars", {cycles::Level::Easy, cycles::Level::Easy, {}, cycles::Level::Hard}});
  EXPECT_EQ(last<Welcome>(third).seat, 2);
  EXPECT_EQ(last<RoomView>(third).seats[1].kind, SeatView::Kind::Person) << "no seat is taken from a person";
  EXPECT_EQ(last<RoomView>(third).seats[3].name, "hard");
  EXPECT_FALSE(last<RoomView>(third).seats[1].ready) << "a change needs consent again";

  say(opener, Leave{});
  EXPECT_EQ(last<RoomView>(third).opener, 1);
  for (int i = 0; i <= Room::kMostWatchers; ++i) EXPECT_FALSE(dropped.contains(join(code)));
  EXPECT_EQ(dropped.at(join(code)), Cause::Full);
}

TEST_F(RoomsTest, QuickMatchPairsStrangersWhoAreStillThere) {
  const PeerId gone = join(kQuickPrefix, {.quick = true});
  hangUp(gone);
  const PeerId first = join(kQuickPrefix, {.quick = true});
  const PeerId second = join(kQuickPrefix, {.quick = true});
  const PeerId third = join(kQuickPrefix, {.quick = true});
  EXPECT_NE(codeOf(first), codeOf(gone));
  EXPECT_EQ(codeOf(first), codeOf(second));
  EXPECT_NE(codeOf(first), codeOf(third));
  EXPECT_TRUE(last<RoomView>(first).playing);
}

TEST_F(RoomsTest, ATickIsSealedWhenItIsDueAndEveryMoveIsIn) {
  startDuel();
  say(blue, Move{0, 1, Direction::Left});
  say(blue, Move{0, 1, Direction::Right});
  pass(20);
  EXPECT_THAT(all<Tick>(blue), testing::IsEmpty());
  say(red, Move{0, 2, Direction::Right});
  EXPECT_EQ(last<Tick>(blue).input, cycles::packMoves({Direction::Left, Direction::Up}))
      << "a move cannot be changed";
  say(blue, Move{0, 2, Direction::Left});
  pass(49);
  EXPECT_EQ(all<Tick>(blue).size(), 1);
  pass(1);
  EXPECT_EQ(last<Tick>(red).input, cycles::packMoves({Direction::Left, Direction::Right}));
}

TEST_F(RoomsTest, HoldingAMoveBackGivesNoSightOfTheRivals) {
  // Red hears the same, whatever blue does, for as long as its own move can still count.
  startDuel();
  const size_t before = heard[red].size();
  say(blue, Move{0, 1, Direction::Left});
  pinging.clear();
  while (heard[red].size() == before) pass(1);
  ASSERT_EQ(all<Tick>(red).size(), 1) << "the first thing that red hears is the sealed tick";
  say(red, Move{0, 1, Direction::Right});
  EXPECT_EQ(all<Tick>(blue).front().input, cycles::packMoves({Direction::Left, Direction::Up}));
  EXPECT_EQ(all<Tick>(red).front().input, all<Tick>(blue).front().input);
}

TEST_F(RoomsTest, ARiderWhoIsAlwaysLateSoonHoldsNobodyUp) {
  startDuel();
  const Millis start = now;
  // Both ride round the field's edge, which takes longer than the credit lasts. Red's moves are sent in time
  // for the turns alone.
  const auto ride = [&](int tick) {
    const bool turns = tick == 16 || tick == 31;
    say(blue, Move{0, tick, tick < 16 ? Direction::Up : tick < 31 ? Direction::Left : Direction::Down});
    if (turns) say(red, Move{0, tick, tick == 16 ? Direction::Right : Direction::Down});
    pass(cycles::kTickMilliseconds);
  };
  for (int tick = 1; tick <= 60; ++tick) ride(tick);
  const Millis due = (now - start) / cycles::kTickMilliseconds;
  EXPECT_GE(static_cast<Millis>(all<Tick>(blue).size()), due - 1);
}

TEST_F(RoomsTest, ARoundWaitsThirtySecondsForARiderAndThenTheSeatForfeits) {
  startDuel();
  const std::string token = last<Welcome>(red).token;
  hangUp(red);
  pass(5000);
  const Millis deadline = last<RoomView>(blue).waitUntil;
  EXPECT_TRUE(last<RoomView>(blue).seats[1].away);
  pass(deadline - now - 1);
  EXPECT_TRUE(last<RoomView>(blue).playing);
  pass(600);
  EXPECT_FALSE(last<RoomView>(blue).playing);
  EXPECT_EQ(last<RoomView>(blue).seats[0].matches, 1);
  EXPECT_EQ(last<Tick>(blue).input, cycles::packForfeit(cycles::kRed));

  const PeerId back = join(codeOf(blue), {.token = token});
  EXPECT_EQ(last<MatchLog>(back).seat, 1) << "it still gets its match";
  EXPECT_EQ(last<MatchLog>(back).inputs.size(), all<Tick>(blue).size());
}

TEST_F(RoomsTest, ASecondWindowTakesASeatOnlyIfTheFirstHasGone) {
  const PeerId first = join("BC");
  const Welcome welcome = last<Welcome>(first);
  EXPECT_EQ(last<Welcome>(join(welcome.code, {.token = welcome.token, .ifAway = true})).seat, 1);
  const PeerId reloaded = join(welcome.code, {.token = welcome.token});
  EXPECT_EQ(last<Welcome>(reloaded).seat, 0);
  EXPECT_EQ(dropped.at(first), Cause::Replaced);
  hangUp(first);
  hangUp(reloaded);
  EXPECT_EQ(last<Welcome>(join(welcome.code, {.token = welcome.token, .ifAway = true})).seat, 0);
}

TEST_F(RoomsTest, ARoomWaitsWhileItsOpenerSendsTheLink) {
  const PeerId opener = join("BC");
  hangUp(opener);
  pass(9 * Millis{60'000});
  EXPECT_EQ(rooms.rooms(), 1);
  pass(2 * Millis{60'000});
  EXPECT_EQ(rooms.rooms(), 0);
  EXPECT_EQ(dropped.at(join(codeOf(opener))), Cause::NoRoom);
}

TEST_F(RoomsTest, TwoRidersWhoNeverSteerDoNotDrawForEver) {
  startDuel();
  pass(Millis{200'000});
  EXPECT_FALSE(last<RoomView>(blue).playing);
}

TEST_F(RoomsTest, DrainingEndsNoMatchAndOpensNoRoom) {
  startDuel();
  rooms.drain(now);
  EXPECT_EQ(dropped.at(join("BC")), Cause::Closing);
  EXPECT_FALSE(dropped.contains(join(codeOf(blue)))) << "a friend may still come";
  pass(20'000);
  EXPECT_FALSE(dropped.contains(blue));
  say(red, Leave{});
  hangUp(red);
  pass(10'000);
  EXPECT_EQ(dropped.at(blue), Cause::Closing);
  EXPECT_EQ(rooms.rooms(), 0);
}

TEST_F(RoomsTest, EachBadClientIsDroppedWithItsCause) {
  const auto causeAfter = [&](const std::string& text, int times = 1) {
    const PeerId peer = join("BC");
    for (; times > 0 && !dropped.contains(peer); --times) rooms.receive(peer, text, now);
    return dropped.at(peer);
  };
  EXPECT_EQ(causeAfter(std::string(kMostClientBytes + 1, ' ')), Cause::Oversized);
  for (const char* text : {"", "[]", R"({"type": "move", "round": 0, "tick": -1, "direction": "up"})",
                           R"({"type": "hello", "protocol": 1})",
                           R"({"type": "arrange", "arena": "../x", "seats": ["person", "person"]})"})
    EXPECT_EQ(causeAfter(text), Cause::Malformed) << text;
  EXPECT_EQ(causeAfter(R"({"type": "ping", "sent": 1})", 300), Cause::Flooding);
  EXPECT_EQ(dropped.at(join("BC", {.protocol = kProtocol + 1})), Cause::Version);

  const PeerId mute = connect("BC");
  const PeerId quiet = join("BC");
  pinging.erase(quiet);
  pass(Rooms::kTimeForHello + 1001);
  EXPECT_EQ(dropped.at(mute), Cause::Silent);
  EXPECT_FALSE(dropped.contains(quiet));
  pass(Rooms::kLongestSilence);
  EXPECT_EQ(dropped.at(quiet), Cause::Silent);
}

TEST_F(RoomsTest, GuessingIsStoppedButNotTheWayBackToOnesOwnRoom) {
  const std::string own = codeOf(join("BC"));
  const std::string others = codeOf(join("BC", {}, "elsewhere"));
  for (uint64_t guess = 0; guess < Gate::kMostWrongCodes; ++guess)
    EXPECT_EQ(dropped.at(join(codeLetters(guess, kCodeLength))), Cause::NoRoom);
  EXPECT_EQ(dropped.at(join(others)), Cause::Guessing);
  EXPECT_FALSE(dropped.contains(join(own)));
  pass(61'000);
  EXPECT_FALSE(dropped.contains(join(others)));
}

TEST_F(RoomsTest, RoomsAndComputersAreLimited) {
  while (!dropped.contains(join("BC"))) continue;
  EXPECT_EQ(dropped.at(lastPeer), Cause::Crowded);
  const Arrange champions{"classic",
                          {{}, cycles::Level::Champion, cycles::Level::Champion, cycles::Level::Champion}};
  for (PeerId peer = 1; peer < lastPeer; ++peer) say(peer, champions);
  EXPECT_EQ(last<RoomView>(1).seats.size(), 4);
  EXPECT_EQ(last<Refusal>(lastPeer - 1).cause, Cause::Busy);
  while (!dropped.contains(join("BC", {}, std::to_string(lastPeer)))) continue;
  EXPECT_EQ(dropped.at(lastPeer), Cause::Busy);
  EXPECT_EQ(rooms.rooms(), 100);
}

}  // namespace
}  // namespace clew::net
