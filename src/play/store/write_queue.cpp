#include "play/store/write_queue.hpp"

#include <algorithm>
#include <utility>

namespace clew::play {

void WriteQueue::withdraw(const std::string& key, std::set<std::string>& stale) {
  auto older = waiting_.extract(key);
  if (older) stale.merge(older.mapped().replaces);
  // A write that has failed left nothing to remove, and a long time on a full disk must not pile those up.
  if (!older || older.mapped().ticket != 0) stale.insert(key);
}

void WriteQueue::write(StoredItem item, const std::vector<std::string>& replaces) {
  Write& write = waiting_[item.key];
  write.bytes = std::move(item.bytes);
  for (const std::string& key : replaces) withdraw(key, write.replaces);
  send(item.key, write);
}

void WriteQueue::remove(std::vector<std::string> keys) {
  std::set<std::string> stale(keys.begin(), keys.end());
  for (const std::string& key : keys) withdraw(key, stale);
  if (stale.empty()) return;
  storage_.remove({stale.begin(), stale.end()}, [this](const StorageResult& result) { succeeded(result); });
}

void WriteQueue::send(const std::string& key, Write& write) {
  const uint64_t ticket = write.ticket = ++lastTicket_;
  const auto done = [this, key, ticket](const StorageResult& result) {
    const bool stored = succeeded(result);
    if (const auto found = waiting_.find(key); found != waiting_.end() && found->second.ticket == ticket) {
      found->second.ticket = 0;
      found->second.fault = result.fault;
      if (stored) waiting_.erase(found);
    }
    if (stored) retry();
  };
  storage_.write({key, write.bytes}, {write.replaces.begin(), write.replaces.end()}, done);
}

void WriteQueue::retry() {
  for (auto& [key, write] : waiting_) {
    if (write.ticket == 0) send(key, write);
  }
}

const std::string* WriteQueue::waiting(const std::string& key) const {
  const auto found = waiting_.find(key);
  return found == waiting_.end() ? nullptr : &found->second.bytes;
}

std::optional<std::string> WriteQueue::faultOf(const std::string& key) const {
  const auto found = waiting_.find(key);
  return found == waiting_.end() ? std::nullopt : found->second.fault;
}

bool WriteQueue::busy() const {
  return std::any_of(waiting_.begin(), waiting_.end(),
                     [](const auto& item) { return item.second.ticket != 0; });
}

bool WriteQueue::tryLoading(const std::string& key, const std::function<void()>& load) {
  try {
    load();
    return true;
  } catch (const core::NewerVersion& cause) {
    loadErrors_.push_back({key, cause, true});
  } catch (const core::Error& cause) {
    loadErrors_.push_back({key, cause, false});
    storage_.setAside(key, [this](const StorageResult& result) { succeeded(result); });
  }
  return false;
}

bool WriteQueue::succeeded(const StorageResult& result) {
  if (result.fault) fault_ = result.fault;
  return !result.fault;
}

std::vector<LoadError> WriteQueue::takeLoadErrors() { return std::exchange(loadErrors_, {}); }

std::optional<std::string> WriteQueue::takeFault() { return std::exchange(fault_, {}); }

}  // namespace clew::play
