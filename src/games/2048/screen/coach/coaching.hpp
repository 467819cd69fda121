#pragma once

#include "games/2048/play/adviser.hpp"
#include "games/2048/play/assistant.hpp"
#include "games/2048/screen/coach/coach_marks.hpp"
#include "ui/widgets/host.hpp"

namespace clew::twenty48 {

extern const core::Setting kShowSnake;
extern const core::Setting kShowDisorder;
extern const core::Setting kShowWarnings;
extern const core::Setting kShowReasons;

/// The coach beside one game: its marks on the board, and its plot of disorder.
class Coaching {
 public:
  explicit Coaching(core::Settings& settings) : settings_(settings) {}

  /// Call this when a different game comes into view.
  void forget() { disorder_.clear(); }
  /// Call this after each move or undo.
  void follow(const record::Playthrough& game);

  /// With `brief`, marks that the player has no time to read are left out.
  const CoachMarks& marks(const Board& board, bool brief = false) const;
  bool plots() const { return settings_.isOn(kShowDisorder); }
  void drawPlot(const ui::Frame& frame, ui::Rect rect, const record::Playthrough& game);

 private:
  core::Settings& settings_;
  mutable std::optional<CoachMarks> marks_;
  /// The disorder at each step, as far as it has been computed.
  std::vector<int32_t> disorder_;
};

/// Shows a dialog with the lesson, the coach's switches and autoplay's speed. The keyboard has no other way
/// to reach them during a game. `suggest` is called when the player asks for every move to be suggested.
void showCoachDialog(ui::Host& host, Assistant& assistant, std::function<void()> suggest);

}  // namespace clew::twenty48
