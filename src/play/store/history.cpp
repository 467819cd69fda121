#include "play/store/history.hpp"

#include <algorithm>

namespace clew::play {
namespace {

/// This bounds the memory that loading takes.
constexpr size_t kMostReadsAtOnce = 64;
/// This bounds the time that it takes from a frame.
constexpr size_t kMostCachedAtOnce = 2000;
/// Reading fewer records than this at a start costs less than writing the cache again.
constexpr size_t kMostUncached = 100;

std::string historyKey(const record::Record& record) {
  return std::string(kHistoryFolder) + record.game + '-' + core::toHex(checksum(record)) + ".clew";
}

bool gotFurther(const Summary& a, const Summary& b) {
  if (a.over != b.over || a.steps != b.steps) return std::pair(a.over, a.steps) > std::pair(b.over, b.steps);
  // Every window and device must list the same one.
  return a.packed() > b.packed();
}

}  // namespace

void History::enter(const std::string& key, Entry entry) {
  unread_.erase(key);
  const auto [place, added] = byKey_.emplace(key, std::move(entry));
  if (!added) return;
  byGame_.emplace(place->second->id, place);
  ++revision_;
}

void History::drop(const std::string& key) {
  unread_.erase(key);
  reading_.erase(key);
  const auto found = byKey_.find(key);
  if (found == byKey_.end()) return;
  auto version = byGame_.lower_bound(found->second->id);
  while (version->second != found) ++version;
  byGame_.erase(version);
  byKey_.erase(found);
  ++revision_;
}

void History::take(const StorageChange& change) {
  if (!change.key.starts_with(kHistoryFolder) || !change.key.ends_with(".clew")) return;
  if (change.removed) return drop(change.key);
  if (!byKey_.contains(change.key)) unread_.insert(change.key);
}

void History::update() {
  if (cache_ == Cache::Unread && unread_.size() >= kMostUncached) readCache();
  if (cached_) takeFromCache();
  if (cache_ == Cache::Reading) return;
  while (!unread_.empty() && reading_.size() < kMostReadsAtOnce)
    readSummary(unread_.extract(unread_.begin()).value());
  if (std::exchange(wasLoading_, loading()) && !loading()) cacheSummaries();
}

void History::cacheSummaries() {
  if (uncached_ >= kMostUncached) writeCache();
}

void History::readCache() {
  cache_ = Cache::Reading;
  queue_.storage().read(kSummaryCacheKey, [this](const StorageResult& result) {
    cached_.emplace(result.bytes ? std::string_view(*result.bytes) : "");
  });
}

void History::takeFromCache() {
  for (size_t count = 0; count < kMostCachedAtOnce && !cached_->done(); ++count) {
    auto [key, entry] = cached_->next();
    if (unread_.contains(key)) enter(key, std::move(entry));
  }
  if (!cached_->done()) return;
  cached_.reset();
  cache_ = Cache::Read;
}

void History::writeCache() {
  uncached_ = 0;
  // If this fails, the next start is only slower.
  queue_.storage().write({kSummaryCacheKey, writeSummaryCache(byKey_)}, {}, [](const StorageResult&) {});
}

std::optional<record::Record> History::parse(const std::string& key, std::string_view bytes) {
  std::optional<record::Record> parsed;
  queue_.tryLoading(key, [&] {
    record::Record record = record::readRecord(bytes);
    catalog_.slotOf(record);  // This refuses an unknown game, and options that make no sense.
    parsed = std::move(record);
  });
  return parsed;
}

void History::readSummary(const std::string& key) {
  reading_.insert(key);
  queue_.storage().read(key, [this, key](const StorageResult& result) {
    if (reading_.erase(key) == 0 || !queue_.succeeded(result) || !result.bytes) return;
    const std::optional<record::Record> record = parse(key, *result.bytes);
    if (!record) return;
    enter(key, std::make_shared<const Summary>(*record));
    ++uncached_;
  });
}

std::shared_ptr<const LoadingRecord> History::load(const std::string& key) {
  auto loading = std::make_shared<LoadingRecord>();
  const auto finish = [this, key, loading](const StorageResult& result) {
    loading->finished = true;
    if (result.bytes) loading->record = parse(key, *result.bytes);
    if (loading->record) return;
    loading->error = result.fault ? core::Error("{0}", *result.fault)
                                  : core::Error(N_("it is damaged, or is no longer stored"));
    loading->unreadable = result.fault.has_value();
    if (!result.fault) drop(key);
  };
  if (const std::string* bytes = queue_.waiting(key)) {
    finish({.bytes = *bytes});
  } else {
    queue_.storage().read(key, finish);
  }
  return loading;
}

std::shared_ptr<const LoadingRecord> History::load(const Entry& entry) {
  const auto [first, end] = byGame_.equal_range(entry->id);
  const auto found =
      std::find_if(first, end, [&](const auto& version) { return version.second->second == entry; });
  if (found != end) return load(found->second->first);
  return std::make_shared<LoadingRecord>(
      LoadingRecord{true, {}, core::Error(N_("it is damaged, or is no longer stored"))});
}

std::vector<History::Entry> History::games(std::string_view game) const {
  std::vector<Entry> found;
  for (const auto& [id, place] : byGame_) {
    const Entry& entry = place->second;
    if (!game.empty() && entry->id.game != game) continue;
    if (found.empty() || found.back()->id != entry->id) {
      found.push_back(entry);
    } else if (gotFurther(*entry, *found.back())) {
      found.back() = entry;
    }
  }
  std::reverse(found.begin(), found.end());
  return found;
}

std::vector<History::Entry> History::versions(std::string_view game) const {
  std::vector<Entry> found;
  for (const auto& [id, place] : byGame_) {
    if (id.game == game) found.push_back(place->second);
  }
  return found;
}

std::vector<History::Entry> History::versionsOf(const GameId& id) const {
  std::vector<Entry> found;
  for (auto [version, end] = byGame_.equal_range(id); version != end; ++version)
    found.push_back(version->second->second);
  return found;
}

bool History::holds(const Summary& version) const {
  const std::vector<Entry> all = versionsOf(version.id);
  return std::any_of(all.begin(), all.end(), [&](const Entry& entry) { return entry->sameVersion(version); });
}

std::vector<std::string> History::keys() const {
  std::vector<std::string> all;
  all.reserve(byKey_.size());
  for (const auto& item : byKey_) all.push_back(item.first);
  return all;
}

void History::add(const record::Record& record, const std::vector<std::string>& replaces) {
  const std::string key = historyKey(record);
  if (byKey_.contains(key) && replaces.empty()) return;
  enter(key, std::make_shared<const Summary>(record));
  queue_.write({key, writeRecord(record)}, replaces);
}

void History::extend(const record::Record& record) {
  const Summary longer(record);
  std::vector<std::string> keys;
  for (auto [version, end] = byGame_.equal_range(longer.id); version != end; ++version) {
    const auto& [key, entry] = *version->second;
    if (entry->steps < longer.steps && entry->options() == longer.options()) keys.push_back(key);
  }
  for (const std::string& key : keys) drop(key);
  add(record, keys);
}

void History::addIfStored(const record::Record& record, Storage::Done done) {
  const std::string key = historyKey(record);
  const auto finish = [this, key, entry = std::make_shared<const Summary>(record),
                       done = std::move(done)](const StorageResult& result) {
    if (!result.fault) enter(key, entry);
    ++uncached_;
    done(result);
  };
  queue_.storage().write({key, writeRecord(record)}, {}, finish);
}

void History::remove(const GameId& id) {
  // The cache tells of the game too, so it is made anew.
  std::vector<std::string> keys{kSummaryCacheKey};
  for (auto [version, end] = byGame_.equal_range(id); version != end; ++version)
    keys.push_back(version->second->first);
  for (const std::string& key : keys) drop(key);
  queue_.remove(std::move(keys));
  if (byKey_.size() >= kMostUncached) writeCache();
}

void History::forget() {
  byGame_.clear();
  byKey_.clear();
  unread_.clear();
  reading_.clear();
  uncached_ = 0;
  ++revision_;
}

}  // namespace clew::play
