#include "platform/desktop/files/save_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "play/store/summary_cache.hpp"
#include "shell/files.hpp"

namespace clew::desktop {

namespace fs = std::filesystem;
using Scope = play::Storage::Scope;

namespace {

constexpr std::array<std::string_view, 3> kFolders{"", play::kPlayingFolder, play::kHistoryFolder};
constexpr const char* kDamagedFolder = "damaged";
/// The cache of summaries may be larger than any record.
constexpr size_t kLargestItem = size_t{256} << 20;
/// Some disks keep times only to two seconds, so a change may leave a folder's time as it was.
constexpr std::chrono::seconds kCoarsestTime{2};

bool isSettings(std::string_view key) { return key == "settings.json" || key == "settings.backup.json"; }

/// The folder may hold the player's other files too, and those are left alone.
bool isItem(std::string_view key) {
  return key.find('/') == std::string_view::npos ? isSettings(key) : key.ends_with(".clew");
}

bool isWithin(Scope scope, std::string_view key) {
  return scope == Scope::All || !key.starts_with(play::kHistoryFolder);
}

/// A killed program leaves its draft behind. A recent one may be another window's.
void removeIfAbandoned(const fs::path& path, std::string_view folder) {
  const std::string target = std::string(folder) + shell::targetOfDraft(path).filename().string();
  if (!isItem(target) && target != play::kSummaryCacheKey) return;
  std::error_code ignored;
  if (fs::last_write_time(path, ignored) < fs::file_time_type::clock::now() - std::chrono::hours(1))
    fs::remove(path, ignored);
}

/// While it lives, no other window holds one on that folder. A disk with no locks goes without.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
  }

 private:
  int descriptor_;
};

}  // namespace

std::vector<SaveFolder::Time> SaveFolder::folderTimes() const {
  std::vector<Time> times;
  times.reserve(kFolders.size());
  std::error_code missing;
  for (const std::string_view folder : kFolders)
    times.push_back(fs::last_write_time(path_ / folder, missing));
  return times;
}

bool SaveFolder::mayHaveChanged() const {
  const auto wasRecent = [this](Time time) {
    return time > scannedAt_ - kCoarsestTime && time < scannedAt_ + kCoarsestTime;
  };
  return folderTimes() != scannedTimes_ || std::any_of(scannedTimes_.begin(), scannedTimes_.end(), wasRecent);
}

std::vector<std::string> SaveFolder::list(Scope scope) const {
  std::vector<std::string> keys;
  for (const std::string_view folder : kFolders) {
    if (!isWithin(scope, folder) || !fs::is_directory(path_ / folder)) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_ / folder)) {
      std::string key = std::string(folder) + entry.path().filename().string();
      std::error_code gone;
      if (!isItem(key)) removeIfAbandoned(entry.path(), folder);
      if (isItem(key) && entry.is_regular_file(gone)) keys.push_back(std::move(key));
    }
  }
  std::sort(keys.begin(), keys.end());
  return keys;
}

std::optional<play::StorageChange> SaveFolder::changeOf(const std::string& key) {
  const auto [known, isNew] = known_.try_emplace(key);
  if (!isNew && !isSettings(key)) return std::nullopt;
  if (key.starts_with(play::kHistoryFolder)) return play::StorageChange{key};
  std::optional<std::string> bytes = read(key);
  if (!bytes || (!isNew && *bytes == known->second)) return std::nullopt;
  if (isSettings(key)) known->second = *bytes;
  return play::StorageChange{key, false, std::move(*bytes)};
}

void SaveFolder::scan(Scope scope, const std::function<void(play::StorageChange)>& onChange) {
  scannedAt_ = Time::clock::now();
  scannedTimes_ = folderTimes();
  std::vector<std::string> keys = list(scope);
  // Another window may have replaced a save while the folder was being listed, so that neither was seen.
  for (int tries = 0; tries < 3 && folderTimes() != scannedTimes_; ++tries) {
    scannedTimes_ = folderTimes();
    keys = list(scope);
  }
  std::optional<core::Error> failure;
  for (const std::string& key : keys) {
    try {
      if (std::optional<play::StorageChange> change = changeOf(key)) onChange(std::move(*change));
    } catch (const core::Error& cause) {
      failure = cause;
    }
  }
  std::erase_if(known_, [&](const auto& item) {
    const bool gone =
        isWithin(scope, item.first) && !std::binary_search(keys.begin(), keys.end(), item.first);
    if (gone) onChange({item.first, true});
    return gone;
  });
  if (failure) throw core::Error(*failure);
}

std::optional<std::string> SaveFolder::read(const std::string& key) const try {
  return shell::readFile(path_ / key, kLargestItem);
} catch (const core::Error& cause) {
  if (!fs::exists(path_ / key)) return std::nullopt;
  throw cause.at(shell::placeOf(path_ / key));
}

void SaveFolder::write(const play::StoredItem& item) {
  shell::writeFile(path_ / item.key, item.bytes);
  if (isItem(item.key)) known_[item.key] = isSettings(item.key) ? item.bytes : "";
}

std::optional<std::string> SaveFolder::edit(const std::string& key, const play::Storage::Edit& change) {
  fs::create_directories(path_);
  const FolderLock lock(path_);
  std::optional<std::string> bytes = change(read(key));
  if (bytes) write({key, *bytes});
  return bytes;
}

void SaveFolder::remove(const std::string& key) {
  fs::remove(path_ / key);
  known_.erase(key);
}

void SaveFolder::setAside(const std::string& key) {
  // Another window may have set it aside first.
  if (!fs::exists(path_ / key)) return;
  const fs::path name = path_ / kDamagedFolder / fs::path(key).filename();
  fs::path free = name;
  for (int copy = 2; fs::exists(free); ++copy) free = name.string() + '.' + std::to_string(copy);
  fs::create_directories(free.parent_path());
  fs::rename(path_ / key, free);
  known_.erase(key);
}

void SaveFolder::clear() {
  known_.clear();
  const std::vector<std::string> keys = list(Scope::All);
  // In this order the saves go before the history, to which a finished game's save would otherwise return.
  for (const std::string& key : std::views::reverse(keys)) remove(key);
  remove(play::kSummaryCacheKey);
  fs::remove_all(path_ / kDamagedFolder);
}

}  // namespace clew::desktop
