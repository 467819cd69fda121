#pragma once

#include <map>

#include "games/dive/rules/rules.hpp"
#include "play/seat.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::dive {

/// Turns keys, a mouse, a gamepad, or a floating touch stick and two buttons into one Command for each tick.
class Controls final : public play::InputSource {
 public:
  /// Of two players, the lead has the left half of the keyboard and of the screen, the mouse and the first
  /// pad.
  enum class Role : uint8_t { Alone, Lead, Buddy };

  explicit Controls(Role role = Role::Alone) : role_(role) {}

  /// Sets the screen's rectangle and the diver's position on it, as last drawn.
  void place(ui::Rect screen, ui::Vec diver);
  void handle(const ui::Event& event);
  void update(float seconds);
  void release();

  /// Whether anything is held, or was pressed since the last tick.
  bool active() const;
  /// A press counts for one tick, however short it was.
  record::Input take(const record::Playthrough& /*game*/) override;
  /// The direction from the diver to the mouse, if the mouse made the last press or moved recently.
  std::optional<core::Angle> aim() const;

  /// Draws the stick and the buttons for a touch screen.
  /// `sights` are the places on the screen that the controls should not hide.
  void draw(const ui::Frame& frame, bool hookWanted, bool reelWanted, std::span<const ui::Vec> sights) const;

 private:
  struct Stick {
    int finger;
    ui::Vec centre;
    ui::Vec at;
  };

  bool isMine(const ui::Event& event) const;
  Command takeCommand();
  void handleKey(const ui::Event& event);
  void handleMouse(const ui::Event& event);
  void handleTouch(const ui::Event& event);
  /// The wanted swimming direction, with a length of at most 1.
  ui::Vec swimming() const;
  bool reeling() const;
  ui::Vec restOfStick() const;
  ui::Rect hookButton() const;
  ui::Rect reelButton() const;

  Role role_;
  ui::Rect screen_;
  ui::Vec diver_;
  std::map<std::string, ui::Key> held_;
  std::map<std::string, ui::Key> pressed_;  // since the last tick
  std::optional<Stick> stick_;
  ui::Vec padStick_;
  std::optional<int> reelPointer_;
  std::optional<int> hookFinger_;
  std::optional<float> mouseHeld_;  // seconds that the button has been down
  ui::Vec mouse_;
  float sinceMouse_ = 1e6F;
  bool mousePressedLast_ = false;
  bool hookPressed_ = false;
  bool reelPressed_ = false;
};

}  // namespace clew::dive
