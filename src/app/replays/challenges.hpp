#pragma once

#include "app/host.hpp"

namespace clew::app {

/// Starts a game with the same start, and this one's result to beat. A try at it that is under way goes on,
/// and a try at another challenge is given up only after a question.
void challenge(AppHost& host, const record::Playthrough& game);

/// Says how a challenge went, once the game's own ending has had time to be seen.
class Announcer {
 public:
  /// Any other game is ignored.
  void gameEnded(const record::Record& record);
  bool waiting() const { return ended_.has_value(); }
  /// `inView` is the game whose page the player has before them at rest, or null.
  void update(AppHost& host, float seconds, const games::Entry* inView);

 private:
  std::optional<record::Record> ended_;
  float wait_ = 0;
};

}  // namespace clew::app
