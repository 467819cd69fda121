#pragma once

#include <map>
#include <set>

#include "core/error.hpp"
#include "play/store/storage.hpp"

namespace clew::play {

/// Something stored that could not be loaded.
struct LoadError {
  std::string key;
  core::Error cause;
  /// A newer version's file is left where it is. A damaged one is set aside.
  bool newer = false;
};

/// Keeps each write until it is stored, so that a full disk loses nothing while the window stays open. It
/// also collects the failures that the player must be told of.
class WriteQueue {
 public:
  explicit WriteQueue(Storage& storage) : storage_(storage) {}

  Storage& storage() const { return storage_; }

  /// A write that fails is tried again after the next one that does not, and on `retry`.
  void write(StoredItem item, const std::vector<std::string>& replaces);
  void remove(std::vector<std::string> keys);
  void retry();
  /// Gives up the writes that wait.
  void forget() { waiting_.clear(); }

  /// The bytes of an item that is not stored yet, or null.
  const std::string* waiting(const std::string& key) const;
  /// Why the item is not stored, if its last write has failed.
  std::optional<std::string> faultOf(const std::string& key) const;
  /// Some write has not had its answer yet.
  bool busy() const;

  /// Runs `load`, and returns false if that throws. A damaged item is then set aside.
  bool tryLoading(const std::string& key, const std::function<void()>& load);
  /// Notes the result's fault, if it has one, and says whether it had none.
  bool succeeded(const StorageResult& result);

  std::vector<LoadError> takeLoadErrors();
  /// Why the last operation to fail did so, if one has since the last call.
  std::optional<std::string> takeFault();

 private:
  struct Write {
    std::string bytes;
    std::set<std::string> replaces;
    /// Tells its answer from that of an earlier write of the same key. It is 0 once it has failed.
    uint64_t ticket = 0;
    std::optional<std::string> fault;
  };

  void send(const std::string& key, Write& write);
  /// Adds the key to `stale`, and with it whatever a write of that key, which is now given up, was to remove.
  void withdraw(const std::string& key, std::set<std::string>& stale);

  Storage& storage_;
  std::map<std::string, Write> waiting_;
  uint64_t lastTicket_ = 0;
  std::vector<LoadError> loadErrors_;
  std::optional<std::string> fault_;
};

}  // namespace clew::play
