#pragma once

#include <functional>

#include "play/network.hpp"

namespace clew::games {

/// What playing online needs of the platform.
class OnlineSystem {
 public:
  /// A server that this device runs for its own network.
  struct Hosting {
    std::string site;
    /// Without the page, only other desktops can join.
    bool hasPage = false;
  };

  virtual ~OnlineSystem() = default;

  virtual play::Network& network() = 0;
  /// The page's own address. On the desktop it is the one that the environment names, or empty.
  virtual std::string homeSite() const = 0;

  /// The rows of a QR code, with '#' for each dark module. It is empty until the platform can make one.
  virtual std::vector<std::string> qrCode(const std::string& text) = 0;
  /// Lets the player type or paste one line. `then` is not called if the player cancels.
  virtual void askForLine(const std::string& label, const std::string& text,
                          std::function<void(const std::string&)> then) = 0;

  /// A note that this window alone has. On the page it outlasts a reload.
  virtual std::string note() const = 0;
  virtual void setNote(const std::string& text) = 0;

  virtual bool canHost() const { return false; }
  /// Starts that server, unless it runs already. It may throw.
  virtual Hosting host() { return {}; }
};

}  // namespace clew::games
