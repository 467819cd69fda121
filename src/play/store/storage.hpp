#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::play {

/// The keys of games in progress and of games that have ended start with these.
constexpr std::string_view kPlayingFolder = "playing/";
constexpr std::string_view kHistoryFolder = "games/";

/// A key is a path such as "games/2048-1f.clew".
struct StoredItem {
  std::string key;
  std::string bytes;
};

/// An item that is new to this window, or that has gone.
struct StorageChange {
  std::string key;
  bool removed = false;
  /// It is empty for an item of the history, which is read only when it is wanted.
  std::string bytes = {};
};

struct StorageResult {
  /// What was read, or what an edit wrote. Nothing if there is no such item.
  std::optional<std::string> bytes = {};
  /// Why it failed, in the system's words.
  std::optional<std::string> fault = {};
};

/// Where a platform keeps what players store. Other windows may use it at the same time. No call waits: each
/// takes effect later, in the order of the calls, and `poll` then hands its result to `done`.
class Storage {
 public:
  using Done = std::function<void(const StorageResult&)>;
  /// Gives an item's new bytes from its present ones, or nothing to leave it. Any thread may run it.
  using Edit = std::function<std::optional<std::string>(const std::optional<std::string>&)>;

  /// The history may be long, so a start need not wait for it.
  enum class Scope : uint8_t { AllButHistory, All };

  virtual ~Storage() = default;

  /// Reports changes and results, in the order in which they came about.
  virtual void poll(const std::function<void(const StorageChange&)>& onChange) = 0;
  /// Looks for what other windows have changed, which the first time is everything. After that the platform
  /// also looks by itself.
  virtual void refresh(Scope scope, Done done) = 0;

  virtual void read(const std::string& key, Done done) = 0;
  /// Stores the item whole or not at all, and removes the keys that it replaces only once it is stored.
  virtual void write(StoredItem item, std::vector<std::string> replaces, Done done) = 0;
  /// No other window writes the item between the reading and the writing.
  virtual void edit(const std::string& key, Edit change, Done done) = 0;
  virtual void remove(std::vector<std::string> keys, Done done) = 0;
  /// Moves a damaged item under "damaged/", beside any that are there.
  virtual void setAside(const std::string& key, Done done) = 0;
  /// Removes everything, what was set aside included.
  virtual void clear(Done done) = 0;
};

}  // namespace clew::play
