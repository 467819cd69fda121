#include "games/dive/screen/editor/viewport.hpp"

#include "games/common/controls.hpp"
#include "games/dive/screen/world/metres.hpp"

namespace clew::dive {

using namespace ui;

namespace {

// In units of the screen.
constexpr float kLeastScale = 2.5F;
constexpr float kMostScale = 80;
constexpr float kFingerReach = 24;
constexpr float kTapSlop = 9;
/// In metres. The view stops well short of the limit of a cave's places.
constexpr float kFurthestView = 3000;

}  // namespace

void Viewport::place(Rect rect, Rect wanted) {
  rect_ = rect;
  if (scale_ > 0) return;
  scale_ = std::clamp(std::min(rect.w / wanted.w, (rect.h - (rect.h > 500 ? 230 : 130)) / wanted.h),
                      kLeastScale * 2, kMostScale);
  centre_ = wanted.centre();
}

Matrix Viewport::camera() const {
  return Matrix::move(rect_.centre()) * Matrix::scale(scale_) * Matrix::move(centre_ * -1);
}

Fixed2 Viewport::placeUnder(Vec at) const {
  return toFixed(toPoint(centre_ + (at - rect_.centre()) * (1 / scale_)));
}

void Viewport::pan(Vec by) {
  const Vec to = centre_ - by * (1 / scale_);
  centre_ = {std::clamp(to.x, -kFurthestView, kFurthestView),
             std::clamp(to.y, -kFurthestView, kFurthestView)};
}

void Viewport::zoom(Vec about, float factor) {
  pan(rect_.centre() - about);
  scale_ = std::clamp(scale_ * factor, kLeastScale, kMostScale);
  pan(about - rect_.centre());
}

void Viewport::release() {
  fingers_.clear();
  keys_ = 0;
  tools_.cancel();
}

void Viewport::press(const Event& event) {
  fingers_[event.pointer] = pressedAt_ = event.at;
  pans_ = true;
  if (fingers_.size() > 1 || event.pointer == kRightButton) return tools_.cancel();
  pans_ = !tools_.press(placeUnder(event.at), toPoint(Vec{kFingerReach / scale_, 0}).x);
}

void Viewport::move(const Event& event) {
  hover_ = event.device == Device::Mouse ? std::optional(event.at) : std::nullopt;
  // A mouse has one place for all of its buttons.
  const auto finger = event.device == Device::Mouse ? fingers_.begin() : fingers_.find(event.pointer);
  if (finger == fingers_.end()) return;
  if (!pans_) return tools_.drag(placeUnder(event.at));
  if (tools_.isPressed() && length(event.at - pressedAt_) < kTapSlop) return;
  tools_.cancel();
  const Vec before = std::exchange(finger->second, event.at);
  pan((event.at - before) * (1 / real(fingers_.size())));
  if (fingers_.size() != 2 || event.device == Device::Mouse) return;
  const Vec other = (finger == fingers_.begin() ? std::next(finger) : fingers_.begin())->second;
  zoom(mix(other, event.at, 0.5F), (length(event.at - other) + 1) / (length(before - other) + 1));
}

void Viewport::handleKey(const Event& event) {
  const bool isDown = event.kind != Event::Kind::KeyUp;
  const std::string& code = event.key.code;
  if (const std::optional<core::Direction> way = event.key.direction()) {
    const unsigned bit = 1U << static_cast<int>(*way);
    keys_ = isDown ? keys_ | bit : keys_ & ~bit;
  } else if (event.pressed(games::kHook)) {
    tools_.press(placeUnder(rect_.centre()), toPoint(Vec{kFingerReach / scale_, 0}).x);
  } else if (event.key.means(games::kHook) && !isDown) {
    tools_.release();
  } else if (isDown && (code == "Equal" || code == "PadRB")) {
    zoom(rect_.centre(), 1.25F);
  } else if (isDown && (code == "Minus" || code == "PadLB")) {
    zoom(rect_.centre(), 0.8F);
  }
}

void Viewport::handle(const Event& event) {
  if (scale_ == 0) return;
  if (event.isKey()) return handleKey(event);
  if (event.kind == Event::Kind::Wheel) zoom(hover_.value_or(rect_.centre()), std::exp(-event.scroll / 500));
  if (event.kind == Event::Kind::PointerDown) press(event);
  if (event.kind == Event::Kind::PointerMove) move(event);
  if (!event.lifts() || fingers_.erase(event.pointer) == 0) return;
  event.kind == Event::Kind::PointerUp ? tools_.release() : tools_.cancel();
}

void Viewport::update(float seconds) {
  keySeconds_ = keys_ == 0 ? 0 : keySeconds_ + seconds;
  if (keys_ == 0) return;
  Vec way;
  for (const core::Direction direction : core::kDirections) {
    if ((keys_ >> static_cast<int>(direction) & 1U) != 0) way += toVec(direction);
  }
  // It starts slowly, so that a short press is a fine step.
  pan(unit(way) * (-seconds * std::min(70 + 400 * keySeconds_, 320.F)));
  tools_.drag(placeUnder(rect_.centre()));
}

}  // namespace clew::dive
