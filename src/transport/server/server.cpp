#include "transport/server/server.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "shell/terminal.hpp"
#include "transport/server/http_session.hpp"

namespace clew::transport {
namespace {

namespace fs = std::filesystem;

asio::ip::address parseAddress(asio::io_context& io, const std::string& host) {
  Fault fault;
  const Tcp::resolver::results_type found =
      Tcp::resolver(io).resolve(host, "", Tcp::resolver::passive, fault);
  if (fault || host.empty()) throw core::Error("{0} is not an address", core::quote(host));
  return found.begin()->endpoint().address();
}

/// This machine's address on a network of its own, or else its loopback address.
asio::ip::address localAddress() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return asio::ip::address_v4::loopback();
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  for (const ifaddrs* next = first; next != nullptr; next = next->ifa_next) {
    const bool isLive =
        (next->ifa_flags & IFF_RUNNING) != 0 && (next->ifa_flags & (IFF_LOOPBACK | IFF_POINTOPOINT)) == 0;
    if (isLive && next->ifa_addr != nullptr && next->ifa_addr->sa_family == AF_INET)
      return asio::ip::address_v4(
          ntohl(reinterpret_cast<const sockaddr_in*>(next->ifa_addr)->sin_addr.s_addr));
  }
  return asio::ip::address_v4::loopback();
}

/// Each rider takes a descriptor, and the usual limit is 1,024.
void raiseDescriptorLimit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

Site readSite(const std::optional<fs::path>& folder) {
  return folder ? core::within({"{0}", folder->string()}, [&] { return Site(*folder); }) : Site();
}

std::vector<asio::ip::address> parseAddresses(asio::io_context& io, const std::vector<std::string>& hosts) {
  std::vector<asio::ip::address> addresses;
  addresses.reserve(hosts.size());
  for (const std::string& host : hosts) addresses.push_back(parseAddress(io, host));
  return addresses;
}

}  // namespace

/// Accepts the connections of one port.
class Listener {
 public:
  Listener(asio::io_context& io, const asio::ip::address& address, int port, Service service)
      : acceptor_(io), pause_(io), service_(std::move(service)) {
    const Tcp::endpoint endpoint(address, static_cast<uint16_t>(port));
    Fault fault;
    if (acceptor_.open(endpoint.protocol(), fault) ||
        acceptor_.set_option(Tcp::acceptor::reuse_address(true), fault) || acceptor_.bind(endpoint, fault) ||
        acceptor_.listen(Tcp::acceptor::max_listen_connections, fault))
      throw core::Error("port {0} of {1} cannot be used: {2}", port, address.to_string(), fault.message());
    accept();
  }

  std::string url() const {
    const Tcp::endpoint local = acceptor_.local_endpoint();
    const asio::ip::address address = local.address().is_unspecified() ? localAddress() : local.address();
    const std::string host = address.is_v6() ? '[' + address.to_string() + ']' : address.to_string();
    return "http://" + host + ':' + std::to_string(local.port()) + '/';
  }

 private:
  void accept() {
    acceptor_.async_accept([this](Fault fault, TcpSocket socket) {
      if (!fault) {
        serveHttp(service_, std::move(socket));
        return accept();
      }
      // Descriptors have run out, and asking again at once would take the core from the rooms.
      pause_.expires_after(std::chrono::milliseconds(50));
      pause_.async_wait([this](Fault /*fault*/) { accept(); });
    });
  }

  Acceptor acceptor_;
  Timer pause_;
  Service service_;
};

class Server::Impl {
 public:
  explicit Impl(const ServerOptions& options)
      : site(readSite(options.site)),
        hub(io, {.mostRooms = options.mostRooms}),
        listener(io, parseAddress(io, options.host), options.port,
                 {hub, site, parseAddresses(io, options.proxies)}) {
    raiseDescriptorLimit();
    if (options.metricsPort)
      metrics.emplace(io, asio::ip::address_v4::loopback(), *options.metricsPort,
                      Service{.hub = hub, .site = site, .metrics = true});
  }

  void awaitSignal() {
    signals.async_wait([this](Fault /*fault*/, int signal) {
      signal == SIGTERM ? hub.drain() : hub.shutDown();
      if (signal == SIGTERM && hub.rooms().rooms() > 0)
        shell::printError("waiting for the rooms that are open to end their matches; SIGINT stops at once");
      awaitSignal();
    });
  }

  asio::io_context io{1};
  asio::signal_set signals{io};
  Site site;
  Hub hub;
  Listener listener;
  std::optional<Listener> metrics;
};

Server::Server(const ServerOptions& options) : impl_(std::make_unique<Impl>(options)) {}
Server::~Server() = default;

std::string Server::address() const { return impl_->listener.url(); }
std::string Server::metricsAddress() const { return impl_->metrics ? impl_->metrics->url() + "metrics" : ""; }

void Server::heedSignals() {
  for (const int signal : {SIGINT, SIGTERM}) impl_->signals.add(signal);
  impl_->awaitSignal();
}

void Server::run() { impl_->io.run(); }
void Server::stop() {
  asio::post(impl_->io, [this] { impl_->hub.shutDown(); });
}

std::optional<fs::path> bundledSite() {
  std::error_code unknown;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path();
  for (const fs::path& folder : {prefix / "site", prefix / "share/clew/site"}) {
    if (!unknown && fs::exists(folder / "sw.js", unknown)) return folder;
  }
  return std::nullopt;
}

}  // namespace clew::transport
