#pragma once

#include <functional>
#include <map>
#include <utility>

#include "net/protocol/code.hpp"
#include "net/rooms/rooms.hpp"
#include "play/network.hpp"

namespace clew::test {

using net::Millis;

/// What a device's line does to each packet, in each direction.
struct LineQuality {
  int roundTrip = 0;
  /// A packet comes up to this much sooner or later than usual, but never before an earlier one.
  int jitter = 0;
  /// Such a packet is lost, and is sent again a round trip and 200 ms later, as Linux would.
  int heldPerThousand = 0;
};

/// One connection, as both of its ends see it.
struct Pipe {
  LineQuality quality;
  net::PeerId peer = 0;
  play::Socket::State state = play::Socket::State::Connecting;
  std::vector<std::string> arrived = {};
  /// When the last packet each way arrives.
  Millis up = 0;
  Millis down = 0;
  /// Nothing passes any more, and neither end is told.
  bool cut = false;
  bool dropped = false;
};

/// The real rooms, with simulated time and simulated lines.
class SimulatedServer final : public net::Environment {
 public:
  explicit SimulatedServer(uint64_t seed = 1, net::RoomsOptions options = {})
      : rooms(*this, options), random_(seed) {}

  Millis now() const { return now_; }
  void at(Millis time, std::function<void()> event) { events_.emplace(time, std::move(event)); }

  void run(Millis time) {
    for (const Millis end = now_ + time; now_ < end;) {
      now_ =
          std::clamp(std::min(rooms.wakeTime(), events_.empty() ? end : events_.begin()->first), now_, end);
      while (!events_.empty() && events_.begin()->first <= now_) events_.extract(events_.begin()).mapped()();
      rooms.advance(now_);
    }
  }

  /// Returns whether it came true in that time.
  bool runUntil(const std::function<bool()>& isDone, Millis most) {
    for (const Millis end = now_ + most; now_ < end && !isDone();) run(10);
    return isDone();
  }

  /// Asking for server.json and shaking hands take four round trips.
  void dial(const std::shared_ptr<Pipe>& pipe, const std::string& target, const std::string& address) {
    at(now_ + 4 * Millis{pipe->quality.roundTrip}, [this, pipe, target, address] {
      if (pipe->cut || pipe->dropped) return;
      pipe->state = play::Socket::State::Open;
      pipes_[pipe->peer = ++lastPeer_] = pipe;
      const std::optional<net::Cause> cause = rooms.admit(target, address, now_);
      cause ? drop(pipe->peer, *cause) : rooms.connect(pipe->peer, target, address, now_);
    });
  }

  void upload(const std::shared_ptr<Pipe>& pipe, const std::string& text) {
    carry(pipe, pipe->up, [this, pipe, text] {
      if (!pipe->dropped) rooms.receive(pipe->peer, text, now_);
    });
  }

  void hangUp(const std::shared_ptr<Pipe>& pipe) {
    if (pipe->peer == 0) pipe->dropped = true;
    carry(pipe, pipe->up, [this, pipe] { forget(*pipe); });
  }

  void send(net::PeerId peer, const std::string& text) override {
    const std::shared_ptr<Pipe> pipe = pipes_.at(peer);
    if (!pipe->dropped) carry(pipe, pipe->down, [pipe, text] { pipe->arrived.push_back(text); });
  }

  void drop(net::PeerId peer, net::Cause cause) override {
    const std::shared_ptr<Pipe> pipe = pipes_.at(peer);
    send(peer, writeServerMessage(net::Refusal{cause}));
    pipe->dropped = true;
    carry(pipe, pipe->down, [pipe] { pipe->state = play::Socket::State::Closed; });
    at(now_, [this, pipe] { forget(*pipe); });
  }

  uint64_t random() override { return random_.next(); }

  net::Rooms rooms;

 private:
  void carry(const std::shared_ptr<Pipe>& pipe, Millis& last, std::function<void()> arrive) {
    const LineQuality& line = pipe->quality;
    const int jitter = std::min(line.jitter, line.roundTrip / 2);
    const int held = random_.below(1000) < line.heldPerThousand ? line.roundTrip + 200 : 0;
    last = std::max(last, now_ + line.roundTrip / 2 - jitter + random_.below(2 * jitter + 1) + held);
    at(last, [pipe, arrive = std::move(arrive)] {
      if (!pipe->cut) arrive();
    });
  }

  void forget(Pipe& pipe) {
    pipe.dropped = true;
    rooms.disconnect(pipe.peer, now_);
    pipes_.erase(pipe.peer);
  }

  Millis now_ = 1'773'057'600'000;
  core::Random random_;
  std::multimap<Millis, std::function<void()>> events_;
  std::map<net::PeerId, std::shared_ptr<Pipe>> pipes_;
  net::PeerId lastPeer_ = 0;
};

/// A device with a line to that server, and a clock of its own.
class SimulatedDevice final : public play::Network {
 public:
  explicit SimulatedDevice(SimulatedServer& server, LineQuality line = {})
      : quality(line), server_(server), born_(server.now()) {}

  /// The connections that it has are lost for good, as on a change of network.
  void cutFor(Millis time) {
    cutUntil = server_.now() + time;
    for (const std::weak_ptr<Pipe>& held : std::exchange(pipes_, {})) {
      if (const std::shared_ptr<Pipe> pipe = held.lock()) pipe->cut = true;
    }
  }

  std::unique_ptr<play::Socket> connect(const std::string& /*site*/, const std::string& path) override {
    const auto pipe = std::make_shared<Pipe>(Pipe{.quality = quality, .cut = server_.now() < cutUntil});
    pipes_.push_back(pipe);
    if (hasServer) server_.dial(pipe, path.substr(net::kRoomsPath.size()), address);
    if (!hasServer) pipe->state = play::Socket::State::NoServer;
    return std::make_unique<Socket>(server_, pipe);
  }

  int64_t now() const override {
    return (server_.now() - born_) * (1'000'000 + driftPerMillion) / 1'000'000 + 5000;
  }
  uint64_t random() override { return server_.random(); }

  LineQuality quality;
  int driftPerMillion = 0;
  std::string address = "home";
  bool hasServer = true;
  Millis cutUntil = 0;

 private:
  class Socket final : public play::Socket {
   public:
    Socket(SimulatedServer& server, std::shared_ptr<Pipe> pipe) : server_(server), pipe_(std::move(pipe)) {}
    ~Socket() override { server_.hangUp(pipe_); }

    State state() const override { return pipe_->state; }
    void send(const std::string& text) override { server_.upload(pipe_, text); }
    std::vector<std::string> take() override { return std::exchange(pipe_->arrived, {}); }

   private:
    SimulatedServer& server_;
    std::shared_ptr<Pipe> pipe_;
  };

  SimulatedServer& server_;
  Millis born_;
  std::vector<std::weak_ptr<Pipe>> pipes_;
};

}  // namespace clew::test
