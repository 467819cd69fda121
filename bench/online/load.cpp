// Usage: online_load PORT ROOMS SECONDS [LIFE]
// Keeps that many rooms of two riding on a server of this machine. It prints "measuring" once all have
// started, and at the end how late their ticks arrived. With LIFE, each room is left after that many seconds,
// and another opens.

#include <fmt/format.h>
#include <sys/resource.h>

#include <list>

#include "net/protocol/messages.hpp"
#include "transport/server/beast.hpp"

namespace clew::transport {
namespace {

using core::Direction;
using namespace std::chrono_literals;

constexpr int kTicksToAPing = 14;

/// Blue's moves. It rides to its corner and then fills its part row by row, and red does the same in a
/// mirror.
Direction scripted(int tick, bool mirrored) {
  constexpr int kSide = 16;
  const int filled = tick - 2 * kSide - 1;
  const bool leftward = filled < 0 || filled / kSide % 2 == 1;
  if (tick <= kSide) return Direction::Up;
  if (filled >= 0 && filled % kSide == 0) return Direction::Down;
  return leftward != mirrored ? Direction::Left : Direction::Right;
}

struct Load {
  asio::io_context io{1};
  Tcp::endpoint server;
  std::chrono::seconds life{};
  bool measuring = false;
  /// In tenths of a millisecond.
  std::vector<int64_t> lateness = std::vector<int64_t>(100'000);
  int64_t rooms = 0;
  int64_t faults = 0;
};

class Rider : public std::enable_shared_from_this<Rider> {
 public:
  /// With no code, it opens a room and brings a rival.
  static void start(Load& load, const std::string& code) {
    const auto rider = std::make_shared<Rider>(load, code.empty());
    rider->socket_.next_layer().async_connect(load.server, [rider, code](Fault fault) {
      if (rider->holds(fault)) rider->greet(code);
    });
  }

  Rider(Load& load, bool opens) : load_(load), socket_(load.io), opens_(opens) {}

 private:
  bool holds(Fault fault) {
    load_.faults += fault && !leaving_ ? 1 : 0;
    return !fault;
  }

  void greet(const std::string& code) {
    socket_.next_layer().set_option(Tcp::no_delay(true));
    // Each rider stands for another household.
    const std::string address =
        asio::ip::address_v4(static_cast<uint32_t>((10 << 24) + ++load_.rooms)).to_string();
    socket_.set_option(websocket::stream_base::decorator(
        [address](websocket::request_type& request) { request.set("X-Forwarded-For", address); }));
    socket_.async_handshake("load", "/rooms/" + (opens_ ? "BC" : code),
                            [self = shared_from_this()](Fault fault) {
                              if (!self->holds(fault)) return;
                              self->send(writeClientMessage(net::Hello{}));
                              self->send(writeClientMessage(net::Ready{}));
                              self->read();
                            });
  }

  void read() {
    socket_.async_read(buffer_, [self = shared_from_this()](Fault fault, size_t size) {
      if (!self->holds(fault)) return;
      self->take({static_cast<const char*>(self->buffer_.data().data()), size});
      self->buffer_.clear();
      if (!self->leaving_) self->read();
    });
  }

  /// Ticks and pongs are not parsed, so that this program stays lighter than the server that it measures.
  void take(std::string_view text) {
    if (text.ends_with(R"("tick"})")) return tick();
    if (text.ends_with(R"("pong"})")) return;
    const net::ServerMessage message = net::readServerMessage(text);
    if (const auto* welcome = std::get_if<net::Welcome>(&message); welcome != nullptr && opens_)
      start(load_, welcome->code);
    if (const auto* round = std::get_if<net::RoundStart>(&message)) {
      start_ = round->at;
      ticks_ = 0;
      ++round_;
      move();
    }
  }

  void tick() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const auto late =
        (now - std::chrono::milliseconds(start_ + int64_t{ticks_++} * cycles::kTickMilliseconds)) / 100us;
    if (load_.measuring)
      ++load_.lateness[static_cast<size_t>(std::clamp<int64_t>(late, 0, std::ssize(load_.lateness) - 1))];
    leaving_ = load_.life > 0s && ticks_ * cycles::kTickMilliseconds * 1ms > load_.life;
    if (leaving_ && opens_) start(load_, "");
    if (leaving_) return send(writeClientMessage(net::Leave{}));
    move();
    if (ticks_ % kTicksToAPing == 0) ping();
  }

  void move() {
    send(fmt::format(R"({{"type":"move","round":{},"tick":{},"direction":"{}"}})", round_, ticks_ + 1,
                     name(scripted(ticks_ + 1, !opens_))));
  }

  void ping() { send(R"({"type":"ping","sent":1,"delay":1})"); }

  void send(std::string text) {
    outgoing_.push_back(std::move(text));
    if (outgoing_.size() == 1) write();
  }

  void write() {
    socket_.async_write(asio::buffer(outgoing_.front()),
                        [self = shared_from_this()](Fault fault, size_t /*size*/) {
                          self->outgoing_.pop_front();
                          if (self->holds(fault) && !self->outgoing_.empty()) self->write();
                        });
  }

  Load& load_;
  websocket::stream<TcpSocket, false> socket_;
  bool opens_;
  beast::flat_buffer buffer_;
  std::list<std::string> outgoing_;
  net::Millis start_ = 0;
  int round_ = -1;
  int ticks_ = 0;
  bool leaving_ = false;
};

double quantile(const std::vector<int64_t>& counts, double share) {
  auto left = static_cast<int64_t>(
      share * static_cast<double>(std::accumulate(counts.begin(), counts.end(), int64_t{0})));
  size_t tenths = 0;
  while (tenths + 1 < counts.size() && (left -= counts[tenths]) > 0) ++tenths;
  return static_cast<double>(tenths) / 10;
}

void run(const std::vector<int>& args) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);

  Load load;
  load.server = {asio::ip::address_v4::loopback(), static_cast<uint16_t>(args.at(0))};
  load.life = std::chrono::seconds(args.size() > 3 ? args[3] : 0);
  const auto busy = asio::make_work_guard(load.io);
  // The rooms open over a few seconds, as people's would, so their ticks do not all fall together.
  const auto began = std::chrono::steady_clock::now();
  for (int room = 0; room < args.at(1); ++room) {
    Rider::start(load, "");
    load.io.run_until(began + std::chrono::microseconds(7s) * (room + 1) / args[1]);
  }
  load.io.run_for(4s);
  fmt::print("measuring\n");
  std::fflush(stdout);
  load.measuring = true;
  load.io.run_for(std::chrono::seconds(args.at(2)));
  fmt::print(R"({{"ticks": {}, "median": {}, "p99": {}, "rooms": {}, "faults": {}}})"
             "\n",
             std::accumulate(load.lateness.begin(), load.lateness.end(), int64_t{0}),
             quantile(load.lateness, 0.5), quantile(load.lateness, 0.99), load.rooms / 2, load.faults);
  std::fflush(stdout);
}

}  // namespace
}  // namespace clew::transport

int main(int argc, char** argv) try {
  std::vector<int> args;
  for (int i = 1; i < argc; ++i) args.push_back(std::stoi(argv[i]));
  clew::transport::run(args);
} catch (const std::exception& fault) {
  std::fputs(fault.what(), stderr);
  return 1;
}
