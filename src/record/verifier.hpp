#pragma once

#include "record/record.hpp"

namespace clew::record {

/// The first state of the record's game, under the rules version that the record names.
std::unique_ptr<Game> startGame(const Rules& rules, const Record& record);

template <class State>
State startState(const Rules& rules, const Record& record) {
  return as<State>(*startGame(rules, record)).state();
}

core::Error illegalStep(size_t step);
/// Throws unless the replayed game has the record's hash and result.
void checkEnding(const Record& record, const Game& replayed);

/// Replays a record a little at a time, and keeps only the present state.
class Verifier {
 public:
  Verifier(const Rules& rules, Record record);

  /// Plays up to this many steps, and returns true once the record has been found to hold. Throws if it does
  /// not.
  bool advance(size_t steps);
  /// Once it holds, this has every fact of its result.
  const Record& record() const { return record_; }

 private:
  Record record_;
  std::unique_ptr<Game> game_;
  size_t step_ = 0;
};

/// The record with every fact of its result. Throws unless it holds.
Record verify(const Rules& rules, Record record);

}  // namespace clew::record
