#include "transport/server/peer_session.hpp"

namespace clew::transport {
namespace {

using namespace std::chrono_literals;

/// A peer that has not answered one ping by the next is not reading.
constexpr auto kPingPeriod = 8s;
constexpr auto kTimeToClose = 3s;
/// The longest match's log fits twice.
constexpr size_t kMostOutgoingBytes = size_t{256} << 10;

}  // namespace

PeerSession::PeerSession(Hub& hub, TcpSocket socket, Caller caller)
    : hub_(hub), socket_(std::move(socket)), timer_(socket_.get_executor()), caller_(std::move(caller)) {
  // `take` holds messages to their limit, so that it can say why it drops a peer.
  socket_.read_message_max(0);
  socket_.auto_fragment(false);
  socket_.set_option(websocket::stream_base::decorator(
      [](websocket::response_type& response) { response.set(http::field::server, "Clew"); }));
}

void PeerSession::accept(const Request& upgrade) {
  closeAfter(kTimeToClose);
  socket_.async_accept(upgrade,
                       [self = shared_from_this()](Fault fault) { fault ? self->finish() : self->start(); });
}

void PeerSession::start() {
  if (caller_.refusal) return drop(*caller_.refusal);
  id_ = hub_.enter(*this);
  hub_.rooms().connect(id_, caller_.target, caller_.address, hub_.now());
  socket_.control_callback([this](websocket::frame_type kind, std::string_view /*payload*/) {
    answered_ |= kind == websocket::frame_type::pong;
    if (!dropped_ && !finished_) hub_.rooms().charge(id_, hub_.now());
  });
  watch();
  read();
}

void PeerSession::read() {
  socket_.async_read_some(incoming_, net::kMostClientBytes + 1 - incoming_.size(),
                          [self = shared_from_this()](Fault fault, size_t /*size*/) { self->take(fault); });
}

void PeerSession::take(Fault fault) {
  // Closing reads on by itself, and ends the session.
  if (dropped_ || finished_) return;
  if (fault) return finish();
  if (socket_.is_message_done() || incoming_.size() > net::kMostClientBytes) {
    hub_.rooms().receive(id_, {static_cast<const char*>(incoming_.data().data()), incoming_.size()},
                         hub_.now());
    incoming_.clear();
    hub_.reschedule();
  } else {
    hub_.rooms().charge(id_, hub_.now());
  }
  if (!dropped_) read();
}

void PeerSession::send(std::string text) {
  if (dropped_) return;
  if (outgoingBytes_ + text.size() > kMostOutgoingBytes) return drop(net::Cause::Slow);
  outgoingBytes_ += text.size();
  outgoing_.push_back(std::move(text));
  if (outgoing_.size() == 1) write();
}

void PeerSession::write() {
  socket_.async_write(asio::buffer(outgoing_.front()), [self = shared_from_this()](Fault fault, size_t size) {
    if (fault) return self->finish();
    self->outgoingBytes_ -= std::min(size, self->outgoingBytes_);
    self->outgoing_.pop_front();
    if (!self->outgoing_.empty()) return self->write();
    if (!self->dropped_) return;
    const websocket::close_reason reason(websocket::close_code::policy_error, name(*self->dropped_));
    self->socket_.async_close(reason, [self](Fault /*fault*/) { self->finish(); });
  });
}

void PeerSession::drop(net::Cause cause) {
  if (dropped_ || finished_) return;
  dropped_ = cause;
  hub_.countRefusal(cause);
  closeAfter(kTimeToClose);
  outgoing_.push_back(writeServerMessage(net::Refusal{cause}));
  if (outgoing_.size() == 1) write();
}

void PeerSession::watch() {
  timer_.expires_after(kPingPeriod);
  timer_.async_wait([self = shared_from_this()](Fault cancelled) {
    if (cancelled || self->dropped_ || self->finished_) return;
    if (!std::exchange(self->answered_, false)) return self->drop(net::Cause::Slow);
    // A pong that nobody asked for must not lead to two pings at once.
    if (!std::exchange(self->pinging_, true))
      self->socket_.async_ping({}, [self](Fault /*fault*/) { self->pinging_ = false; });
    self->watch();
  });
}

void PeerSession::closeAfter(std::chrono::milliseconds time) {
  timer_.expires_after(time);
  timer_.async_wait([self = shared_from_this()](Fault cancelled) {
    if (!cancelled) self->finish();
  });
}

void PeerSession::finish() {
  if (std::exchange(finished_, true)) return;
  timer_.cancel();
  Fault ignored;
  std::ignore = socket_.next_layer().close(ignored);
  if (id_ != 0) hub_.leave(id_);
}

}  // namespace clew::transport
