#pragma once

#include <bitset>
#include <memory>

#include "games/cycles/engine/champion.hpp"
#include "net/protocol/turn_queue.hpp"

namespace clew::net {

/// A bit for each side.
using Sides = std::bitset<cycles::kMostRiders>;

/// How long a tick waits for a rider's move.
struct Patience {
  /// Every rider has this long after the tick is due.
  Millis window = 60;
  /// Beyond that, the time for which a rider holds the others up comes out of its credit.
  Millis credit = 2000;
  Millis mostAtOnce = 600;
  Millis refillPerTick = 6;
};

/// The server's side of one match. It gathers each tick's moves, and seals the tick. It has no clock of its
/// own.
class Referee {
 public:
  Referee(const cycles::Setup& setup, uint64_t seed, Millis started, Patience patience);

  const cycles::State& state() const { return state_; }
  /// Its seat is for the caller to fill in.
  const MatchLog& log() const { return log_; }
  /// When the first tick of the round under way is due. Nothing between rounds.
  std::optional<Millis> roundStart() const { return start_; }

  /// These sides lose the next round without riding it.
  record::Input forfeit(Sides sides);
  void startRound(Millis at);
  /// A move for another round, or one too far ahead, is ignored.
  void take(Side side, const Move& move, Millis now);

  /// When the next tick can be sealed, unless more moves come first. It never waits for a rider who is not
  /// connected.
  Millis sealTime(Sides connected) const;
  record::Input seal(Sides connected, Millis now);

 private:
  struct Rider {
    /// Nothing for a person.
    std::optional<cycles::Level> level;
    std::unique_ptr<cycles::Champion> champion;
    TurnQueue turns;
    Millis credit = 0;
  };

  const cycles::Round& round() const { return state_.upcoming(); }
  bool awaits(Side side) const;
  /// From this time on, a rider whose move is missing is the reason why the tick is not sealed.
  Millis heldFrom() const { return std::max(due_ + patience_.window, sealedAt_); }
  void charge(Side side, Millis now);
  core::Direction moveOf(Side side);
  record::Input play(record::Input input);

  cycles::State state_;
  MatchLog log_;
  Patience patience_;
  std::vector<Rider> riders_;
  core::Random random_;
  std::optional<Millis> start_;
  Millis due_ = 0;
  Millis sealedAt_ = 0;
};

}  // namespace clew::net
