#include "platform/desktop/files/file_storage.hpp"

#include <utility>

#include "core/text.hpp"
#include "shell/files.hpp"

namespace clew::desktop {

using play::StorageResult;

FileStorage::FileStorage(std::filesystem::path folder, std::function<void()> onNews,
                         std::function<void(const std::string&)> onFault)
    : folder_(std::move(folder)),
      onNews_(std::move(onNews)),
      onFault_(std::move(onFault)),
      thread_([this] { run(); }) {}

FileStorage::~FileStorage() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  posted_.notify_one();
  thread_.join();
}

void FileStorage::wait() {
  std::unique_lock lock(mutex_);
  idle_.wait(lock, [this] { return jobs_.empty(); });
}

void FileStorage::poll(const std::function<void(const play::StorageChange&)>& onChange) {
  std::unique_lock lock(mutex_);
  const auto news = std::exchange(news_, {});
  announced_ = false;
  lock.unlock();
  for (const auto& item : news) {
    if (const auto* change = std::get_if<play::StorageChange>(&item)) onChange(*change);
    if (const auto* answer = std::get_if<Answer>(&item)) answer->done(answer->result);
  }
}

void FileStorage::refresh(Scope scope, Done done) {
  enqueue([this, scope](StorageResult&) { scan(scope); }, std::move(done));
}

void FileStorage::read(const std::string& key, Done done) {
  enqueue([this, key](StorageResult& result) { result.bytes = folder_.read(key); }, std::move(done));
}

void FileStorage::write(play::StoredItem item, std::vector<std::string> replaces, Done done) {
  const auto work = [this, item = std::move(item), replaces = std::move(replaces)](StorageResult&) {
    folder_.write(item);
    for (const std::string& key : replaces) folder_.remove(key);
  };
  enqueue(work, std::move(done));
}

void FileStorage::edit(const std::string& key, Edit change, Done done) {
  enqueue([this, key,
           change = std::move(change)](StorageResult& result) { result.bytes = folder_.edit(key, change); },
          std::move(done));
}

void FileStorage::remove(std::vector<std::string> keys, Done done) {
  const auto work = [this, keys = std::move(keys)](StorageResult&) {
    for (const std::string& key : keys) folder_.remove(key);
  };
  enqueue(work, std::move(done));
}

void FileStorage::setAside(const std::string& key, Done done) {
  enqueue([this, key](StorageResult&) { folder_.setAside(key); }, std::move(done));
}

void FileStorage::clear(Done done) {
  enqueue([this](StorageResult&) { folder_.clear(); }, std::move(done));
}

void FileStorage::enqueue(Work work, Done done) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back({std::move(work), std::move(done)});
  posted_.notify_one();
}

void FileStorage::scan(Scope scope) {
  watching_ = true;
  // The changes are handed over together, so that a frame never sees half of a scan.
  std::vector<play::StorageChange> changes;
  const auto handOver = [&] {
    const std::lock_guard lock(mutex_);
    news_.insert(news_.end(), std::make_move_iterator(changes.begin()),
                 std::make_move_iterator(changes.end()));
  };
  try {
    folder_.scan(scope, [&](play::StorageChange change) { changes.push_back(std::move(change)); });
  } catch (const core::Error&) {
    handOver();
    throw;
  }
  handOver();
}

void FileStorage::announce() {
  std::unique_lock lock(mutex_);
  const bool isNews = !news_.empty() && !std::exchange(announced_, true);
  lock.unlock();
  if (isNews) onNews_();
}

void FileStorage::run() {
  for (;; announce()) {
    std::unique_lock lock(mutex_);
    posted_.wait_for(lock, std::chrono::seconds(1), [this] { return closing_ || !jobs_.empty(); });
    if (closing_ && jobs_.empty()) return;
    const Work work = jobs_.empty() ? nullptr : std::move(jobs_.front().work);
    lock.unlock();
    if (!work) {
      if (watching_ && folder_.mayHaveChanged()) attempt([this](StorageResult&) { scan(Scope::All); });
      continue;
    }
    StorageResult result = attempt(work);
    lock.lock();
    news_.emplace_back(Answer{std::move(result), std::move(jobs_.front().done)});
    jobs_.pop_front();
    idle_.notify_all();
  }
}

StorageResult FileStorage::attempt(const Work& work) {
  StorageResult result;
  const auto fail = [&](const core::Error& error) {
    result.fault = error.parts().back().english();
    onFault_(error.what());
  };
  try {
    work(result);
  } catch (const core::Error& error) {
    fail(error);
  } catch (const std::filesystem::filesystem_error& error) {
    fail(core::Error("{0}", core::lowercase(error.code().message())).at(shell::placeOf(error.path1())));
  }
  return result;
}

}  // namespace clew::desktop
