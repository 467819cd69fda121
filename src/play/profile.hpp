#pragma once

#include "core/random.hpp"
#include "play/store/settings_store.hpp"
#include "play/store/slots.hpp"

namespace clew::play {

/// Everything that a player has stored, as one window sees it. It follows what other windows store.
class Profile {
 public:
  /// `now` gives Unix time in milliseconds.
  Profile(Storage& storage, const Catalog& catalog, std::function<int64_t()> now, uint64_t entropy);
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  /// Takes in what the storage has to report, and stores the settings that have changed.
  void update();
  /// Tries again what could not be written.
  void retry();
  /// Does that, and looks at once for what other windows have stored.
  void refresh();
  /// The settings and the games in progress are known. They come first, so that play can start.
  bool savesLoaded() const { return savesLoaded_; }
  /// The history is known too.
  bool loaded() const { return loaded_; }
  /// Some of what is stored is not known yet, or may have changed.
  bool loading() const { return refreshes_ > 0 || history_.loading(); }
  /// It grows whenever a game is saved, added or removed, here or in another window. The history's first
  /// loading counts as one change, so that no table is worked out again for each piece of it.
  uint64_t revision() const { return (loaded_ ? history_.revision() : 0) + slots_.revision(); }

  const Catalog& catalog() const { return catalog_; }
  core::Settings& settings() { return settings_.settings(); }
  const core::Settings& settings() const { return settings_.settings(); }
  History& history() { return history_; }
  const History& history() const { return history_; }
  Slots& slots() { return slots_; }
  const Slots& slots() const { return slots_; }
  WriteQueue& writes() { return queue_; }

  /// Each game that has ended or been given up, once, newest first.
  std::vector<History::Entry> played() const;

  int64_t now() const { return now_(); }
  /// The time for a game that starts now. No two of this window's games get the same.
  int64_t startTime();
  uint64_t freshSeed() { return seeds_.next(); }
  /// Makes the seeds of the games to come repeatable.
  void reseed(uint64_t seed) { seeds_ = core::Random(seed, core::Stream::Seeds); }

  /// It is called when a step in this window ends a game that is saved.
  std::function<void(const record::Record&)> onGameEnd;
  /// It is called when a game has been ended because a record can hold no more of it.
  std::function<void()> onGameFull;

  void deleteGame(const GameId& id);
  void deleteEverything();

 private:
  const Catalog& catalog_;
  std::function<int64_t()> now_;
  core::Random seeds_;
  WriteQueue queue_;
  SettingsStore settings_{queue_};
  History history_{queue_, catalog_};
  Slots slots_;
  int64_t lastStart_ = 0;
  int refreshes_ = 0;
  /// What the storage reports until it has been cleared is about items that are gone.
  int clearings_ = 0;
  bool savesLoaded_ = false;
  bool historyAsked_ = false;
  bool loaded_ = false;
};

}  // namespace clew::play
