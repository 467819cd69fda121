#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <variant>

#include "platform/desktop/files/save_folder.hpp"

namespace clew::desktop {

/// Works on the folder of saves from a thread of its own, which also looks once a second for what other
/// windows have changed.
class FileStorage final : public play::Storage {
 public:
  /// That thread calls `onNews` when there is something to poll, and `onFault` with each failure's message,
  /// which names the file.
  FileStorage(std::filesystem::path folder, std::function<void()> onNews,
              std::function<void(const std::string&)> onFault);
  /// Waits until everything is written.
  ~FileStorage() override;
  FileStorage(const FileStorage&) = delete;
  FileStorage& operator=(const FileStorage&) = delete;

  /// Waits until all that has been asked is done.
  void wait();

  void poll(const std::function<void(const play::StorageChange&)>& onChange) override;
  void refresh(Scope scope, Done done) override;
  void read(const std::string& key, Done done) override;
  void write(play::StoredItem item, std::vector<std::string> replaces, Done done) override;
  void edit(const std::string& key, Edit change, Done done) override;
  void remove(std::vector<std::string> keys, Done done) override;
  void setAside(const std::string& key, Done done) override;
  void clear(Done done) override;

 private:
  using Work = std::function<void(play::StorageResult&)>;
  struct Job {
    Work work;
    Done done;
  };
  struct Answer {
    play::StorageResult result;
    Done done;
  };

  void enqueue(Work work, Done done);
  void run();
  play::StorageResult attempt(const Work& work);
  void scan(Scope scope);
  void announce();

  SaveFolder folder_;  // only the thread touches it
  std::function<void()> onNews_;
  std::function<void(const std::string&)> onFault_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable idle_;
  /// A job stays here until it is done.
  std::deque<Job> jobs_;
  std::deque<std::variant<play::StorageChange, Answer>> news_;
  bool announced_ = false;
  bool watching_ = false;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace clew::desktop
