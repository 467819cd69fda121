// What the tests and the benchmark of online play both run.
#pragma once

#include <deque>

#include "games/cycles/play/arenas.hpp"
#include "support/simulated_rider.hpp"

namespace clew::test {

struct Landing {
  int turns = 0;
  int landed = 0;

  double percent() const { return 100.0 * landed / turns; }
};

/// Rides whole matches between two people on such lines, until they have made this many turns.
inline Landing measureLanding(LineQuality line, bool compensated, int turns, uint64_t seed) {
  Landing sum;
  while (sum.turns < turns) {
    SimulatedServer server(seed++, {.patience = compensated ? net::Patience{} : net::Patience{0, 0, 0, 0}});
    SimulatedRider blue(server, line);
    server.runUntil([&] { return blue.connected(); }, 10'000);
    SimulatedRider red(server, line, blue.code());
    blue.predicts = red.predicts = compensated;
    server.runUntil([&] { return blue.finished() && red.finished(); }, 3'600'000);
    sum = {sum.turns + blue.turns + red.turns, sum.landed + blue.landed + red.landed};
  }
  return sum;
}

/// One match of two to four seats, some with computers, and perhaps a watcher. Each device has its own delay
/// and drift, and is now and then cut off, reloaded or hidden.
class RoughMatch {
 public:
  explicit RoughMatch(uint64_t seed) : server_(seed), random_(seed, core::Stream::Opening) {}

  /// Gives what went wrong, or "".
  std::string ride() {
    if (!gather()) return "the match never started";
    for (const Millis end = server_.now() + 3'600'000; server_.rooms.matches() > 0; server_.run(250)) {
      if (server_.now() > end) return "the room hangs";
      disturb(people_[static_cast<size_t>(random_.below(static_cast<int>(people_.size())))]);
      if (!agree()) return "two devices disagree on a sealed tick";
    }
    return settle();
  }

  int cuts = 0;
  int reloads = 0;
  size_t ticks = 0;

 private:
  SimulatedRider& add(const std::string& code) {
    SimulatedRider& rider = people_.emplace_back(
        server_, LineQuality{random_.below(401), random_.below(41), random_.below(21)}, code);
    rider.device.driftPerMillion = random_.below(4001) - 2000;
    return rider;
  }

  bool gather() {
    SimulatedRider& opener = add("");
    server_.runUntil([&] { return opener.connected(); }, 20'000);
    net::Arrange arrange{cycles::kArena.options[static_cast<size_t>(random_.below(6))].value, {}};
    arrange.seats.resize(2 + static_cast<size_t>(random_.below(3)));
    for (size_t seat = 2; seat < arrange.seats.size(); ++seat) {
      if (random_.below(2) == 0) arrange.seats[seat] = cycles::kLevels[static_cast<size_t>(random_.below(2))];
    }
    opener.client->send(arrange);
    server_.run(3000);
    for (auto more = std::count(arrange.seats.begin(), arrange.seats.end(), std::nullopt) - random_.below(2);
         more > 0; --more)
      add(opener.code());
    const bool started =
        server_.runUntil([&] { return server_.rooms.matches() == 1 && allConnected(); }, 30'000);
    for (SimulatedRider& rider : people_) rider.getsReady = false;
    return started;
  }

  bool allConnected() const {
    return std::all_of(people_.begin(), people_.end(),
                       [](const SimulatedRider& rider) { return rider.connected(); });
  }

  void disturb(SimulatedRider& rider) {
    const int roll = random_.below(300);
    if (roll == 0 && rider.device.cutUntil < server_.now()) {
      // One cut in ten outlasts the room's wait.
      rider.device.cutFor(random_.below(10) == 0 ? 34'000 : random_.below(8000));
      ++cuts;
    } else if (roll == 1) {
      rider.reload();
      ++reloads;
    } else if (roll == 2 || rider.asleep) {
      rider.asleep = roll == 2 || random_.below(4) != 0;
    }
  }

  bool agree() {
    for (const SimulatedRider& rider : people_) {
      if (!rider.client->match()) continue;
      const std::vector<record::Input>& seen = rider.client->match()->inputs();
      const auto [own, known] = std::mismatch(seen.begin(), seen.end(), sealed_.begin(), sealed_.end());
      if (own != seen.end() && known != sealed_.end()) return false;
      sealed_.insert(sealed_.end(), own, seen.end());
    }
    return true;
  }

  /// Everyone comes back, and then leaves.
  std::string settle() {
    for (SimulatedRider& rider : people_) {
      rider.asleep = false;
      rider.device.cutUntil = 0;
      if (rider.client->connection().status() == net::Connection::Status::Ended) rider.reload();
    }
    server_.run(15'000);
    if (!agree()) return "two devices disagree on a sealed tick";
    ticks = sealed_.size();
    for (SimulatedRider& rider : people_) {
      const bool rode = rider.client->match() && rider.client->lineup().setup.seat;
      if (rode && rider.connected() && rider.client->match()->inputs() != sealed_)
        return "a rider lacks the match's end";
      if (rode && rider.finished() && rider.kept->inputs != sealed_) return "a rider has not kept the match";
      rider.client->send(net::Leave{});
      rider.client.reset();
      rider.asleep = true;
    }
    const bool closed =
        server_.runUntil([&] { return server_.rooms.rooms() + server_.rooms.peers() == 0; }, 700'000);
    return closed ? "" : "the room never closes";
  }

  SimulatedServer server_;
  core::Random random_;
  std::deque<SimulatedRider> people_;
  std::vector<record::Input> sealed_;
};

}  // namespace clew::test
