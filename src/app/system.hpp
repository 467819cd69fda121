#pragma once

#include <memory>

#include "play/transfer/files.hpp"
#include "ui/widgets/screen.hpp"

namespace clew::app {

/// What the arcade asks of the world outside its window. No call waits: what comes of one goes to the App,
/// and the platform tells the player how it went.
class System {
 public:
  enum class Extra : uint8_t { FullScreen, Install, Vibration };

  virtual ~System() = default;

  /// Both lead to App::open.
  virtual void pickFile() = 0;
  virtual void paste() = 0;

  /// A file for the player, which goes where downloads go once it is finished. It may throw.
  virtual std::unique_ptr<play::FileWriter> createFile(const std::string& name) = 0;
  virtual void copy(const std::string& text) = 0;
  /// What stands before the # of a link.
  virtual std::string site() const = 0;

  /// Leads to App::takeCatalogue.
  virtual void fetchCatalogue(const std::string& language) = 0;

  virtual bool offers(Extra extra) const = 0;
  virtual void toggleFullScreen() {}
  /// False where the browser leaves that to its own menu.
  virtual bool install() { return false; }
  virtual void vibrate(int /*milliseconds*/) {}
};

}  // namespace clew::app
