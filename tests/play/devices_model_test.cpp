// Two windows on one device and one on another do anything in any order, and hear of each other late.
#include "games/2048/play/ranking.hpp"
#include "play/games.hpp"

namespace clew::play {
namespace {

/// What a device must still have, whatever happens next.
struct Promised {
  /// Each game that has had a move, with the endings that it has reached.
  std::map<GameId, std::set<uint64_t>> games;
  std::map<int, int64_t> bestScores;
  core::Settings::Values settings;

  void learn(const Promised& other) {
    for (const auto& [id, endings] : other.games) games[id].insert(endings.begin(), endings.end());
    for (const auto& [size, score] : other.bestScores) bestScores[size] = std::max(bestScores[size], score);
    settings.insert(other.settings.begin(), other.settings.end());
  }
};

struct Device {
  test::MemoryDisk disk;
  Promised promised;
};

class DevicesModel {
 public:
  explicit DevicesModel(uint64_t seed) : random_(seed) {
    for (size_t window = 0; window < windows_.size(); ++window) reopen(window);
  }

  void act() {
    const auto index = static_cast<size_t>(random_.below(3));
    test::Window2048& window = *windows_[index];
    window.now = now_ += 1000;
    window.storage.watching = random_.below(3) != 0;
    window.follow();
    const int roll = random_.below(100);
    if (roll < 45) play(index, 1 + random_.below(25));
    if (roll >= 45 && roll < 57) undo(index);
    if (roll >= 57 && roll < 64) window.session.newGame();
    if (roll >= 64 && roll < 68) window.session.openSize(3 + random_.below(2));
    if (roll >= 68 && roll < 80) changeSetting(index);
    if (roll >= 80 && roll < 86) exports_.emplace_back(window.exportAll(), deviceOf(index).promised);
    if (roll >= 86 && roll < 95) import(index);
    window.settle();
    if (roll >= 95) reopen(index);
  }

  /// Looks at a copy of each disk, so that looking tidies nothing for the windows.
  void check() const {
    for (const Device& device : devices_) {
      test::MemoryDisk copy = device.disk;
      test::Player fresh(copy);
      EXPECT_THAT(fresh.profile.writes().takeLoadErrors(), testing::IsEmpty());
      checkGames(fresh.profile, device.promised);
      for (const auto& [size, score] : device.promised.bestScores)
        EXPECT_EQ(twenty48::bestScore(fresh.profile, size), score);
      for (const auto& [key, value] : device.promised.settings)
        EXPECT_EQ(fresh.profile.settings().text(key), value);
    }
  }

 private:
  static void checkGames(const Profile& profile, const Promised& promised) {
    std::map<GameId, int> listings;
    std::set<GameId> finished;
    for (const History::Entry& game : profile.played()) {
      ++listings[game->id];
      if (game->over) finished.insert(game->id);
    }
    for (const std::string& slot : profile.slots().names()) {
      // A finished game that is played on after an undo has its ending in the list.
      const record::Record& game = profile.slots().current(slot)->record;
      if (promised.games.contains(GameId(game)) && !finished.contains(GameId(game))) ++listings[GameId(game)];
    }
    EXPECT_EQ(listings.size(), promised.games.size());
    for (const auto& [id, endings] : promised.games) {
      EXPECT_EQ(listings[id], 1) << "the game of seed " << id.seed;
      std::set<uint64_t> stored;
      for (const History::Entry& version : profile.history().versionsOf(id)) stored.insert(version->hash);
      EXPECT_TRUE(std::includes(stored.begin(), stored.end(), endings.begin(), endings.end()));
    }
  }

  Device& deviceOf(size_t window) { return devices_[window / 2]; }

  void reopen(size_t window) {
    windows_[window].emplace(deviceOf(window).disk, random_.next(), now_ += 1000);
  }

  void play(size_t index, int moves) {
    twenty48::Session& session = windows_[index]->session;
    if (session.over()) session.newGame();
    windows_[index]->play(static_cast<size_t>(moves), static_cast<size_t>(random_.below(4)));
    const record::Record game = session.game().record();
    Promised& promised = deviceOf(index).promised;
    std::set<uint64_t>& endings = promised.games[GameId(game)];
    if (session.over()) endings.insert(game.hash);
    int64_t& best = promised.bestScores[session.size()];
    if (!session.game().marks().ranksApart()) best = std::max(best, session.state().score);
  }

  void undo(size_t index) {
    // A game that is undone to its very start has nothing left to lose.
    for (int count = 1 + random_.below(4); count > 0 && windows_[index]->steps() > 1; --count)
      windows_[index]->session.undo();
  }

  void changeSetting(size_t index) {
    const std::string key = "setting" + std::to_string(random_.below(6));
    const std::string value = std::to_string(now_);
    windows_[index]->profile.settings().setText(key, value);
    deviceOf(index).promised.settings[key] = value;
  }

  void import(size_t index) {
    if (exports_.empty()) return;
    const auto& [file, promised] =
        exports_[static_cast<size_t>(random_.below(static_cast<int>(exports_.size())))];
    const ImportReport report = windows_[index]->import(file);
    EXPECT_FALSE(report.fault || report.refusal);
    EXPECT_EQ(windows_[index]->import(file).added, 0);
    deviceOf(index).promised.learn(promised);
  }

  core::Random random_;
  int64_t now_ = test::kNoon;
  std::array<Device, 2> devices_;
  std::array<std::optional<test::Window2048>, 3> windows_;
  std::vector<std::pair<std::string, Promised>> exports_;
};

TEST(WindowsAndDevices, NoMixOfPlayUndoSettingsExportAndImportLosesOrDoublesAnything) {
  for (uint64_t seed = 1; seed <= test::runsOr(25); ++seed) {
    DevicesModel model(seed);
    for (int step = 0; step < 80; ++step) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
      model.act();
      model.check();
      if (HasFailure()) return;
    }
  }
}

}  // namespace
}  // namespace clew::play
