#pragma once

#include "games/common/online.hpp"

namespace clew::web {

/// Playing online, through the page's WebSockets and its text field.
class PageOnline final : public games::OnlineSystem, private play::Network {
 public:
  void setSite(std::string site) { site_ = std::move(site); }
  /// The player has answered askForLine.
  void takeLine(const std::string& text) const { onLine_(text); }

  play::Network& network() override { return *this; }
  std::string homeSite() const override { return site_; }
  std::vector<std::string> qrCode(const std::string& text) override;
  void askForLine(const std::string& label, const std::string& text,
                  std::function<void(const std::string&)> then) override;
  std::string note() const override;
  void setNote(const std::string& text) override;

 private:
  std::unique_ptr<play::Socket> connect(const std::string& site, const std::string& path) override;
  int64_t now() const override;
  uint64_t random() override;

  std::string site_;
  std::function<void(const std::string&)> onLine_;
};

}  // namespace clew::web
