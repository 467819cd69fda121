// Clients and the server together, on simulated lines.
#include "games/catalog/catalog.hpp"
#include "support/checks.hpp"
#include "support/simulated_matches.hpp"

namespace clew::test {
namespace {

constexpr LineQuality kPoorLine{150, 30, 10};

class TwoRiders : public testing::Test {
 protected:
  TwoRiders() {
    server.runUntil([&] { return blue.connected(); }, 5000);
    red.emplace(server, kPoorLine, blue.code());
    blue.skill = red->skill = cycles::Level::Hard;
    server.runUntil([&] { return red->client->phase() == net::Client::Phase::Racing; }, 20'000);
    server.run(500);
  }

  SimulatedServer server;
  SimulatedRider blue{server, kPoorLine};
  std::optional<SimulatedRider> red;
};

TEST(Online, TurnsLandWhereTheyWereSeenOnAPoorLine) {
  EXPECT_GE(measureLanding(kPoorLine, true, 1000, 1).percent(), 99.5);
  EXPECT_LT(measureLanding(kPoorLine, false, 30, 1).percent(), 50) << "or the measure would show nothing";
}

TEST(Online, RoughMatchesEndAndEveryoneAgrees) {
  for (uint64_t seed = 1; seed <= runsOr(6); ++seed)
    EXPECT_EQ(RoughMatch(seed).ride(), "") << "seed " << seed;
}

TEST_F(TwoRiders, OneWhoseLineIsCutIsBackWithinTwoSecondsOfItsReturn) {
  // A packet that must be sent again would add its own wait.
  red->device.quality.heldPerThousand = 0;
  for (Millis cut = 300; cut < 9000; cut += 370) {
    const int before = red->client->connection().reconnects();
    red->device.cutFor(cut);
    server.run(cut);
    EXPECT_TRUE(server.runUntil([&] { return red->client->connection().reconnects() > before; }, 2000))
        << cut;
    EXPECT_EQ(red->client->seat(), cycles::kRed);
    server.run(1000);
  }
}

TEST_F(TwoRiders, OneWhoReloadsRidesOnInTheSameMatch) {
  const uint64_t seed = red->client->match()->seed();
  red->reload();
  ASSERT_TRUE(server.runUntil([&] { return red->client->match().has_value(); }, 2000));
  EXPECT_EQ(red->client->match()->seed(), seed);
  EXPECT_EQ(red->client->lineup().setup.seat, cycles::kRed);
}

TEST_F(TwoRiders, EndWithOneRecordButForWhoseDeviceItIs) {
  ASSERT_TRUE(server.runUntil([&] { return blue.finished() && red->finished(); }, 3'600'000));
  EXPECT_EQ(red->kept->options.at("seat"), "1");
  red->kept->options["seat"] = "0";
  EXPECT_EQ(blue.kept, red->kept);
  EXPECT_TRUE(games::catalog().replay(*blue.kept).game().over());
}

TEST_F(TwoRiders, ACrashShowsOnlyOnceItIsSealed) {
  blue.device.cutFor(10'000);
  for (int frame = 0; frame < 200; ++frame, server.run(16)) {
    const net::Forecast view = blue.client->view();
    EXPECT_FALSE(view.round.over());
    for (const cycles::Side side : cycles::kSides)
      EXPECT_EQ(view.round.bikes[side].trail.size() - view.unsure[side],
                blue.client->state().round.bikes[side].trail.size());
  }
}

}  // namespace
}  // namespace clew::test
