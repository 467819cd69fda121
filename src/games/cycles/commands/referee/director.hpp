#pragma once

#include <mutex>

#include "games/cycles/commands/referee/archive.hpp"
#include "games/cycles/commands/referee/results.hpp"

namespace clew::cycles {

/// Has a contest's rounds played, several at once, and counts them in their order. So neither the results nor
/// the moment at which a sequential test ends depend on which rounds were quickest.
class Director {
 public:
  /// It is asked after each pair of rounds whether enough is known.
  using Enough = std::function<bool(const Results&)>;

  Director(const Contest& contest, Archive& archive, Enough enough = {})
      : contest_(contest), archive_(archive), enough_(std::move(enough)), results_(contest) {}

  /// Plays those of the first `rounds` rounds that the archive does not have, and returns the exit code. No
  /// bot outlives the call.
  int play(int rounds, int jobs);
  const Results& results() const { return results_; }

 private:
  /// A round of an earlier run has no game.
  struct Ended {
    RoundResult result;
    std::optional<record::Playthrough> game = {};
  };

  void countNext();
  void countThoseInTurn();

  const Contest& contest_;
  Archive& archive_;
  Enough enough_;
  Results results_;
  std::mutex mutex_;
  /// The rounds that have ended before their turn to be counted.
  std::map<int, Ended> waiting_;
  int next_ = 0;
  bool decided_ = false;
};

}  // namespace clew::cycles
