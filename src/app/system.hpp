#pragma once

#include <memory>

#include "games/common/online.hpp"
#include "play/transfer/files.hpp"
#include "ui/widgets/screen.hpp"

namespace clew::app {

/// What the arcade asks of the world outside its window. No call waits: what comes of one goes to the App,
/// and the platform tells the player how it went.
class System {
 public:
  enum class Extra : uint8_t { FullScreen, Install, Vibration };

  enum class Code : uint8_t { Missing, Loading, Ready };
  /// As a part, it stands for the whole program.
  static constexpr std::string_view kAllCode = "all";

  virtual ~System() = default;

  /// The page loads the program in parts. Each game that keeps records is one, named by its id.
  virtual Code code(std::string_view /*part*/) const { return Code::Ready; }
  /// Loads a part that is missing. If that fails, it is missing again.
  virtual void fetchCode(std::string_view /*part*/) {}

  /// Both lead to App::open.
  virtual void pickFile() = 0;
  virtual void paste() = 0;

  /// A file for the player, which goes where downloads go once it is finished. It may throw.
  virtual std::unique_ptr<play::FileWriter> createFile(const std::string& name) = 0;
  virtual void copy(const std::string& text) = 0;
  /// What stands before the # of a link.
  virtual std::string site() const = 0;

  virtual games::OnlineSystem& online() = 0;

  /// Leads to App::takeCatalogue.
  virtual void fetchCatalogue(const std::string& language) = 0;

  virtual bool offers(Extra extra) const = 0;
  virtual void toggleFullScreen() {}
  /// False where the browser leaves that to its own menu.
  virtual bool install() { return false; }
  virtual void vibrate(int /*milliseconds*/) {}
};

}  // namespace clew::app
