#pragma once

#include <set>

#include "play/catalog.hpp"
#include "play/store/summary_cache.hpp"
#include "play/store/write_queue.hpp"

namespace clew::play {

/// A record that is on its way from storage.
struct LoadingRecord {
  bool finished = false;
  /// Once it has finished, it has one of these two.
  std::optional<record::Record> record;
  std::optional<core::Error> error;
  /// The storage failed to give it, so it is still in the history.
  bool unreadable = false;
};

/// The games that have ended or been given up. Only their summaries are in memory. A stored record never
/// changes, so one game may have several versions: the score before its first undo, each of its endings, or
/// the lines that two devices played.
class History {
 public:
  using Entry = std::shared_ptr<const Summary>;

  History(WriteQueue& queue, const Catalog& catalog) : queue_(queue), catalog_(catalog) {}

  /// Takes in a change of one of its items, and ignores any other.
  void take(const StorageChange& change);
  /// Reads some of the records whose summaries are missing. Call it after each poll of the storage.
  void update();
  bool loading() const { return !unread_.empty() || !reading_.empty(); }
  /// The next update has more to do, even if the storage has nothing to report.
  bool busy() const { return cached_.has_value(); }
  /// It grows with every change.
  uint64_t revision() const { return revision_; }

  /// The version of each game that got furthest, newest game first. With no id, the games of every kind.
  std::vector<Entry> games(std::string_view game = {}) const;
  /// Every version of every game of one kind.
  std::vector<Entry> versions(std::string_view game) const;
  std::vector<Entry> versionsOf(const GameId& id) const;
  bool holds(const Summary& version) const;
  std::vector<std::string> keys() const;

  /// A record that turns out to be damaged is set aside, and leaves the history.
  std::shared_ptr<const LoadingRecord> load(const std::string& key);
  std::shared_ptr<const LoadingRecord> load(const Entry& entry);

  /// Enters the record at once, and removes the keys that it replaces once it is stored.
  void add(const record::Record& record, const std::vector<std::string>& replaces = {});
  /// Enters a game that has gone on, in place of its shorter versions with the same options.
  void extend(const record::Record& record);
  /// Enters the record only once it is stored, and keeps nothing if that fails.
  void addIfStored(const record::Record& record, Storage::Done done);
  /// Stores the summaries, if so many are new that reading their records would slow the next start.
  void cacheSummaries();
  /// Removes every version of a game.
  void remove(const GameId& id);
  void forget();

 private:
  enum class Cache : uint8_t { Unread, Reading, Read };

  void enter(const std::string& key, Entry entry);
  void drop(const std::string& key);
  /// Gives nothing for an item that is not a record of this release.
  std::optional<record::Record> parse(const std::string& key, std::string_view bytes);
  void readCache();
  void takeFromCache();
  void writeCache();
  void readSummary(const std::string& key);

  WriteQueue& queue_;
  const Catalog& catalog_;
  SummariesByKey byKey_;
  std::multimap<GameId, SummariesByKey::const_iterator> byGame_;
  std::set<std::string> unread_;
  std::set<std::string> reading_;
  Cache cache_ = Cache::Unread;
  bool wasLoading_ = false;
  std::optional<SummaryCacheReader> cached_;
  /// How many of the summaries the cache lacks.
  size_t uncached_ = 0;
  uint64_t revision_ = 0;
};

}  // namespace clew::play
