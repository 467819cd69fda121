#include "cli/serve.hpp"

#include <future>
#include <iostream>

#include "core/error.hpp"
#include "shell/terminal.hpp"
#include "transport/client/network.hpp"
#include "transport/server/server.hpp"

namespace clew::cli {
namespace {

int serve(const shell::Args& args) {
  transport::ServerOptions options;
  options.host = args.text("--host", options.host);
  options.port = args.number("--port", options.port, 0, UINT16_MAX);
  options.site = args.has("--site") ? args.text("--site") : transport::bundledSite();
  if (args.has("--metrics-port")) options.metricsPort = args.number("--metrics-port", 0, 0, UINT16_MAX);
  options.proxies = args.list("--trust-proxy");
  options.mostRooms =
      static_cast<size_t>(args.number("--max-rooms", static_cast<int>(options.mostRooms), 1, 1'000'000));

  transport::Server server(options);
  server.heedSignals();
  shell::printLine("Clew is at " + server.address());
  if (options.metricsPort) shell::printLine("Its figures are at " + server.metricsAddress());
  std::cout.flush();
  if (!options.site)
    shell::printError("the page was not found, so only rooms are served; name its folder with --site");
  server.run();
  return shell::kSuccess;
}

/// A server on a thread of the window's.
class LocalServer final : public desktop::HostedServer {
 public:
  explicit LocalServer(const transport::ServerOptions& options) : server_(options), hasPage_(options.site) {}
  ~LocalServer() override { server_.stop(); }

  std::string address() const override { return server_.address(); }
  bool hasPage() const override { return hasPage_; }

 private:
  transport::Server server_;
  bool hasPage_;
  std::future<void> running_ = std::async(std::launch::async, [this] { server_.run(); });
};

std::unique_ptr<desktop::HostedServer> hostLocally() {
  const char* host = std::getenv("CLEW_HOST");
  transport::ServerOptions options{.host = host != nullptr ? host : "0.0.0.0",
                                   .site = transport::bundledSite()};
  // A phone keeps its games by the port too, so the usual one comes first.
  try {
    return std::make_unique<LocalServer>(options);
  } catch (const core::Error&) {
    options.port = 0;
    return std::make_unique<LocalServer>(options);
  }
}

}  // namespace

shell::Command serveCommand() {
  using Takes = shell::Parameter::Takes;
  return {.name = "serve",
          .summary = "Serve the page and the rooms of Light Cycles online",
          .example = "clew serve --host 0.0.0.0",
          .parameters = {{"--host", "The address to listen on (127.0.0.1); 0.0.0.0 lets other devices in",
                          Takes::One, "H"},
                         {"--port", "The port (8048); 0 takes a free one"},
                         {"--site", "The page's folder, if not the one that came with the program",
                          Takes::One, "DIR"},
                         {"--trust-proxy", "Believe X-Forwarded-For from this address; repeat it for several",
                          Takes::Many, "H"},
                         {"--metrics-port", "Serve figures for Prometheus on this port of 127.0.0.1"},
                         {"--max-rooms", "The most rooms at once (10000)"}},
          .run = serve};
}

desktop::Transports transports() { return {transport::makeNetwork, hostLocally}; }

}  // namespace clew::cli
