#pragma once

#include "games/dive/play/progress.hpp"
#include "games/dive/rules/rules.hpp"
#include "play/runner.hpp"

namespace clew::dive {

/// The dive that a player has open, and the ways to another one.
class Session {
 public:
  /// Goes on with the dive that was last on screen, or else does what `openOwnDive` does.
  explicit Session(play::Profile& profile);
  /// A dive that tries a draft out, and is never saved.
  Session(play::Profile& profile, const Setup& trial);

  /// Goes to the player's own dive that waits, or starts the campaign's next one. When the campaign is done
  /// there may be neither, and then `hasDive` is false.
  void openOwnDive();
  void open(const std::string& slot);
  /// Starts a dive of the player's own, and gives up the one that waits.
  void begin(const Setup& setup);
  /// Starts a dive in a friend's cave, with a result to beat.
  void beginChallenge(const Setup& setup, const record::Facts& target);
  static std::string challengeSlot();
  /// The next dive in the Abyss, where a descent goes on from its last cave. Its cave is still to be made.
  Setup nextInAbyss();

  /// A retry, and a daily dive of another day, cannot start again.
  bool canRestart() const;
  /// Starts the open dive anew, in the same cave.
  void restart();

  /// Catches up with another window, an import or a deletion.
  void follow();

  bool hasDive() const { return hasDive_; }
  /// It grows each time that the dive is replaced.
  uint64_t diveNumber() const { return diveNumber_; }
  play::GameRunner& runner() { return runner_; }
  const record::Playthrough& game() const { return runner_.game(); }
  const Setup& setup() const { return setup_; }
  /// It is a daily dive, a retry or a challenge.
  bool isSideGame() const { return runner_.marks().origin != record::Origin::Own; }

  /// The player's own dive that has begun and not ended, if there is one.
  std::optional<Setup> waiting() const;
  /// The cave from a file that the player has opened and not finished, even with no move made in it.
  std::optional<Setup> ownCave() const;
  const Progress& progress() const { return progress_; }

 private:
  void enter();
  void countDives();

  play::Profile& profile_;
  play::GameRunner runner_;
  Setup setup_;
  bool hasDive_ = false;
  uint64_t diveNumber_ = 0;
  Progress progress_;
  uint64_t historyRevision_;
};

}  // namespace clew::dive
