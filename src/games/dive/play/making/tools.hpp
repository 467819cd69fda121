#pragma once

#include "games/dive/caves/editing/edits.hpp"
#include "games/dive/play/making/edit_history.hpp"

namespace clew::dive {

/// Turns presses and drags on a cave into edits. Whatever edits may throw, as EditHistory::edit does.
class Tools {
 public:
  enum class Tool : uint8_t { Move, Dig, Fill, Add, Link };
  static constexpr size_t kBrushes = 3;

  explicit Tools(EditHistory& history) : history_(history) {}

  Tool tool() const { return tool_; }
  void take(Tool tool);
  void startAdding(Kind kind);
  /// The next press on a gate sets this property of the selected thing, or clears it if it names that gate.
  void startLinking(int32_t Thing::* member);
  Kind adding() const { return adding_; }
  int32_t radius() const;

  /// `reach` is how far a finger may miss by. It returns false if a drag from there should move the view.
  bool press(Fixed2 at, int32_t reach);
  void drag(Fixed2 to);
  void release();
  /// Drops a stroke or a tap under way, as when a second finger comes down.
  void cancel();
  bool isPressed() const { return pressed_.has_value(); }
  const std::vector<Fixed2>& stroke() const { return stroke_; }

  const Thing* selected() const { return selected_ ? &history_.cave().things[*selected_] : nullptr; }
  void select(std::optional<size_t> index) { selected_ = index; }
  void setSelected(const Property& property, int32_t value);
  void copySelected();
  void removeSelected();
  void undo();
  void redo();

  size_t brush = 1;
  Kind material = Kind::Rock;

 private:
  struct Hold {
    /// Nothing for the raft.
    std::optional<Grip> grip;
    /// From the finger to the grip.
    Fixed2 offset;
    Thing before = {};
  };

  std::optional<Hold> holdOnSelected(Fixed2 at, int32_t reach) const;
  void link(Fixed2 at, int32_t reach);

  EditHistory& history_;
  Tool tool_ = Tool::Dig;
  Kind adding_ = Kind::Shell;
  int32_t Thing::* linking_ = &Thing::opens;
  std::optional<size_t> selected_;
  std::optional<Fixed2> pressed_;
  int32_t slop_ = 0;
  std::optional<Hold> hold_;
  std::vector<Fixed2> stroke_;
};

}  // namespace clew::dive
