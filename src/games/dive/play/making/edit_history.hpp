#pragma once

#include <deque>
#include <functional>

#include "games/dive/caves/packing.hpp"

namespace clew::dive {

/// A cave that is being made, with the steps that can be undone and done again.
class EditHistory {
 public:
  static constexpr size_t kMostSteps = 500;

  explicit EditHistory(SharedCave start) : present_(std::move(start)) {}

  const SharedCave& present() const { return present_; }
  const Cave& cave() const { return present_.cave; }
  /// It grows with each change.
  uint64_t revision() const { return revision_; }

  /// Makes one step, unless nothing changes. Edits in a row with the same `run` make one step together, as
  /// those of a drag do. It throws, and changes nothing, if the cave would be past a limit.
  void edit(const std::function<void(Cave&)>& change, const void* run = nullptr);
  /// The next edit is a new step, whatever its run.
  void endRun() { run_ = nullptr; }
  void rename(std::string name);
  /// Keeps a finished dive's result if it is the best. It stands until the cave changes.
  void record(Result result);

  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo() { shift(past_, future_); }
  void redo() { shift(future_, past_); }

 private:
  void step(SharedCave next, const void* run);
  void shift(std::deque<SharedCave>& from, std::deque<SharedCave>& to);

  SharedCave present_;
  std::deque<SharedCave> past_;
  std::deque<SharedCave> future_;
  const void* run_ = nullptr;
  uint64_t revision_ = 0;
};

}  // namespace clew::dive
