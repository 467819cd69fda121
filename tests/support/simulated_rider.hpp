#pragma once

#include "net/client/remote_rider.hpp"
#include "support/simulated_network.hpp"

namespace clew::test {

/// A person at a simulated device, who steers by what the screen shows in each frame.
class SimulatedRider {
 public:
  static constexpr Millis kFrame = 16;

  /// With no code, it opens a room.
  SimulatedRider(SimulatedServer& server, LineQuality line, const std::string& code = "",
                 net::Hello hello = {})
      : device(server, line), server_(server), random_(server.random()) {
    load(code, std::move(hello));
    nextFrame();
  }

  /// Starts afresh, with only what a reloaded page has.
  void reload() {
    const net::Connection& line = client->connection();
    load(std::string(line.link().code), {.token = line.token()});
  }

  const std::string& code() const { return client->connection().link().code; }
  bool connected() const {
    return client->connection().status() == net::Connection::Status::Connected && client->room();
  }
  bool finished() const { return client->phase() == net::Client::Phase::Finished; }

  SimulatedDevice device;
  std::optional<net::Client> client;
  /// The match as far as the device has kept it.
  std::optional<record::Record> kept;
  bool getsReady = true;
  /// Its frames stop, as they do in a page that is hidden.
  bool asleep = false;
  cycles::Level skill = cycles::Level::Easy;
  /// Without prediction, it sees only what is sealed, and sends each move when it has seen the tick before.
  bool predicts = true;
  /// The turns that it has made in rounds that have ended, and those that fell on the cell where it saw them.
  int turns = 0;
  int landed = 0;

 private:
  struct Turn {
    size_t index;
    cycles::Cell cell;
    core::Direction direction;
  };

  void load(const std::string& code, net::Hello hello) {
    client.emplace(device, net::RoomLink{"http://clew.test/", code}, std::move(hello));
    rider_ = {};
    meant_.clear();
    client->onRound = [this](const record::Playthrough& match) {
      kept = match.record();
      judge(record::as<cycles::State>(match.game()).state().round);
    };
  }

  void nextFrame() {
    server_.at(server_.now() + kFrame, [this, alive = std::weak_ptr(alive_)] {
      if (alive.expired()) return;
      if (!asleep) frame();
      nextFrame();
    });
  }

  void frame() {
    client->update();
    if (!connected()) return;
    const bool gathers = client->phase() == net::Client::Phase::Gathering && client->seat();
    if (getsReady && gathers && !client->room()->seats[*client->seat()].ready && server_.now() % 500 < kFrame)
      client->send(net::Ready{});
    if (predicts) rider_.update(*client);
    if (!client->mayMove()) return;
    const int tick = client->state().upcoming().ticks + client->movesAhead();
    if (!predicts && client->movesAhead() == 0) client->move(choose(client->state().upcoming()));
    if (predicts &&
        std::exchange(seen_, std::pair{client->epoch(), tick}) != std::pair{client->epoch(), tick})
      rider_.steering.press(choose(client->view().round));
  }

  core::Direction choose(const cycles::Round& round) {
    const cycles::Side own = client->lineup().own();
    const cycles::Bike& bike = round.bikes[own];
    // A bike that stands at a wall is beyond steering.
    if (static_cast<int>(bike.trail.size()) <= round.ticks) return bike.heading;
    const core::Direction move = chooseMove(skill, round, own, random_);
    if (move != bike.heading) meant_.push_back({bike.trail.size() - 1, bike.head(), move});
    return move;
  }

  void judge(const cycles::Round& round) {
    for (const Turn& turn : std::exchange(meant_, {})) {
      const cycles::Bike& bike = round.bikes[client->lineup().own()];
      const bool movedOn = turn.index + 1 < bike.trail.size();
      // The round ended, or the bike crashed, before that tick.
      if (!movedOn && (turn.index >= bike.trail.size() || bike.crash == cycles::Crash::None)) continue;
      const core::Direction made =
          movedOn ? wayBetween(bike.trail[turn.index], bike.trail[turn.index + 1]) : bike.heading;
      ++turns;
      landed += bike.trail[turn.index] == turn.cell && made == turn.direction ? 1 : 0;
    }
  }

  SimulatedServer& server_;
  core::Random random_;
  net::RemoteRider rider_;
  std::pair<int, int> seen_;
  std::vector<Turn> meant_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace clew::test
