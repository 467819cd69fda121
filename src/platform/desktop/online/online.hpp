#pragma once

#include "games/common/online.hpp"
#include "ui/widgets/host.hpp"

namespace clew::desktop {

/// A server that runs until it is let go.
class HostedServer {
 public:
  virtual ~HostedServer() = default;

  virtual std::string address() const = 0;
  virtual bool hasPage() const = 0;
};

/// The window is given these, so that it builds without the libraries behind them.
struct Transports {
  /// The network calls its argument, from another thread, when it has news.
  std::function<std::unique_ptr<play::Network>(std::function<void()>)> makeNetwork;
  std::function<std::unique_ptr<HostedServer>()> host;
};

class DesktopOnline final : public games::OnlineSystem {
 public:
  DesktopOnline(ui::Host& host, Transports transports, std::function<void()> wake)
      : host_(host), transports_(std::move(transports)), wake_(std::move(wake)) {}

  play::Network& network() override;
  std::string homeSite() const override;
  std::vector<std::string> qrCode(const std::string& text) override { return encodeQrCode(text); }
  void askForLine(const std::string& label, const std::string& text,
                  std::function<void(const std::string&)> then) override;
  std::string note() const override { return note_; }
  void setNote(const std::string& text) override { note_ = text; }
  bool canHost() const override { return true; }
  Hosting host() override;

  /// Gives typed or pasted text to the line that is being asked for. False if there is none.
  bool type(std::string_view text);

  static std::vector<std::string> encodeQrCode(const std::string& text);

 private:
  ui::Host& host_;
  Transports transports_;
  std::function<void()> wake_;
  std::unique_ptr<HostedServer> server_;
  std::unique_ptr<play::Network> network_;
  std::string note_;
  std::weak_ptr<std::string> line_;
};

}  // namespace clew::desktop
