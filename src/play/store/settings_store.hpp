#pragma once

#include <array>

#include "core/settings.hpp"
#include "play/store/write_queue.hpp"

namespace clew::play {

/// Keeps the settings in storage, with a second copy to fall back on. A window writes only the settings that
/// it has changed into the stored file, so windows never undo each other's changes.
class SettingsStore {
 public:
  explicit SettingsStore(WriteQueue& queue) : queue_(queue) {}

  core::Settings& settings() { return settings_; }
  const core::Settings& settings() const { return settings_; }

  /// Takes in a change of one of its files, and ignores any other.
  void take(const StorageChange& change);
  /// Stores what has been set since the last call.
  void save();
  /// Stores again what could not be stored before.
  void retry();
  void forget();

 private:
  using Values = core::Settings::Values;

  void collectChanges();
  void publish();

  WriteQueue& queue_;
  core::Settings settings_;
  /// What the file and its copy held when they were last seen.
  std::array<std::optional<Values>, 2> stored_;
  /// This window's changes, until they are known to be stored.
  Values unsaved_;
  bool due_ = false;
};

}  // namespace clew::play
