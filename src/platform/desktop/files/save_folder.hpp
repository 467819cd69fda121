#pragma once

#include <filesystem>
#include <map>

#include "play/store/storage.hpp"

namespace clew::desktop {

/// The folder of saves, with each item as a file. Every call waits for the disk, and throws if that fails.
class SaveFolder {
 public:
  explicit SaveFolder(std::filesystem::path path) : path_(std::move(path)) {}

  /// Reports what has changed since the last call, apart from what was changed through this object. It goes
  /// on past a file that cannot be read, and throws at the end.
  void scan(play::Storage::Scope scope, const std::function<void(play::StorageChange)>& onChange);
  /// Whether a scan could find anything. It costs three calls to the system.
  bool mayHaveChanged() const;

  std::optional<std::string> read(const std::string& key) const;
  void write(const play::StoredItem& item);
  /// Gives what it wrote.
  std::optional<std::string> edit(const std::string& key, const play::Storage::Edit& change);
  void remove(const std::string& key);
  void setAside(const std::string& key);
  void clear();

 private:
  using Time = std::filesystem::file_time_type;

  std::vector<std::string> list(play::Storage::Scope scope) const;
  std::vector<Time> folderTimes() const;
  /// Nothing if this window knows the item as it is.
  std::optional<play::StorageChange> changeOf(const std::string& key);

  std::filesystem::path path_;
  /// The items that this window knows of. Only the settings can change, so only their bytes are kept.
  std::map<std::string, std::string> known_;
  std::vector<Time> scannedTimes_;
  Time scannedAt_;
};

}  // namespace clew::desktop
