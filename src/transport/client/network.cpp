#include "transport/client/network.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket.hpp>
#include <nlohmann/json.hpp>

#include <future>
#include <random>

#include "core/error.hpp"
#include "core/json.hpp"
#include "net/protocol/code.hpp"
#include "net/protocol/messages.hpp"
#include "transport/client/line.hpp"
#include "transport/client/url.hpp"

namespace clew::transport {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using namespace std::chrono_literals;

using Plain = beast::tcp_stream;
using Secure = beast::ssl_stream<Plain>;

constexpr auto kTimeToConnect = 10s;
constexpr auto kTimeToFlush = 1s;

/// What a connection is made with. Both outlive it.
struct Dialer {
  asio::io_context* io;
  asio::ssl::context* tls;
};

/// Connects, and for TLS checks that the certificate is this host's.
template <class Stream>
awaitable<std::shared_ptr<Stream>> dial(FolderUrl url, Dialer dialer) {
  const auto executor = dialer.io->get_executor();
  const std::string host = url.host();
  const std::string port = url.port();
  asio::ip::tcp::resolver resolver(executor);
  const auto endpoints = co_await resolver.async_resolve(host, port, use_awaitable);
  Plain plain(executor);
  plain.expires_after(kTimeToConnect);
  co_await plain.async_connect(endpoints, use_awaitable);
  plain.socket().set_option(asio::ip::tcp::no_delay(true));
  if constexpr (std::is_same_v<Stream, Plain>) {
    co_return std::make_shared<Plain>(std::move(plain));
  } else {
    auto secure = std::make_shared<Secure>(std::move(plain), *dialer.tls);
    SSL_set_tlsext_host_name(secure->native_handle(), host.c_str());
    secure->set_verify_callback(asio::ssl::host_name_verification(host));
    co_await secure->async_handshake(asio::ssl::stream_base::client, use_awaitable);
    co_return secure;
  }
}

std::optional<FolderUrl> serverIn(const std::string& file, const FolderUrl& site) {
  // Some hosts give their home page for a file that they do not have.
  if (file.find("\"server\"") == std::string::npos) return std::nullopt;
  return core::within("server.json", [&]() -> std::optional<FolderUrl> {
    const core::Json json = core::parseJsonObject(file);
    const std::string& server = core::textField(json, "server");
    if (server.empty()) return std::nullopt;
    if (server == "./") return site;
    const std::string address = net::parseRoomLink(server).site;
    return address.empty() ? std::nullopt : std::optional(folderOf(address));
  });
}

/// Reads the site's server.json.
template <class Stream>
awaitable<std::optional<FolderUrl>> findServer(FolderUrl site, Dialer dialer) {
  const std::shared_ptr<Stream> stream = co_await dial<Stream>(site, dialer);
  http::request<http::empty_body> request(http::verb::get, site.path + "server.json", 11);
  request.set(http::field::host, site.authority);
  co_await http::async_write(*stream, request, use_awaitable);
  beast::flat_buffer buffer;
  http::response<http::string_body> response;
  co_await http::async_read(*stream, buffer, response, use_awaitable);
  if (response.result() == http::status::not_found) co_return std::nullopt;
  if (response.result() != http::status::ok) throw core::Error("HTTP status {0}", response.result_int());
  co_return serverIn(response.body(), site);
}

template <class Stream>
struct Channel {
  explicit Channel(std::shared_ptr<Stream> dialled)
      : stream(std::move(dialled)),
        socket(*stream),
        idle(stream->get_executor(), asio::steady_timer::time_point::max()) {}

  std::shared_ptr<Stream> stream;
  beast::websocket::stream<Stream&, false> socket;
  /// The writer waits on it, and is woken by cancelling it.
  asio::steady_timer idle;
};

template <class Stream>
awaitable<void> writeAll(std::shared_ptr<Channel<Stream>> channel, std::shared_ptr<Line> line) {
  beast::error_code fault;
  while (!line->outgoing.empty() || (!line->released && line->state() == Line::State::Open)) {
    if (line->outgoing.empty()) co_await channel->idle.async_wait(asio::redirect_error(use_awaitable, fault));
    const std::vector<std::string> texts = std::exchange(line->outgoing, {});
    for (const std::string& text : texts)
      co_await channel->socket.async_write(asio::buffer(text), asio::redirect_error(use_awaitable, fault));
  }
  // Closing the socket while messages lie unread could make the server lose the last ones that were sent.
  if (channel->socket.is_open())
    co_await channel->socket.async_close(beast::websocket::normal,
                                         asio::redirect_error(use_awaitable, fault));
  beast::get_lowest_layer(*channel->stream).close();
}

template <class Stream>
awaitable<void> talk(FolderUrl server, std::string path, Dialer dialer, std::shared_ptr<Line> line) {
  const auto channel = std::make_shared<Channel<Stream>>(co_await dial<Stream>(server, dialer));
  if (line->released) co_return;
  const std::string target = server.path + path;
  channel->socket.read_message_max(net::kMostServerBytes);
  co_await channel->socket.async_handshake(server.authority, target, use_awaitable);
  beast::get_lowest_layer(*channel->stream).expires_never();
  channel->socket.set_option(
      beast::websocket::stream_base::timeout{kTimeToFlush, beast::websocket::stream_base::none(), false});
  line->nudge = [weak = std::weak_ptr(channel)] {
    if (const auto alive = weak.lock()) alive->idle.cancel();
  };
  line->enter(Line::State::Open);
  asio::co_spawn(channel->socket.get_executor(), writeAll(channel, line), asio::detached);
  for (beast::flat_buffer buffer;; buffer.clear()) {
    co_await channel->socket.async_read(buffer, use_awaitable);
    line->deliver(beast::buffers_to_string(buffer.data()));
  }
}

awaitable<void> runLine(FolderUrl site, std::string path, Dialer dialer, std::shared_ptr<Line> line) {
  try {
    auto finding = site.secure ? findServer<Secure>(site, dialer) : findServer<Plain>(site, dialer);
    const std::optional<FolderUrl> server = co_await std::move(finding);
    if (server) {
      auto talking = server->secure ? talk<Secure>(*server, path, dialer, line)
                                    : talk<Plain>(*server, path, dialer, line);
      co_await std::move(talking);
    }
    if (!server) line->enter(Line::State::NoServer);
  } catch (const boost::system::system_error& fault) {
    line->end(fault.code().message());
  } catch (const core::Error& fault) {
    line->end(fault.what());
  }
  line->nudge();
}

class LineSocket final : public play::Socket {
 public:
  LineSocket(asio::io_context& io, std::shared_ptr<Line> line) : io_(io), line_(std::move(line)) {}
  ~LineSocket() override {
    change([](Line& line) { line.released = true; });
  }

  State state() const override { return line_->state(); }
  std::string fault() const override { return line_->fault(); }
  void send(const std::string& text) override {
    change([text](Line& line) { line.outgoing.push_back(text); });
  }
  std::vector<std::string> take() override { return line_->takeIncoming(); }

 private:
  void change(std::function<void(Line&)> edit) {
    asio::post(io_, [line = line_, edit = std::move(edit)] {
      edit(*line);
      line->nudge();
    });
  }

  asio::io_context& io_;
  std::shared_ptr<Line> line_;
};

class AsioNetwork final : public play::Network {
 public:
  explicit AsioNetwork(std::function<void()> onNews) : onNews_(std::move(onNews)) {
    tls_.set_default_verify_paths();
    tls_.set_verify_mode(asio::ssl::verify_peer);
  }

  ~AsioNetwork() override {
    // A rider's last word, that it leaves, gets a moment to go out.
    busy_.reset();
    running_.wait_for(kTimeToFlush);
    io_.stop();
  }

  std::unique_ptr<play::Socket> connect(const std::string& site, const std::string& path) override {
    const auto line = std::make_shared<Line>(onNews_);
    asio::co_spawn(io_, runLine(folderOf(site), path, {&io_, &tls_}, line), asio::detached);
    return std::make_unique<LineSocket>(io_, line);
  }

  int64_t now() const override {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
  }

  uint64_t random() override { return uint64_t{entropy_()} << 32 | entropy_(); }

 private:
  std::function<void()> onNews_;
  std::random_device entropy_;
  asio::ssl::context tls_{asio::ssl::context::tls_client};
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> busy_{io_.get_executor()};
  std::future<void> running_ = std::async(std::launch::async, [this] { io_.run(); });
};

}  // namespace

std::unique_ptr<play::Network> makeNetwork(std::function<void()> onNews) {
  return std::make_unique<AsioNetwork>(std::move(onNews));
}

}  // namespace clew::transport
