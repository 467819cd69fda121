#pragma once

#include <deque>

#include "record/playthrough.hpp"

namespace clew::play {

/// Whoever chooses the inputs of one seat in a game: a person, an engine or a recording.
class InputSource {
 public:
  virtual ~InputSource() = default;

  /// The game takes its next step only once every seat is ready.
  virtual bool ready() const { return true; }
  /// This seat's part of the next step's input.
  virtual record::Input take(const record::Playthrough& game) = 0;
  /// The help that a game has when this source plays in it.
  virtual record::HelpSet help() const { return {}; }
  /// Its moves come too fast for the game to be saved after each.
  virtual bool hurried() const { return false; }
};

/// Gives inputs that were chosen beforehand, such as a person's presses or the moves of a recording.
class InputQueue final : public InputSource {
 public:
  void push(record::Input input) { inputs_.push_back(input); }

  bool ready() const override { return !inputs_.empty(); }
  record::Input take(const record::Playthrough& /*game*/) override {
    const record::Input input = inputs_.front();
    inputs_.pop_front();
    return input;
  }

 private:
  std::deque<record::Input> inputs_;
};

}  // namespace clew::play
