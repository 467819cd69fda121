#pragma once

#include "play/store/history.hpp"

namespace clew::play {

/// One save of a game in progress.
struct Save {
  /// It is "playing/SLOT.STAMP.WINDOW.clew".
  std::string key;
  int64_t stamp = 0;
  /// Tells which window wrote it.
  std::string window;
  record::Record record;
  uint64_t checksum = 0;

  /// The game has begun, and has not ended.
  bool underWay() const { return !record.inputs.empty() && !record::isOver(record.result); }
};

/// The games in progress, each in a slot of its own. A save is never written over: the next one is a new item
/// that replaces the one before the last. So a damaged save has a good one behind it, and two windows cannot
/// overwrite each other. A game that another one displaces moves to the history.
class Slots {
 public:
  Slots(WriteQueue& queue, const Catalog& catalog, History& history, std::string window)
      : queue_(queue), catalog_(catalog), history_(history), window_(std::move(window)) {}

  /// Takes in a change of one of its items, and ignores any other.
  void take(const StorageChange& change);
  /// Once everything is loaded, this moves to the history what a crash or a race between windows left behind.
  void recover();
  /// It grows with every change.
  uint64_t revision() const { return revision_; }

  /// The save to go on from, or null.
  const Save* current(const std::string& slot) const;
  /// The same, if its game is under way.
  const Save* waiting(const std::string& slot) const;
  /// The names of the slots that hold a game.
  std::vector<std::string> names() const;
  /// The slot in which a game of this kind was last saved, or "".
  std::string latest(std::string_view game) const;

  /// Replays the slot's game. A save that does not replay is set aside, and the one before it is tried.
  std::optional<record::Playthrough> open(const std::string& slot);
  /// Makes the record its slot's game. A game that is over also joins the history.
  void save(const record::Record& record, int64_t now);
  /// The same for a record that was played elsewhere. If the slot has another line of that game, that is kept
  /// in the history.
  void replace(const record::Record& record, int64_t now);
  /// Moves the slot's game to the history.
  void archive(const std::string& slot);
  void remove(const GameId& id);
  void forget();

 private:
  /// The newest comes first.
  using Saves = std::vector<Save>;

  void insert(Save save);
  void drop(const std::string& key);
  /// Moves to the history each game or line that `kept` does not stand for. Gives the keys of the saves that
  /// it does stand for, which may go once it is stored.
  std::vector<std::string> archiveOthers(Saves& saves, const Saves& kept);

  WriteQueue& queue_;
  const Catalog& catalog_;
  History& history_;
  std::string window_;
  std::map<std::string, Saves> slots_;
  /// Of the newest save. It never goes back, even if the clock does.
  int64_t stamp_ = 0;
  uint64_t revision_ = 0;
};

}  // namespace clew::play
