#include "games/dive/screen/overlay/controls.hpp"

#include <utility>

#include "games/common/controls.hpp"
#include "games/dive/screen/world/metres.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr float kStickRadius = 44;
/// A shorter press of the mouse is a click, which throws the hook. A longer one swims.
constexpr float kClickSeconds = 0.2F;
constexpr float kAimSeconds = 1.5F;
/// Rounding to a few directions makes inputs repeat, which keeps records small.
constexpr int kSwimDirections = kBuddyDirections;

/// A control fades while something that the diver needs to see passes under it.
float opacityOver(std::span<const Vec> sights, Vec centre, float radius) {
  constexpr float kFaintest = 0.3F;
  constexpr float kFadeDistance = 24;
  float gap = kFadeDistance;
  for (const Vec sight : sights) gap = std::min(gap, length(sight - centre) - radius - 8);
  return kFaintest + (1 - kFaintest) * std::max(0.F, gap) / kFadeDistance;
}

void drawButton(const Frame& frame, Rect rect, const std::string& name, const char* icon, bool held,
                bool wanted, std::span<const Vec> sights) {
  frame.tree.add({Role::Button, name, rect});
  const float radius = rect.w / 2;
  const float opacity = opacityOver(sights, rect.centre(), radius);
  const Painter paint = frame.paint.withOpacity(opacity);
  const Color ink = wanted ? colors().onAccent : colors().text;
  paint.circle(rect.centre(), held ? radius - 3 : radius,
               wanted ? colors().accent : rgb(0x0c1730).faded(0.7F));
  // Its rim stays, so that a thumb still finds it.
  frame.paint.ring(rect.centre(), radius - 1, held ? 4 : 1.5F, kWhite.faded(held ? 0.9F : 0.45F));
  paint.sprite(icon, rect.centre() - Vec{0, 8}, 30, ink);
  if (opacity > 0.8F)
    paint.text(name, rect.centre() + Vec{0, 18}, paint.fitted(name, theme::kCaption, radius * 1.4F), ink);
}

}  // namespace

void Controls::place(Rect screen, Vec diver) {
  screen_ = screen;
  diver_ = diver;
}

Vec Controls::restOfStick() const {
  const float inset = role_ == Role::Alone ? 78 : 66;
  return {role_ == Role::Buddy ? screen_.right() - inset : screen_.x + inset, screen_.bottom() - 82};
}

Rect Controls::hookButton() const {
  if (role_ != Role::Alone) return Rect::around(restOfStick() - Vec{0, 104}, 68, 68);
  return {screen_.right() - 94, screen_.bottom() - 140, 80, 80};
}

// Two players share one.
Rect Controls::reelButton() const {
  return {role_ == Role::Alone ? screen_.right() - 168 : screen_.centre().x - 36, screen_.bottom() - 88, 72,
          72};
}

bool Controls::isMine(const Event& event) const {
  if (role_ == Role::Alone) return true;
  const bool isBuddy = role_ == Role::Buddy;
  if (event.device == Device::Mouse) return !isBuddy;
  if (event.device != Device::Touch) return isBuddy == (event.key.hand == Hand::Right);
  // A finger stays with the player on whose side it came down.
  return event.kind != Event::Kind::PointerDown ||
         isBuddy == (event.at.x > screen_.centre().x && !reelButton().inset(-6).contains(event.at));
}

record::Input Controls::take(const record::Playthrough& /*game*/) {
  return role_ == Role::Buddy ? packCommand({}, takeCommand()) : packCommand(takeCommand());
}

void Controls::handle(const Event& event) {
  if (!isMine(event)) return;
  if (event.kind == Event::Kind::KeyDown || event.kind == Event::Kind::PointerDown)
    mousePressedLast_ = event.device == Device::Mouse;
  if (event.kind == Event::Kind::Stick) padStick_ = event.at;
  // A stick steers at any angle, so the four keys that it also emulates are ignored.
  if (event.isKey() && !event.key.code.starts_with("Stick")) handleKey(event);
  if (event.device == Device::Mouse) handleMouse(event);
  if (event.device == Device::Touch) handleTouch(event);
}

void Controls::handleKey(const Event& event) {
  if (event.kind == Event::Kind::KeyUp) {
    held_.erase(event.key.code);
  } else if (event.key.direction() || event.key.means(games::kReel)) {
    pressed_[event.key.code] = held_[event.key.code] = event.key;
  }
  hookPressed_ |= event.pressed(games::kHook);
}

void Controls::handleMouse(const Event& event) {
  if (event.kind == Event::Kind::Wheel) return;
  mouse_ = event.at;
  sinceMouse_ = 0;
  if (event.kind == Event::Kind::PointerMove) return;
  const bool down = event.kind == Event::Kind::PointerDown;
  if (event.pointer == kRightButton) {
    reelPointer_ = down ? std::optional(event.pointer) : std::nullopt;
    reelPressed_ |= down;
  } else {
    hookPressed_ |= !down && mouseHeld_ && *mouseHeld_ < kClickSeconds;
    mouseHeld_ = down ? std::optional(0.F) : std::nullopt;
  }
}

void Controls::handleTouch(const Event& event) {
  const bool steers = stick_ && stick_->finger == event.pointer;
  if (event.lifts()) {
    if (steers) stick_.reset();
    if (reelPointer_ == event.pointer) reelPointer_.reset();
    if (hookFinger_ == event.pointer) hookFinger_.reset();
  } else if (steers) {
    stick_->at = event.at;
    // The stick follows a finger that goes past its rim, so that turning back is always quick.
    const Vec pull = event.at - stick_->centre;
    if (length(pull) > kStickRadius) stick_->centre = event.at - unit(pull) * kStickRadius;
  } else if (event.kind != Event::Kind::PointerDown) {
    return;
  } else if (hookButton().inset(-6).contains(event.at)) {
    hookFinger_ = event.pointer;
    hookPressed_ = true;
  } else if (reelButton().inset(-6).contains(event.at)) {
    reelPointer_ = event.pointer;
    reelPressed_ = true;
  } else if (!stick_) {
    stick_ = {event.pointer, event.at, event.at};
  }
}

void Controls::update(float seconds) {
  sinceMouse_ += seconds;
  if (mouseHeld_) *mouseHeld_ += seconds;
}

void Controls::release() {
  Controls fresh(role_);
  fresh.place(screen_, diver_);
  *this = fresh;
}

bool Controls::active() const { return swimming() != Vec{} || reeling() || hookPressed_; }

Vec Controls::swimming() const {
  Vec way;
  for (const core::Direction direction : core::kDirections) {
    const auto names = [direction](const auto& entry) { return entry.second.direction() == direction; };
    if (std::any_of(held_.begin(), held_.end(), names) ||
        std::any_of(pressed_.begin(), pressed_.end(), names))
      way += toVec(direction);
  }
  if (way == Vec{}) way = padStick_;
  if (way == Vec{} && stick_) way = (stick_->at - stick_->centre) * (1.2F / kStickRadius);
  if (way == Vec{} && mouseHeld_ >= kClickSeconds) way = (mouse_ - diver_) * (1 / 70.F);
  return length(way) > 1 ? unit(way) : way;
}

bool Controls::reeling() const {
  const auto reels = [](const auto& entry) { return entry.second.means(games::kReel); };
  return reelPointer_ || reelPressed_ || std::any_of(held_.begin(), held_.end(), reels) ||
         std::any_of(pressed_.begin(), pressed_.end(), reels);
}

std::optional<core::Angle> Controls::aim() const {
  if (!mousePressedLast_ && sinceMouse_ > kAimSeconds) return std::nullopt;
  return toAngle(mouse_ - diver_);
}

Command Controls::takeCommand() {
  Command command;
  const Vec way = swimming();
  command.effort = static_cast<uint8_t>(std::lround(length(way) * Command::kFullEffort));
  if (command.effort > 0) command.swim = toAngle(way, kSwimDirections);
  command.reel = reeling();
  command.hook = std::exchange(hookPressed_, false);
  if (command.hook) command.aim = aim();
  pressed_.clear();
  reelPressed_ = false;
  return command;
}

void Controls::draw(const Frame& frame, bool hookWanted, bool reelWanted, std::span<const Vec> sights) const {
  const Vec rest = restOfStick();
  const Vec centre = stick_ ? stick_->centre : rest;
  const Painter paint = frame.paint.withOpacity(opacityOver(sights, centre, kStickRadius + 8));
  paint.circle(centre, kStickRadius + 8, rgb(0x0c1730).faded(0.35F));
  paint.ring(centre, kStickRadius + 8, 1.5F, kWhite.faded(0.35F));
  paint.circle(stick_ ? stick_->at : rest, 25, kWhite.faded(stick_ ? 0.6F : 0.22F));
  const char* face = role_ == Role::Alone ? "icon-swipe" : role_ == Role::Lead ? "diver" : "buddy";
  if (!stick_) paint.sprite(face, rest, role_ == Role::Alone ? 30 : 44, kWhite.faded(0.85F));
  drawButton(frame, hookButton(), tr("Hook"), "icon-hook", hookFinger_.has_value(), hookWanted, sights);
  if (role_ != Role::Buddy)
    drawButton(frame, reelButton(), tr("Reel"), "icon-reel", reelPointer_.has_value(), reelWanted, sights);
}

}  // namespace clew::dive
