#include "transport/server/http_session.hpp"

#include "core/text.hpp"
#include "net/protocol/code.hpp"
#include "transport/server/peer_session.hpp"

namespace clew::transport {
namespace {

using namespace std::chrono_literals;

constexpr auto kTimeToAsk = 10s;
/// The engine's data takes a slow phone a minute.
constexpr auto kTimeToRead = 5min;
/// A browser opens six for the page, beside its WebSocket.
constexpr int kMostSockets = 4 * net::Gate::kMostConnections;
/// A proxy sets this header if it will try another server after a refusal, which must then be an HTTP status.
constexpr const char* kPassOnHeader = "X-Clew-Pass-On";
constexpr const char* kPlainText = "text/plain; charset=utf-8";

asio::ip::address unmapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

/// One household has a whole /64 of IPv6.
std::string networkOf(const asio::ip::address& address) {
  if (address.is_v4()) return address.to_string();
  asio::ip::address_v6::bytes_type bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string();
}

/// Null if the address holds too many already.
std::shared_ptr<void> takePlace(const Service& service, const std::string& address) {
  int& count = (*service.connections)[address];
  if (count >= kMostSockets) return nullptr;
  return {&++count, [connections = service.connections, address](int* held) {
            if (--*held == 0) connections->erase(address);
          }};
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(const Service& service, TcpSocket socket, asio::ip::address from, std::shared_ptr<void> place)
      : service_(service),
        socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        from_(std::move(from)),
        place_(std::move(place)) {}

  void read() {
    allow(kTimeToAsk);
    request_ = {};
    http::async_read(socket_, buffer_, request_, [self = shared_from_this()](Fault fault, size_t /*size*/) {
      if (!fault) return self->route();
      const bool isBad = fault.category() == make_error_code(http::error::bad_method).category() &&
                         fault != http::error::end_of_stream && fault != http::error::partial_message;
      self->request_.keep_alive(false);
      isBad ? self->say(http::status::bad_request, fault.message()) : void(self->timer_.cancel());
    });
  }

 private:
  /// A proxy has no place of its own, since it speaks for many.
  bool fromProxy() const { return place_ == nullptr; }

  void allow(std::chrono::seconds time) {
    timer_.expires_after(time);
    timer_.async_wait([self = shared_from_this()](Fault fault) {
      if (!fault) std::ignore = self->socket_.close(fault);
    });
  }

  void route() {
    const std::string_view path = request_.target().substr(0, request_.target().find('?'));
    if (request_.method() != http::verb::get && request_.method() != http::verb::head)
      return say(http::status::method_not_allowed, "Only GET and HEAD are served.");
    if (service_.metrics)
      return path == "/metrics" ? say(http::status::ok, service_.hub.metrics())
                                : say(http::status::not_found, "See /metrics.");
    if (path.starts_with('/') && path.substr(1).starts_with(net::kRoomsPath))
      return upgrade(path.substr(1 + net::kRoomsPath.size()));
    if (path == "/health")
      return service_.hub.rooms().draining() ? say(http::status::service_unavailable, "draining")
                                             : say(http::status::ok, "ok");
    if (path == "/server.json") return say(http::status::ok, R"({"server": "./"})", "application/json");
    if (const Site::File* file = service_.site.find(path)) return give(*file);
    say(http::status::not_found,
        path == "/" ? "This server has Clew's rooms, but not its page." : "There is no such file.");
  }

  std::string caller() const {
    // The proxy adds the address that it saw after whatever the client claims.
    std::string_view claimed;
    for (auto [field, end] = request_.equal_range("X-Forwarded-For"); field != end; ++field)
      claimed = field->value();
    Fault fault;
    const asio::ip::address forwarded =
        asio::ip::make_address(std::string(core::trim(claimed.substr(claimed.rfind(',') + 1))), fault);
    return networkOf(fromProxy() && !fault ? unmapped(forwarded) : from_);
  }

  void upgrade(std::string_view target) {
    if (!websocket::is_upgrade(request_))
      return say(http::status::upgrade_required, "A room is a WebSocket.");
    PeerSession::Caller who{std::string(target), caller(), {}, place_};
    who.refusal = service_.hub.rooms().admit(who.target, who.address, service_.hub.now());
    if (who.refusal && request_.count(kPassOnHeader) > 0)
      return say(
          who.refusal == net::Cause::NoRoom ? http::status::not_found : http::status::service_unavailable,
          explain(*who.refusal).english());
    timer_.cancel();
    std::make_shared<PeerSession>(service_.hub, std::move(socket_), std::move(who))->accept(request_);
  }

  void say(http::status status, std::string text, const char* type = kPlainText) {
    text_ = std::move(text);
    if (!text_.ends_with('\n')) text_ += '\n';
    response_ = {status, request_.version()};
    response_.set(http::field::cache_control, "no-store");
    // The page of another site reads server.json when it is given a link to this one.
    if (!service_.metrics) response_.set(http::field::access_control_allow_origin, "*");
    write(type, text_);
  }

  void give(const Site::File& file) {
    const bool zipped =
        !file.zipped.empty() && http::ext_list(request_[http::field::accept_encoding]).exists("gzip");
    response_ = {http::status::ok, request_.version()};
    response_.set(http::field::cache_control,
                  file.immutable ? "public, max-age=31536000, immutable" : "no-cache");
    response_.set(http::field::vary, "Accept-Encoding");
    if (zipped) response_.set(http::field::content_encoding, "gzip");
    write(file.type, zipped ? file.zipped : file.bytes);
  }

  void write(const char* type, std::string_view body) {
    response_.set(http::field::content_type, type);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(request_.keep_alive());
    response_.content_length(body.size());
    if (request_.method() != http::verb::head) response_.body() = {body.data(), body.size()};
    allow(kTimeToRead);
    http::async_write(socket_, response_, [self = shared_from_this()](Fault fault, size_t /*size*/) {
      fault || !self->response_.keep_alive() ? void(self->timer_.cancel()) : self->read();
    });
  }

  const Service& service_;
  TcpSocket socket_;
  Timer timer_;
  asio::ip::address from_;
  std::shared_ptr<void> place_;
  beast::flat_buffer buffer_;
  Request request_;
  http::response<http::span_body<const char>> response_;
  std::string text_;
};

}  // namespace

void serveHttp(const Service& service, TcpSocket socket) {
  Fault fault;
  const asio::ip::address from = unmapped(socket.remote_endpoint(fault).address());
  if (fault || socket.set_option(Tcp::no_delay(true), fault)) return;
  const bool isProxy =
      std::find(service.proxies.begin(), service.proxies.end(), from) != service.proxies.end();
  std::shared_ptr<void> place = isProxy ? nullptr : takePlace(service, networkOf(from));
  if (isProxy || place)
    std::make_shared<HttpSession>(service, std::move(socket), from, std::move(place))->read();
}

}  // namespace clew::transport
