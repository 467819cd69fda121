#pragma once

#include <memory>
#include <vector>

#include "record/record.hpp"

namespace clew::record {

/// A game's state together with its record, which gives it undo and seeking.
class Playthrough {
 public:
  /// A new game under the newest rules. `started` is Unix time in milliseconds.
  Playthrough(const Rules& rules, Options options, uint64_t seed, int64_t started, const Marks& marks = {});

  /// Throws unless every input is legal and the game ends with the recorded hash and result.
  static Playthrough replay(const Rules& rules, const Record& record);

  Playthrough copy() const;
  /// A new game with this one's seed and rules version, which begins with its first `steps` inputs. The
  /// options must start the same state as this one's.
  Playthrough branch(size_t steps, Options options, int64_t started, const Marks& marks) const;

  const Game& game() const { return *game_; }
  size_t steps() const { return record_.inputs.size(); }
  const Options& options() const { return record_.options; }
  const std::vector<Input>& inputs() const { return record_.inputs; }
  uint64_t seed() const { return record_.seed; }
  const Marks& marks() const { return marks_; }
  /// It has begun, and has not ended.
  bool underWay() const { return steps() > 0 && !game_->over(); }

  /// The game has as many steps as a record can hold.
  bool full() const;

  /// Plays the input if the rules accept it.
  bool play(Input input);
  /// The same for a game without a tick, with the time since the last input. A game uses one form only.
  bool play(Input input, uint32_t milliseconds);

  /// Takes back the last input and marks the record. Its time passes to the next input.
  bool undo();
  void markHelp(HelpSet help) { mark({.help = help}); }
  void markLate() { mark({.late = true}); }

  /// The state after the first `step` inputs.
  std::unique_ptr<Game> seek(size_t step) const;

  /// The record as it stands, with the present hash and result.
  Record record() const;

 private:
  friend class Replayer;

  /// Starts from the record's options, seed and rules version, and leaves out its inputs.
  Playthrough(const Rules& rules, const Record& start);
  void mark(const Marks& more);
  void takeSnapshot();

  const Rules* rules_;
  Record record_;
  Marks marks_;
  std::unique_ptr<Game> game_;
  /// One every `snapshotSteps_`, from the start. That grows with the game, which bounds their memory.
  std::vector<std::unique_ptr<Game>> snapshots_;
  size_t snapshotSteps_ = 512;
  uint32_t undoneTime_ = 0;
};

/// Makes a Playthrough of a record, a little at a time.
class Replayer {
 public:
  Replayer(const Rules& rules, Record record);

  /// Plays up to this many steps, and returns true once all are played. Throws if the record does not hold.
  bool advance(size_t steps);
  int percent() const;
  /// Call it once, after the last step.
  Playthrough take() { return std::move(game_); }

 private:
  Record record_;
  Playthrough game_;
};

}  // namespace clew::record
