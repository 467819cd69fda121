#include "platform/desktop/events.hpp"

#include <array>
#include <string>

#include "ui/input/bindings.hpp"

namespace clew::desktop {

using ui::Device;
using ui::Event;
using ui::real;
using Kind = Event::Kind;

namespace {

constexpr std::array<std::pair<SDL_Scancode, const char*>, 13> kOtherNames{{
    {SDL_SCANCODE_RETURN, "Enter"},
    {SDL_SCANCODE_KP_ENTER, "NumpadEnter"},
    {SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {SDL_SCANCODE_RSHIFT, "ShiftRight"},
    {SDL_SCANCODE_COMMA, "Comma"},
    {SDL_SCANCODE_PERIOD, "Period"},
    {SDL_SCANCODE_SLASH, "Slash"},
    {SDL_SCANCODE_SEMICOLON, "Semicolon"},
    {SDL_SCANCODE_APOSTROPHE, "Quote"},
    {SDL_SCANCODE_LEFTBRACKET, "BracketLeft"},
    {SDL_SCANCODE_RIGHTBRACKET, "BracketRight"},
    {SDL_SCANCODE_MINUS, "Minus"},
    {SDL_SCANCODE_EQUALS, "Equal"},
}};

/// A scancode is a position too, so only the names differ from the DOM's.
std::string codeOf(const SDL_Keysym& key) {
  const std::string name = SDL_GetScancodeName(key.scancode);
  if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) return "Key" + name;
  if (key.scancode >= SDL_SCANCODE_RIGHT && key.scancode <= SDL_SCANCODE_UP) return "Arrow" + name;
  if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) return "Digit" + name;
  if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0)
    return "Numpad" + name.substr(name.size() - 1);
  for (const auto& [scancode, code] : kOtherNames) {
    if (key.scancode == scancode) return code;
  }
  return key.scancode == SDL_SCANCODE_TAB && (key.mod & KMOD_SHIFT) != 0 ? "Shift+Tab" : name;
}

bool isUndo(const SDL_Keysym& key) {
  return isShortcut(key, SDLK_z, SDL_SCANCODE_Z) && (key.mod & (KMOD_SHIFT | KMOD_ALT)) == 0;
}

std::optional<Event> keyEvent(const SDL_KeyboardEvent& event) {
  const bool down = event.type == SDL_KEYDOWN;
  const bool chord = down && (event.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0;
  if (chord && !isUndo(event.keysym)) return std::nullopt;
  const std::optional<ui::Key> key = ui::findKey(chord ? "Ctrl+Z" : codeOf(event.keysym));
  if (!key) return std::nullopt;
  const Kind pressed = event.repeat != 0 ? Kind::KeyRepeat : Kind::KeyDown;
  return Event{.kind = down ? pressed : Kind::KeyUp, .key = *key};
}

Event mouseEvent(Kind kind, int x, int y, int pointer = ui::kLeftButton) {
  return {.kind = kind, .device = Device::Mouse, .pointer = pointer, .at = {real(x), real(y)}};
}

std::optional<Event> buttonEvent(const SDL_MouseButtonEvent& event) {
  if (event.button != SDL_BUTTON_LEFT && event.button != SDL_BUTTON_RIGHT) return std::nullopt;
  return mouseEvent(event.state == SDL_PRESSED ? Kind::PointerDown : Kind::PointerUp, event.x, event.y,
                    event.button == SDL_BUTTON_LEFT ? ui::kLeftButton : ui::kRightButton);
}

std::optional<Event> fingerEvent(Kind kind, const SDL_TouchFingerEvent& event, ui::Vec size) {
  // A trackpad reports fingers too, but they are not on the screen.
  if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
  return Event{.kind = kind,
               .device = Device::Touch,
               .pointer = 1 + static_cast<int>(event.fingerId & 0xffffff),
               .at = {event.x * size.x, event.y * size.y}};
}

}  // namespace

bool isShortcut(const SDL_Keysym& key, SDL_Keycode letter, SDL_Scancode place) {
  return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 &&
         (key.sym == letter || (key.sym > 127 && key.scancode == place));
}

void nameKeys() {
  for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; ++place) {
    const auto scancode = static_cast<SDL_Scancode>(place);
    ui::nameKey(codeOf({scancode, 0, 0, 0}), SDL_GetKeyName(SDL_GetKeyFromScancode(scancode)));
  }
}

std::optional<Event> translate(const SDL_Event& event, ui::Vec size) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return keyEvent(event.key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return buttonEvent(event.button);
    case SDL_MOUSEMOTION: return mouseEvent(Kind::PointerMove, event.motion.x, event.motion.y);
    case SDL_MOUSEWHEEL:
      return Event{.kind = Kind::Wheel, .device = Device::Mouse, .scroll = -48 * event.wheel.preciseY};
    case SDL_FINGERDOWN: return fingerEvent(Kind::PointerDown, event.tfinger, size);
    case SDL_FINGERMOTION: return fingerEvent(Kind::PointerMove, event.tfinger, size);
    case SDL_FINGERUP: return fingerEvent(Kind::PointerUp, event.tfinger, size);
    default: return std::nullopt;
  }
}

}  // namespace clew::desktop
