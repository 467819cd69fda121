// Ways to play each game with no screen.
#pragma once

#include "games/2048/play/session.hpp"
#include "games/cycles/play/session.hpp"
#include "games/dive/play/session.hpp"
#include "support/checks.hpp"
#include "support/player.hpp"

namespace clew::test {

/// Makes this many moves, or fewer if the game ends. `style` decides which.
inline void play2048(twenty48::Session& session, size_t moves, size_t style = 0) {
  const size_t goal = session.game().steps() + moves;
  for (size_t turn = style; session.game().steps() < goal && !session.over(); ++turn)
    session.move(core::kDirections[turn % 4]);
}

/// A window with a game of 2048 open on the smallest board.
struct Window2048 : Player {
  explicit Window2048(MemoryDisk& disk, uint64_t entropy = 1, int64_t time = kNoon)
      : Player(disk, entropy, time) {
    if (session.size() != 3) session.openSize(3);
    settle();
  }

  void play(size_t moves, size_t style = 0) {
    play2048(session, moves, style);
    settle();
  }
  void finishGame(size_t style = 0) { play(100'000, style); }
  /// As a frame does.
  void follow() {
    settle();
    session.follow();
    settle();
  }
  size_t steps() const { return session.game().steps(); }

  twenty48::Session session{context()};
};

inline void ride(cycles::Session& session, float seconds) {
  session.match().proceed();
  for (; seconds > 0; seconds -= 0.07F) session.match().update(0.07F);
}

/// Swims straight down.
inline void swim(dive::Session& session, int ticks) {
  play::InputQueue inputs;
  for (int tick = 0; tick < ticks; ++tick) inputs.push(dive::packCommand({.swim = 64, .effort = 3}));
  session.runner().seat({&inputs});
  session.runner().unpause();
  session.runner().run(static_cast<float>(ticks + 1) / dive::kTicksPerSecond);
  session.runner().seat({});
}

}  // namespace clew::test
