#pragma once

#include "games/cycles/play/drill_score.hpp"
#include "games/cycles/play/match.hpp"
#include "games/cycles/play/rivals.hpp"

namespace clew::cycles {

/// The match that a player has open, and the ways to another one.
class Session {
 public:
  /// Goes on with the match that was last on screen.
  explicit Session(play::Context context);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Goes to the player's own match against this rival, and starts one if none is under way.
  void chooseRival(const std::string& rival);
  /// The same for the rival that was last chosen.
  void openOwnMatch();
  /// The same with this many riders, from now on.
  void chooseRiders(const std::string& riders);
  void open(const std::string& slot);
  /// Starts the match, the drill or the replay anew, and gives up what was under way. From a side game it
  /// goes to the player's own match instead.
  void restart();
  /// Whether that would give up a match.
  bool restartGivesUp() const;

  /// New matches are played there from now on, and one starts.
  void chooseArena(const Arena& arena);
  /// Whether that would give up the player's own match.
  bool arenaGivesUp(const Arena& arena) const;

  /// Goes to the drill that was last ridden.
  void openDrill();
  void beginDrill(int number);
  /// Shows the engine's fill of the drill, which it must have found.
  void showBestFill();
  void watch(Level blue, Level red);

  /// Catches up with another window, an import or a deletion.
  void follow();
  void pause() { runner_.pause(); }

  Match& match() { return *match_; }
  const Match& match() const { return *match_; }
  /// It grows each time that the match is replaced.
  uint64_t matchNumber() const { return matchNumber_; }
  /// It is a daily match, a retry or a challenge.
  bool isSideGame() const { return runner_.marks().origin != record::Origin::Own; }
  /// It is there in a drill, and while a drill's best fill is shown.
  const std::optional<DrillScore>& drill() const { return drill_; }
  const std::array<Statistics, kLevels.size()>& statistics() const { return statistics_; }

 private:
  /// Makes a match of the runner's game.
  void enter(Lineup lineup, const std::vector<Direction>& moves = {});
  void enterSaved();
  void recount();
  void begin(const Lineup& lineup);
  /// The rival of the own match in view, or else the one that was last chosen.
  std::string ownRival() const;
  Arena chosenArena() const;
  /// A map file has two starts.
  size_t chosenRiders() const;

  play::Context context_;
  play::GameRunner runner_;
  /// A map file that was opened. New matches use it until an arena is chosen.
  std::optional<Arena> file_;
  std::optional<Match> match_;
  uint64_t matchNumber_ = 0;
  std::optional<DrillScore> drill_;
  std::array<Statistics, kLevels.size()> statistics_;
  /// The revision of the history, and the number of riders, that they were counted for.
  std::pair<uint64_t, size_t> countedFor_;
};

}  // namespace clew::cycles
