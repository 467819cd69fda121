#pragma once

#include "games/2048/play/session.hpp"
#include "games/2048/screen/coach/coaching.hpp"
#include "games/common/host.hpp"

namespace clew::twenty48 {

/// Hands the player's requests to the session, and turns what comes of them into motion and sound.
class Presenter {
 public:
  Presenter(ui::Host& host, Session& session);

  /// Runs something that puts another game in the session, and shows that game.
  void change(const std::function<void()>& openGame);
  void follow();

  void move(core::Direction direction);
  void undo();
  /// Asked again, it plays the move.
  void hint();
  /// Goes to a board that the player has set up, unless the player declines what its hint would cost.
  void hintOn(const Board& board);
  void toggleAutoplay();
  void suggestMoves() {
    withHelp([this] { session_.allowSuggestions(); });
  }
  void keepGoing() { justWon_ = false; }

  void update(float seconds);
  void suspend();

  bool justWon() const { return justWon_; }
  /// The last move's events, while it is still on show.
  const Events* lastMove() const { return moved_ ? &session_.events() : nullptr; }
  float sinceMove() const { return sinceMove_; }
  const BoardView& view() const { return view_; }
  Coaching& coaching() { return coaching_; }
  const Coaching& coaching() const { return coaching_; }

 private:
  /// Shows the board as it stands.
  void settle();
  void noteMove();
  void showMove(bool hurried, bool won);
  /// Asks first, if there is much to lose by using help.
  void withHelp(const std::function<void()>& use);

  ui::Host& host_;
  Session& session_;
  BoardView view_;
  Coaching coaching_{host_.settings()};
  float sinceMove_ = 0;
  float sinceShown_ = 0;
  bool moved_ = false;
  bool justWon_ = false;
};

}  // namespace clew::twenty48
