#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/direction.hpp"
#include "ui/draw/geometry.hpp"

namespace clew::ui {

enum class Device : uint8_t { Keyboard, Mouse, Touch, Gamepad };

/// What a key or a gamepad's button means. The first four follow core::Direction.
enum class Action : uint8_t {
  Up,
  Right,
  Down,
  Left,
  Confirm,
  Back,
  Pause,
  Next,
  Previous,
  Undo,
  New,
  Mute,
  Help,
  /// The program's own actions are numbered from here.
  FirstCustom
};

constexpr Action customAction(int index) {
  return static_cast<Action>(static_cast<int>(Action::FirstCustom) + index);
}

/// Which player a key belongs to in a two-player game: one half of the keyboard, or one of two gamepads.
enum class Hand : uint8_t { Left, Right };

struct Key {
  /// Its position, named as in the DOM: "KeyW" is the same key in every layout. A gamepad has "PadA" and
  /// the like, and "StickUp". "Shift+Tab" and "Ctrl+Z" count as keys too.
  std::string code;
  Hand hand = Hand::Left;
  uint32_t actions = 0;  // a bit for each Action

  bool means(Action action) const { return (actions >> static_cast<int>(action) & 1) != 0; }
  std::optional<core::Direction> direction() const {
    for (const core::Direction way : core::kDirections) {
      if (means(static_cast<Action>(way))) return way;
    }
    return std::nullopt;
  }
};

struct Event {
  enum class Kind : uint8_t {
    KeyDown,
    KeyRepeat,
    KeyUp,
    PointerDown,
    PointerMove,
    PointerUp,
    PointerCancel,
    Wheel,
    Stick
  };

  Kind kind = Kind::KeyDown;
  Device device = Device::Keyboard;
  Key key = {};
  /// Tells fingers, and a mouse's buttons, apart.
  int pointer = 0;
  /// Where a pointer is, or how far a stick leans, which is at most 1.
  Vec at = {};
  /// How far a wheel scrolls down.
  float scroll = 0;

  bool pressed(Action action) const { return kind == Kind::KeyDown && key.means(action); }
  bool isKey() const { return kind <= Kind::KeyUp; }
  bool lifts() const { return kind == Kind::PointerUp || kind == Kind::PointerCancel; }
};

constexpr int kLeftButton = 0;
constexpr int kRightButton = -1;

}  // namespace clew::ui
