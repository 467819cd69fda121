#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "games/2048/play/session.hpp"
#include "platform/desktop/files/file_storage.hpp"
#include "shell/files.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/player.hpp"

namespace clew::desktop {
namespace {

namespace fs = std::filesystem;

using Keys = std::vector<std::string>;

Keys scanned(SaveFolder& folder) {
  Keys keys;
  folder.scan(play::Storage::Scope::All, [&](const play::StorageChange& change) {
    keys.push_back((change.removed ? "-" : "") + change.key);
  });
  return keys;
}

/// A window on the real folder, with a player who moves at random on the smallest board.
class Player {
 public:
  Player(const fs::path& folder, uint64_t seed)
      : storage(
            folder, [] {}, [this](const std::string& fault) { faults.push_back(fault); }),
        profile(
            storage, games::catalog(), [] { return int64_t{0}; }, seed),
        random_(seed) {
    while (profile.loading()) settle();
  }

  /// Returns once all that was asked is on the disk, or has failed.
  void settle() {
    do {
      profile.update();
      storage.wait();
      profile.update();
    } while (profile.writes().busy());
  }

  /// Makes a move, in a new game if need be, and saves it.
  record::Record move() {
    if (!session_) session_.emplace(play::Context{profile, tasks_}).openSize(3);
    if (session_->over()) session_->newGame();
    while (!session_->move(core::kDirections[static_cast<size_t>(random_.below(4))])) continue;
    record::Record record = session_->game().record();
    settle();
    return record;
  }

  record::Record finishGame() {
    record::Record record = move();
    while (!record::isOver(record.result)) record = move();
    return record;
  }

  std::set<uint64_t> finishedHashes() const {
    std::set<uint64_t> hashes;
    for (const play::History::Entry& game : profile.history().versions("2048")) hashes.insert(game->hash);
    return hashes;
  }

  std::vector<std::string> faults;
  FileStorage storage;
  play::Profile profile;

 private:
  test::PatientBackground background_;
  play::Tasks tasks_{background_};
  std::optional<twenty48::Session> session_;
  core::Random random_;
};

class FileStorageTest : public testing::Test {
 protected:
  test::Folder owner;
  const fs::path& folder = owner.path;
  SaveFolder saves{folder};
};

TEST_F(FileStorageTest, RemovesWhatAnItemReplacesOnlyOnceItIsWritten) {
  saves.write({"playing/a.clew", "one"});
  shell::writeFile(folder / "games", "a file where the folder should be");
  std::vector<std::string> faults;
  const auto write = [&](const char* key) {
    FileStorage(
        folder, [] {}, [&](const std::string& fault) { faults.push_back(fault); })
        .write({key, "two"}, {"playing/a.clew"}, {});
  };
  write("games/b.clew");
  EXPECT_THAT(faults.at(0), testing::HasSubstr("games/b.clew: "));
  EXPECT_EQ(scanned(saves), Keys{});
  write("playing/c.clew");
  EXPECT_EQ(scanned(saves), (Keys{"playing/c.clew", "-playing/a.clew"}));
}

TEST_F(FileStorageTest, NeverOverwritesWhatItHasSetAside) {
  for (const char* bytes : {"first", "second"}) {
    saves.write({"settings.json", bytes});
    saves.setAside("settings.json");
  }
  EXPECT_FALSE(fs::exists(folder / "settings.json"));
  EXPECT_EQ(shell::readFile(folder / "damaged/settings.json"), "first");
  EXPECT_EQ(shell::readFile(folder / "damaged/settings.json.2"), "second");
}

TEST_F(FileStorageTest, ClearsAwayOnlyItsOwnAbandonedDrafts) {
  for (const char* name : {"games/a.clew.12.tmp", "games/b.clew.13.tmp", "letter.doc.1.tmp"})
    shell::writeFile(folder / name, "half");
  for (const char* name : {"games/a.clew.12.tmp", "letter.doc.1.tmp"})
    fs::last_write_time(folder / name, fs::file_time_type::clock::now() - std::chrono::hours(2));
  EXPECT_EQ(scanned(saves), Keys{});
  EXPECT_FALSE(fs::exists(folder / "games/a.clew.12.tmp"));
  EXPECT_TRUE(fs::exists(folder / "games/b.clew.13.tmp"));
  EXPECT_TRUE(fs::exists(folder / "letter.doc.1.tmp"));
}

TEST_F(FileStorageTest, DeletingEverythingLeavesThePlayersOtherFiles) {
  for (const char* name :
       {"games/a.clew", "playing/b.1.c.clew", "damaged/c.clew", "settings.json", "settings.backup.json",
        "summaries.cache", "sent.clew", "other.json", "games/notes.txt"})
    shell::writeFile(folder / name, "text");
  saves.clear();
  Keys left;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) left.push_back(entry.path().lexically_relative(folder));
  }
  EXPECT_THAT(left, testing::UnorderedElementsAre("sent.clew", "other.json", "games/notes.txt"));
}

TEST_F(FileStorageTest, WindowsThatSetThingsAtTheSameTimeLoseNone) {
  constexpr int kEach = 15;
  const auto set = [&](const std::string& name) {
    Player player(folder, 1);
    for (int i = 0; i < kEach; ++i) {
      player.profile.settings().setText(name + std::to_string(i), "on");
      player.settle();
    }
  };
  std::thread other(set, "a");
  set("b");
  other.join();
  EXPECT_EQ(Player(folder, 1).profile.settings().values().size(), 2 * kEach);
}

TEST_F(FileStorageTest, WritingToALinkOrAPipeLeavesItWhatItIs) {
  shell::writeFile(folder / "real", "old");
  fs::create_symlink("real", folder / "link");
  shell::writeFile(folder / "link", "new");
  EXPECT_EQ(shell::readFile(folder / "real"), "new");
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  std::thread writer([&] { shell::writeFile(folder / "pipe", "through"); });
  EXPECT_EQ(shell::readFile(folder / "pipe"), "through");
  writer.join();
  EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
}

/// No file of this process can grow, as on a full disk.
class FullDisk {
 public:
  FullDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit little{100, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &little);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

TEST_F(FileStorageTest, GamesThatEndOnAFullDiskAreStoredOnceThereIsRoom) {
  for (const bool playsOn : {false, true}) {
    fs::remove_all(folder);
    std::set<uint64_t> finished;
    record::Record last;
    {
      Player player(folder, 1);
      {
        const FullDisk full;
        for (int game = 0; game < 3; ++game) finished.insert(player.finishGame().hash);
        last = player.move();
      }
      EXPECT_THAT(player.faults.at(0), testing::HasSubstr("file too large"));
      if (playsOn) last = player.move();
      // A window does this as it loses the focus, and as it closes.
      if (!playsOn) player.profile.retry();
    }
    Player next(folder, 2);
    EXPECT_TRUE(next.profile.writes().takeLoadErrors().empty());
    EXPECT_EQ(next.finishedHashes(), finished);
    EXPECT_EQ(next.profile.slots().current("2048-3")->record, last);
  }
}

/// Another process, which plays and saves as fast as it can, and tells of each game that it has finished.
class DoomedWindow {
 public:
  DoomedWindow(const fs::path& folder, uint64_t seed) {
    EXPECT_EQ(pipe(ends_.data()), 0);
    process_ = fork();
    if (process_ == 0) play(folder, seed);
    close(ends_[1]);
    uint64_t started = 0;
    EXPECT_GT(read(ends_[0], &started, sizeof started), 0);
  }

  /// Adds the hashes of its finished games.
  void killAndCollect(std::set<uint64_t>& finished) {
    kill(process_, SIGKILL);
    int status = 0;
    waitpid(process_, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << "it ended by itself";
    for (uint64_t hash = 0; read(ends_[0], &hash, sizeof hash) > 0;) finished.insert(hash);
    close(ends_[0]);
  }

 private:
  [[noreturn]] void play(const fs::path& folder, uint64_t seed) {
    Player player(folder, seed);
    for (uint64_t news = 0; write(ends_[1], &news, sizeof news) > 0;) {
      player.profile.settings().setText("last", std::to_string(news));
      news = player.finishGame().hash;
      if (!player.faults.empty() || !player.profile.writes().takeLoadErrors().empty()) break;
    }
    std::abort();
  }

  std::array<int, 2> ends_{};
  pid_t process_ = 0;
};

TEST_F(FileStorageTest, NoFinishedGameIsLostWhenWindowsAreKilledAsTheySave) {
  const uint64_t runs = test::runsOr(30);
  core::Random random(1);
  std::set<uint64_t> finished;
  size_t checked = 0;
  for (uint64_t run = 0; run < runs && !HasFailure(); ++run) {
    // Now and then a new folder, which keeps the starts quick and tries the first saves too.
    if (run % 50 == 0) {
      fs::remove_all(folder);
      checked += std::exchange(finished, {}).size();
    }
    std::vector<DoomedWindow> windows;
    for (uint64_t count = 1 + run % 2; count > 0; --count) windows.emplace_back(folder, random.next());
    for (DoomedWindow& window : windows) {
      std::this_thread::sleep_for(std::chrono::microseconds(random.below(80'000)));
      window.killAndCollect(finished);
    }
    Player next(folder, random.next());
    EXPECT_TRUE(next.profile.writes().takeLoadErrors().empty());
    finished.insert(next.finishGame().hash);
    const std::set<uint64_t> found = next.finishedHashes();
    EXPECT_TRUE(std::includes(found.begin(), found.end(), finished.begin(), finished.end())) << "run " << run;
  }
  std::cout << runs << " runs, " << checked + finished.size() << " finished games\n";
}

}  // namespace
}  // namespace clew::desktop
