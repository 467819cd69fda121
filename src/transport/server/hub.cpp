#include "transport/server/hub.hpp"

#include <fmt/format.h>

#include "transport/server/peer_session.hpp"

namespace clew::transport {

using std::chrono::milliseconds;

Hub::Hub(asio::io_context& io, net::RoomsOptions options)
    : io_(io),
      timer_(io),
      lastCall_(io),
      epoch_(std::chrono::steady_clock::now() - std::chrono::system_clock::now().time_since_epoch()),
      rooms_(*this, options) {
  reschedule();
}

net::Millis Hub::now() const {
  return std::chrono::floor<milliseconds>(std::chrono::steady_clock::now() - epoch_).count();
}

void Hub::reschedule() {
  // On a busy server the timer waits its turn behind many messages, and a tick that is due must not.
  if (const net::Millis time = now(); rooms_.wakeTime() <= time) rooms_.advance(time);
  if (rooms_.draining() && rooms_.rooms() == 0 && sessions_.empty()) io_.stop();
  // Waking too early is harmless, and setting the timer is not free.
  if (rooms_.wakeTime() >= wakeTime_) return;
  wakeTime_ = rooms_.wakeTime();
  timer_.expires_at(epoch_ + milliseconds(wakeTime_));
  timer_.async_wait([this](Fault cancelled) {
    if (!cancelled) wake();
  });
}

void Hub::wake() {
  wakeTime_ = INT64_MAX;
  reschedule();
}

net::PeerId Hub::enter(PeerSession& session) {
  sessions_[++lastPeer_] = &session;
  return lastPeer_;
}

void Hub::leave(net::PeerId peer) {
  sessions_.erase(peer);
  rooms_.disconnect(peer, now());
  reschedule();
}

void Hub::drain() {
  rooms_.drain(now());
  reschedule();
}

void Hub::shutDown() {
  for (const auto& [peer, session] : sessions_) session->drop(net::Cause::Closing);
  lastCall_.expires_after(milliseconds(sessions_.empty() ? 0 : 200));
  lastCall_.async_wait([this](Fault /*fault*/) { io_.stop(); });
}

void Hub::send(net::PeerId peer, const std::string& text) {
  ++sent_;
  sessions_.at(peer)->send(text);
}

void Hub::drop(net::PeerId peer, net::Cause cause) { sessions_.at(peer)->drop(cause); }

std::string Hub::metrics() const {
  std::string text;
  const auto describe = [&](const char* metric, const char* type, const char* help) {
    text += fmt::format("# HELP clew_{0} {2}\n# TYPE clew_{0} {1}\n", metric, type, help);
  };
  const auto add = [&](const char* metric, const char* type, const char* help, uint64_t value) {
    describe(metric, type, help);
    text += fmt::format("clew_{} {}\n", metric, value);
  };
  add("rooms", "gauge", "Rooms that are open.", rooms_.rooms());
  add("matches", "gauge", "Matches under way.", rooms_.matches());
  add("connections", "gauge", "WebSockets that are open.", sessions_.size());
  add("draining", "gauge", "1 once the server takes no new room.", rooms_.draining() ? 1 : 0);
  add("messages_sent_total", "counter", "Messages sent to clients.", sent_);
  describe("refusals_total", "counter", "Connections refused or dropped, by cause.");
  for (size_t cause = 0; cause < static_cast<size_t>(net::Cause::NoServer); ++cause)
    text += fmt::format("clew_refusals_total{{cause=\"{}\"}} {}\n", name(static_cast<net::Cause>(cause)),
                        refusals_[cause]);
  return text;
}

}  // namespace clew::transport
