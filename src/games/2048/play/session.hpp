#pragma once

#include "games/2048/play/adviser.hpp"
#include "games/2048/play/assistant.hpp"
#include "play/runner.hpp"

namespace clew::twenty48 {

extern const core::Setting kUndoAllowed;

/// The game of 2048 that a player has open, with its moves, its help, and the ways to another game.
class Session {
 public:
  /// Goes on with the game that was last on screen.
  explicit Session(play::Context context);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Opens the player's own game of that size, and starts one if there is none.
  void openSize(int size);
  void open(const std::string& slot);
  void openOwnGame() { openSize(ownSize()); }
  /// Starts the player's own game anew. From a side game it goes back to the own game, if that waits.
  void newGame();
  void playFrom(const Board& board, int64_t score);
  /// Returns whether another window, an import or a deletion has changed the game.
  bool follow();

  /// Returns false if the move changes nothing.
  bool move(core::Direction direction);
  bool canUndo() const;
  bool undo();
  /// The game is marked once the hint has come.
  void askHint();
  void startAutoplay();
  /// Marks the game at once, so that the coach may suggest moves in it.
  void allowSuggestions();
  /// The coach is to suggest moves, but that would cost this game its rank, and the player has not agreed.
  bool withholdsSuggestions() const { return context_.settings().isOn(kSuggestMoves) && hasMuchToLose_; }
  /// Whether the last move built 2048 for the first time in this game, undos included. It is true only once.
  bool takeWin();
  /// Help now would make a long game rank apart, so the player should be asked first.
  bool helpCostsRank() const;
  /// The same for help on a board that the player has set up, which marks any game that has that board.
  bool helpCostsRank(const Board& board) const;

  struct Update {
    /// How many autoplay has made.
    int moves = 0;
    bool engineFailed = false;
  };
  /// Calls `onMove` after each move of autoplay.
  Update update(float seconds, const std::function<void()>& onMove = {});
  /// Counts toward the playing time.
  void wait(float seconds) { runner_.run(seconds); }
  /// Stops autoplay, and saves.
  void pause();

  const record::Playthrough& game() const { return runner_.game(); }
  const State& state() const { return typed().state(); }
  const Events& events() const { return typed().events(); }
  int size() const { return state().board.size; }
  bool over() const { return typed().over(); }
  /// It is a daily game, a retry, a challenge or a board that was brought.
  bool isSideGame() const;
  /// From a side game: the player's own game is under way.
  bool ownGameWaits() const;
  int64_t best() const { return best_; }
  Assistant& assistant() { return assistant_; }
  const Assistant& assistant() const { return assistant_; }
  const Adviser& adviser() const { return adviser_; }

 private:
  const record::GameOf<State>& typed() const { return record::as<State>(game().game()); }
  int ownSize() const;
  void settle();
  bool step(play::InputSource& source);
  /// The slots of the games in progress that have this board now.
  std::vector<std::string> slotsWith(const Board& board) const;
  /// Those of the other games whose present board this game was set up from.
  std::vector<std::string> originals() const;
  bool anyHasMuchToLose(const std::vector<std::string>& slots) const;
  void markHelp(record::Help help);
  void advise();

  play::Context context_;
  play::GameRunner runner_;
  play::InputQueue person_;
  Assistant assistant_{context_};
  Adviser adviser_{context_};
  /// What `helpCostsRank` said at this revision of the profile, since it may replay other games.
  bool hasMuchToLose_ = false;
  std::optional<uint64_t> rankRevision_;
  int64_t best_ = 0;
  uint64_t historyRevision_ = 0;
  /// The hint or the run of autoplay that was last asked for has been given, and is marked.
  bool helpMarked_ = true;
};

}  // namespace clew::twenty48
