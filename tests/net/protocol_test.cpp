#include "net/protocol/code.hpp"
#include "net/protocol/turn_queue.hpp"
#include "support/checks.hpp"

namespace clew::net {
namespace {

using core::Direction;
using test::refusal;
using testing::HasSubstr;

TEST(RoomLinks, AreReadAsPeopleTypeAndSendThem) {
  for (const char* typed :
       {"BCDFGHJK", " bcdf-ghjk\n", "bcdf ghjk", "#room=BCDFGHJK", "clew:#room=bcdfghjk"}) {
    EXPECT_EQ(parseRoomLink(typed).code, "BCDFGHJK") << typed;
    EXPECT_EQ(parseRoomLink(typed).site, "") << typed;
  }
  EXPECT_EQ(parseRoomLink("Come! (https://a.test/clew/?x#room=BCDF-GHJK). Now").text(),
            "https://a.test/clew/#room=BCDFGHJK");
  EXPECT_EQ(parseRoomLink("192.168.1.5:8048").site, "http://192.168.1.5:8048/");
  EXPECT_EQ(parseRoomLink("https://a.test/clew").site, "https://a.test/clew/");
  EXPECT_EQ(parseRoomLink("https://a.test/clew/index.html#cycles").site, "https://a.test/clew/index.html");
  EXPECT_THAT(refusal([] { return parseRoomLink("ABCDEFGH"); }), HasSubstr("eight consonants"));
  EXPECT_THAT(refusal([] { return parseRoomLink("ftp://a.test/"); }), HasSubstr("not a web address"));
}

TEST(Messages, ReadBackAsTheyWereWritten) {
  for (const ClientMessage& message : std::vector<ClientMessage>{
           Hello{"Аня <b>", "t", true, true, true}, Ping{5, 6},
           Arrange{"pillars", {std::nullopt, cycles::Level::Hard}}, Rename{"x"}, Ready{false},
           Move{1, 2, Direction::Left}, React{Reaction::Oops}, Leave{}}) {
    const std::string text = writeClientMessage(message);
    EXPECT_EQ(writeClientMessage(readClientMessage(text)), text);
  }
  for (const ServerMessage& message : std::vector<ServerMessage>{
           Welcome{"BCDFGHJK", "t", 3},
           RoomView{"classic", {{}, {SeatView::Kind::Person, "a", true, true, 2}}, 1, 3, true, true, 9},
           MatchLog{{{"a", "b"}}, UINT64_MAX, 7, {1, 2}, {}}, RoundStart{8}, Tick{9}, Pong{1, 2, {3, 4}},
           Reacted{2, Reaction::Nice}, Refusal{Cause::Slow, false}}) {
    const std::string text = writeServerMessage(message);
    EXPECT_EQ(writeServerMessage(readServerMessage(text)), text);
  }
}

TEST(Messages, ANameIsShortAndHasNoControlCharacters) {
  const ClientMessage message =
      readClientMessage(R"({"type": "rename", "name": " a\u001b[2Jbcdefghijklmnop"})");
  EXPECT_EQ(std::get<Rename>(message).name, "a [2Jbcdefgh…");
}

std::vector<Direction> sealAll(TurnQueue& queue, cycles::Round& round, int ticks) {
  std::vector<Direction> moves;
  for (; ticks > 0; --ticks) {
    moves.push_back(queue.take(round, cycles::kBlue).direction);
    cycles::tick(round, {moves.back()});
  }
  return moves;
}

TEST(TurnQueue, AMissingMoveIsStraightAndALateUTurnIsStillOne) {
  TurnQueue queue;
  cycles::Round round = cycles::classicRound();
  EXPECT_THAT(sealAll(queue, round, 2), testing::ElementsAre(Direction::Up, Direction::Up));
  queue.push(1, Direction::Left);
  queue.push(2, Direction::Down);
  queue.push(2, Direction::Up);
  queue.push(6, Direction::Up);
  EXPECT_THAT(sealAll(queue, round, 4),
              testing::ElementsAre(Direction::Left, Direction::Down, Direction::Down, Direction::Down));
}

}  // namespace
}  // namespace clew::net
