#pragma once

#include <vector>

#include "core/bytes.hpp"
#include "core/random.hpp"
#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

/// A game cut into legs, which are stretches that each add the same to the sum of the tiles. It keeps the
/// boards on which play last entered each leg, and how often each is lost.
class Legs {
 public:
  explicit Legs(int size);
  /// Reads what `write` wrote.
  Legs(int size, core::ByteReader& reader);
  void write(core::ByteWriter& writer) const;

  /// Picks a leg to play. It favours those that are lost most often.
  size_t choose(core::Random& random) const;
  /// Picks one of the first legs, which are those that people play.
  size_t chooseEarly(core::Random& random) const;
  /// An empty board for the first leg.
  Board startOf(size_t leg, core::Random& random) const;
  /// The sum of the tiles at which this leg hands over to the next.
  int64_t endOf(size_t leg) const;

  void lose(size_t leg);
  void win(size_t leg, const Board& handover);
  /// The share of games that reach this tile, estimated from the latest legs.
  double shareReaching(Rank rank) const;

 private:
  struct Leg {
    std::vector<Board> starts;
    /// How many have been handed to it, so that the newest can replace the oldest.
    size_t entered = 0;
    /// A moving average.
    float losses = 0.5F;
  };

  int size_;
  int64_t length_;
  std::vector<Leg> legs_;
};

}  // namespace clew::twenty48
