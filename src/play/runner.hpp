#pragma once

#include "play/clock.hpp"
#include "play/profile.hpp"
#include "play/seat.hpp"

namespace clew::play {

/// Owns one game under way: its record, clock, pause, undo, help, saving and resuming. A step gathers an
/// input from each seat and advances the rules, whose events the caller then reads from the game.
class GameRunner {
 public:
  GameRunner(Profile& profile, const GameDefinition& definition);

  /// Goes on with the slot's game, and makes it the one that a restart returns to. False if the slot is
  /// empty.
  bool open(const std::string& slot);
  /// The same for the game that was last on screen, unless it is a daily game, a retry or a challenge that
  /// ended long ago.
  bool openLatest();
  /// The game ended so long ago that a player who comes back to it no longer expects its result.
  bool resultIsStale() const;
  /// Starts the player's own game with a fresh seed. The game that was in its slot joins the history.
  void begin(record::Options options);
  void begin(record::Playthrough game);
  /// Starts a game that is only watched, and never saved.
  void watch(record::Options options);

  enum class Followed : uint8_t { Unchanged, Replaced, Gone };
  /// Catches up with what another window, an import or a deletion has done to the game's slot. A game
  /// that has outgrown a record is Gone too. After that the caller must open or begin another game.
  Followed follow();

  bool hasGame() const { return game_.has_value(); }
  const record::Playthrough& game() const { return *game_; }
  const record::Marks& marks() const { return game_->marks(); }
  /// It is empty for a game that is only watched.
  const std::string& slot() const { return slot_; }

  /// The sources must outlive their use here.
  void seat(std::vector<InputSource*> sources) { seats_ = std::move(sources); }
  /// Takes one step, and saves at a checkpoint. False if a seat is not ready or the rules refuse the input.
  bool step();
  /// Lets time pass. In a game with a clock it takes the steps that fall due, and calls `onStep` after each
  /// until that returns false. In any other game the time counts toward the next move.
  void run(float seconds, const std::function<bool()>& onStep = {});
  GameClock& clock() { return clock_; }
  const GameClock& clock() const { return clock_; }

  /// Saves, and stops the clock until `unpause`.
  void pause();
  /// Returns whether it was paused.
  bool unpause();
  bool paused() const { return paused_; }

  /// A daily game's first ending is its result, so that cannot be taken back.
  bool canUndo() const;
  bool undo();
  /// Marks the game, after keeping the score that it has reached without help.
  void markHelp(record::HelpSet help);
  /// Stores the game if it has changed, or if another game of its kind was saved later.
  void save();

 private:
  void take(record::Playthrough game, std::string slot);
  bool load(const std::string& slot);
  /// Ends a game that can take no more steps, and moves it to the history as it stands.
  void retire();
  void keepRankedScore();
  void mark(record::HelpSet help);

  Profile& profile_;
  const GameDefinition& definition_;
  std::optional<record::Playthrough> game_;
  std::string slot_;
  std::vector<InputSource*> seats_;
  GameClock clock_;
  uint64_t savedChecksum_ = 0;
  float sinceStep_ = 0;
  float sinceSave_ = 0;
  bool unsaved_ = false;
  bool paused_ = false;
  bool retired_ = false;
};

}  // namespace clew::play
