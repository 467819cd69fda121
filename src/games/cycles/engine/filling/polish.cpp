#include "games/cycles/engine/filling/polish.hpp"

#include <algorithm>

namespace clew::cycles {
namespace {

constexpr int kOffPath = -8;
/// Bounds the time of one call on the largest fields, in cells moved.
constexpr int kMostWork = 200'000;

/// Moves missed cells along the path's corners until two are adjacent, and then adds them to
/// the path with a detour.
class Polisher {
 public:
  Polisher(const Board& board, std::vector<Spot>& path)
      : board_(board), path_(path), places_(board.spots(), kOffPath) {
    number(0);
    for (const Spot spot : board.list(board.free)) {
      if (isMissed(spot)) missed_.push_back(spot);
    }
  }

  void run(core::Random& random) {
    const size_t rounds = 8 + path_.size() / 2;
    for (size_t round = 0; round < rounds && work_ < kMostWork; ++round) {
      for (Spot& spot : missed_) {
        if (isMissed(spot) && !takeIn(spot)) spot = swapAtCorner(spot, random.below(4));
      }
      std::erase_if(missed_, [&](Spot spot) { return !isMissed(spot); });
      work_ += 8 * static_cast<int>(missed_.size());
      if (missed_.empty()) return;
      turnTail(step(random.below(4)));
    }
  }

 private:
  int step(int way) const { return at(board_.steps(), way & 3); }
  int placeOf(Spot spot) const { return at(places_, spot); }
  int last() const { return static_cast<int>(path_.size()) - 1; }
  bool isMissed(Spot spot) const { return board_.free.has(spot) && placeOf(spot) == kOffPath; }

  void number(int from) {
    work_ += last() - from;
    for (int place = from; place <= last(); ++place) at(places_, at(path_, place)) = place;
  }

  bool takeIn(Spot spot) {
    for (int way = 0; way < 4; ++way) {
      const int before = placeOf(spot + step(way));
      if (before == kOffPath) continue;
      if (before == last()) return insertAfter(before, {spot});
      for (const int along : {step(way + 1), step(way + 3)}) {
        if (isMissed(spot + along) && at(path_, before + 1) == spot + along + step(way)) {
          return insertAfter(before, {spot, spot + along});
        }
      }
    }
    return false;
  }

  bool insertAfter(int place, std::initializer_list<Spot> spots) {
    path_.insert(path_.begin() + place + 1, spots);
    number(place + 1);
    return true;
  }

  /// Flips a corner of the path so that it passes through `spot`. Returns the cell that is missed now.
  Spot swapAtCorner(Spot spot, int way) {
    const int a = placeOf(spot + step(way));
    const int b = placeOf(spot + step(way + 1));
    if (std::abs(a - b) != 2) return spot;
    const int middle = (a + b) / 2;
    std::swap(spot, at(path_, middle));
    at(places_, at(path_, middle)) = middle;
    at(places_, spot) = kOffPath;
    return spot;
  }

  /// Joins the path's end to a neighbouring cell on the path, and reverses the loop, which gives a new end.
  void turnTail(int toward) {
    const int place = placeOf(path_.back() + toward);
    if (place == kOffPath) return;
    std::reverse(path_.begin() + place + 1, path_.end());
    number(place + 1);
  }

  const Board& board_;
  std::vector<Spot>& path_;
  std::vector<int> places_;
  std::vector<Spot> missed_;
  int work_ = 0;
};

}  // namespace

void polish(const Board& board, std::vector<Spot>& path, core::Random& random) {
  Polisher(board, path).run(random);
}

}  // namespace clew::cycles
