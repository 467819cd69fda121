#pragma once

#include "ui/widgets/host.hpp"

namespace clew::games {

/// One try at a puzzle, as its game shows and judges it. The arcade's puzzle screen does the rest.
class PuzzleBoard {
 public:
  enum class Stage : uint8_t { Asking, Solved, Failed, Revealed };

  virtual ~PuzzleBoard() = default;

  virtual Stage stage() const = 0;
  /// Plays the answer, from the start.
  virtual void reveal() = 0;

  virtual void handle(const ui::Event& event) = 0;
  virtual void update(float seconds) = 0;
  virtual bool moving() const = 0;
  /// It must forget any gesture that is under way.
  virtual void suspend() = 0;
  virtual void draw(const ui::Frame& frame, ui::Rect rect) = 0;

  /// The theme, as something to do.
  virtual std::string task() const = 0;
  /// The question, or what came of the move, or why the answer is right.
  virtual std::string words() const = 0;
  virtual ui::Hint controls(const ui::Frame& frame) const = 0;
};

}  // namespace clew::games
