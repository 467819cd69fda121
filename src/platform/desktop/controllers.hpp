#pragma once

#include <map>
#include <optional>

#include "platform/desktop/sdl.hpp"
#include "ui/input/gamepads.hpp"

namespace clew::desktop {

/// The gamepads that are plugged in. It needs SDL's game controller subsystem.
class Controllers {
 public:
  struct Reading {
    int id;
    /// Nothing when it has been unplugged.
    std::optional<ui::PadState> state;
  };

  /// What an event says of a gamepad, if anything.
  std::optional<Reading> read(const SDL_Event& event);
  bool any() const { return !pads_.empty(); }

 private:
  struct Pad {
    Owned<SDL_GameController, SDL_GameControllerClose> controller;
    ui::PadState state = {};
  };

  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace clew::desktop
