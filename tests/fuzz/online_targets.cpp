#include "core/text.hpp"
#include "fuzz/targets.hpp"
#include "net/client/remote_rider.hpp"
#include "net/rooms/rooms.hpp"

namespace clew::fuzz {
namespace {

/// Holds the server to its own protocol.
class CheckingEnvironment final : public net::Environment {
 public:
  void send(net::PeerId /*peer*/, const std::string& text) override {
    try {
      const net::ServerMessage message = net::readServerMessage(text);
      if (const auto* welcome = std::get_if<net::Welcome>(&message)) code = welcome->code;
    } catch (const core::Error&) {
      require(false, "the server sent what a client cannot read");
    }
  }
  void drop(net::PeerId peer, net::Cause /*cause*/) override { dropped.insert(peer); }
  uint64_t random() override { return random_.next(); }

  std::string code = "BC";
  std::set<net::PeerId> dropped;

 private:
  core::Random random_;
};

/// A server that says one line at a time.
class ScriptedNetwork final : public play::Network {
 public:
  std::unique_ptr<play::Socket> connect(const std::string& /*site*/, const std::string& /*path*/) override {
    return std::make_unique<Socket>(next);
  }
  int64_t now() const override { return time; }
  uint64_t random() override { return 0; }

  std::vector<std::string> next;
  int64_t time = 0;

 private:
  class Socket final : public play::Socket {
   public:
    explicit Socket(std::vector<std::string>& texts) : texts_(texts) {}
    State state() const override { return State::Open; }
    void send(const std::string& /*text*/) override {}
    std::vector<std::string> take() override { return std::exchange(texts_, {}); }

   private:
    std::vector<std::string>& texts_;
  };
};

}  // namespace

void useClientMessages(std::string_view bytes) {
  constexpr net::PeerId kPeers = 3;
  CheckingEnvironment environment;
  net::Rooms rooms(environment);
  net::Millis now = 1000;
  net::PeerId turn = 0;
  for (const std::string_view line : core::lines(bytes)) {
    const net::PeerId peer = 1 + turn++ % kPeers;
    if (turn <= kPeers) rooms.connect(peer, environment.code, "home", now);
    rooms.receive(peer, line, now);
    rooms.advance(now += 300);
    if (!environment.dropped.empty()) throw core::Error("a peer was dropped");
  }
}

void useServerMessages(std::string_view bytes) {
  ScriptedNetwork network;
  net::Client client(network, {"http://clew.test/", ""}, {});
  net::RemoteRider rider;
  for (const std::string_view line : core::lines(bytes)) {
    network.next = {std::string(line)};
    network.time += 50;
    client.update();
    if (client.connection().status() == net::Connection::Status::Ended)
      throw core::Error("the connection has ended");
    if (!client.match()) continue;
    rider.update(client);
    require(client.view().round.bikes.size() == client.lineup().setup.riders && client.fraction() <= 1,
            "the view is unsound");
  }
}

}  // namespace clew::fuzz
