// A disk in memory, which any number of windows can share.
#pragma once

#include <filesystem>
#include <map>
#include <utility>
#include <variant>

#include "play/store/storage.hpp"
#include "shell/files.hpp"

namespace clew::test {

struct MemoryDisk {
  std::vector<std::string> keys(const std::string& prefix) const {
    std::vector<std::string> found;
    for (const auto& item : items) {
      if (item.first.starts_with(prefix)) found.push_back(item.first);
    }
    return found;
  }

  std::map<std::string, std::string> items;
  bool full = false;
  /// After this many more writes it is full.
  size_t room = SIZE_MAX;
  /// It grows with each change that a window makes.
  uint64_t changes = 0;
  size_t reads = 0;
};

/// A save folder as a release of this format version left it.
inline MemoryDisk savedFolder(const std::string& version) {
  const std::filesystem::path folder = CLEW_FIXTURES "/saves/" + version;
  MemoryDisk disk;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      disk.items[entry.path().lexically_relative(folder)] = shell::readFile(entry.path());
  }
  return disk;
}

/// One window's use of the disk. Each call takes effect at once, and is answered at the next poll.
class MemoryStorage final : public play::Storage {
 public:
  explicit MemoryStorage(MemoryDisk& disk) : disk_(disk) {}

  bool hasNews() const { return !news_.empty(); }

  void poll(const std::function<void(const play::StorageChange&)>& onChange) override {
    if (held_ && !holdsHistory) refresh(Scope::All, std::exchange(held_, {}));
    if (watching && !holdsHistory && seen_ != disk_.changes) scan(Scope::All);
    for (const auto& item : std::exchange(news_, {})) {
      if (const auto* change = std::get_if<play::StorageChange>(&item)) onChange(*change);
      if (const auto* answer = std::get_if<std::function<void()>>(&item)) (*answer)();
    }
  }

  void refresh(Scope scope, Done done) override {
    if (scope == Scope::All && holdsHistory) return void(held_ = std::move(done));
    scan(scope);
    answer(std::move(done), {});
  }

  void read(const std::string& key, Done done) override {
    ++disk_.reads;
    answer(std::move(done), {find(key)});
  }

  void write(play::StoredItem item, std::vector<std::string> replaces, Done done) override {
    if (!put(item.key, item.bytes)) return answer(std::move(done), kFull);
    remove(std::move(replaces), std::move(done));
  }

  void edit(const std::string& key, Edit change, Done done) override {
    const std::optional<std::string> bytes = change(find(key));
    answer(std::move(done), !bytes || put(key, *bytes) ? play::StorageResult{bytes} : kFull);
  }

  void remove(std::vector<std::string> keys, Done done) override {
    for (const std::string& key : keys) {
      disk_.items.erase(key);
      known_.erase(key);
      noteChange();
    }
    answer(std::move(done), {});
  }

  void setAside(const std::string& key, Done done) override {
    if (const std::optional<std::string> bytes = find(key)) disk_.items["damaged/" + key] = *bytes;
    remove({key}, std::move(done));
  }

  void clear(Done done) override {
    known_.clear();
    remove(disk_.keys(""), std::move(done));
  }

  /// Without it, the window hears of other windows only when it asks.
  bool watching = true;
  /// While it is set, the history is not listed.
  bool holdsHistory = false;

 private:
  static inline const play::StorageResult kFull{{}, "no space left on device"};

  std::optional<std::string> find(const std::string& key) const {
    const auto found = disk_.items.find(key);
    return found == disk_.items.end() ? std::nullopt : std::optional(found->second);
  }

  static std::string toldOf(const std::string& key, const std::string& bytes) {
    return key.starts_with(play::kHistoryFolder) ? "" : bytes;
  }

  void noteChange() {
    if (seen_ == disk_.changes++) seen_ = disk_.changes;
  }

  bool put(const std::string& key, const std::string& bytes) {
    if (disk_.full || disk_.room == 0) return false;
    --disk_.room;
    disk_.items[key] = bytes;
    known_[key] = toldOf(key, bytes);
    noteChange();
    return true;
  }

  void answer(Done done, play::StorageResult result) {
    news_.emplace_back([done = std::move(done), result = std::move(result)] { done(result); });
  }

  void scan(Scope scope) {
    seen_ = disk_.changes;
    const std::map<std::string, std::string> before = std::exchange(known_, {});
    for (const auto& [key, bytes] : disk_.items) {
      if (scope != Scope::All && key.starts_with(play::kHistoryFolder)) continue;
      const std::string& told = known_[key] = toldOf(key, bytes);
      if (!before.contains(key) || before.at(key) != told)
        news_.emplace_back(play::StorageChange{key, false, told});
    }
    for (const auto& item : before) {
      if (!known_.contains(item.first)) news_.emplace_back(play::StorageChange{item.first, true});
    }
  }

  MemoryDisk& disk_;
  std::map<std::string, std::string> known_;
  uint64_t seen_ = 0;
  Done held_;
  std::vector<std::variant<play::StorageChange, std::function<void()>>> news_;
};

}  // namespace clew::test
