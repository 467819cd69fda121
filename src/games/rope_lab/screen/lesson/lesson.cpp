#include "games/rope_lab/screen/lesson/lesson.hpp"

#include "games/common/controls.hpp"
#include "games/rope_lab/rules/units.hpp"
#include "games/rope_lab/screen/tank.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

constexpr int32_t kDragSpeed = kMetre / 4;
constexpr int32_t kKeySpeed = kMetre / 10;
constexpr int32_t kReelSpeed = kMetre / 8;
/// The winch gives up after this many steps of getting nowhere.
constexpr int kStuckSteps = 45;
constexpr float kTraceStep = 0.3F;
constexpr size_t kLongestTrace = 200;

const Sound kPlop{{{Wave::Sine, 0, 0.14F, 220, 440, 0.3F}}};
const Sound kThud{{{Wave::Sine, 0, 0.2F, 140, 70, 0.4F}}};
const Sound kHome = melody(Wave::Sine, {3, 10}, 0.08F, 0.4F, 0.25F);

}  // namespace

void Lesson::press(const Event& event) {
  if (event.pressed(games::kReel)) {
    toggleReel();
  } else if (event.pressed(Action::New)) {
    newRopeButton().press();
  } else if (event.pressed(Action::Confirm)) {
    addRock(std::array{toMetres(lab_.diver()) + heading_});
  } else if (event.pressed(Action::Undo) && !lab_.rocks().empty()) {
    removeRock(lab_.rocks().size() - 1);
  }
}

void Lesson::touch(Touch kind, Vec at) {
  reset();
  held_ = kind == Touch::Down || kind == Touch::Move;
  if (tool_ == Tool::Drag) {
    if (kind != Touch::Cancel) goal_ = at;
  } else if (tool_ == Tool::Draw) {
    if (trace_.empty() || (length(at - trace_.back()) > kTraceStep && trace_.size() < kLongestTrace))
      trace_.push_back(at);
    if (kind == Touch::Up) addRock(trace_);
  } else if (const auto rock = rockNear(lab_, at); rock && kind == Touch::Down) {
    removeRock(*rock);
  }
  if (!held_) trace_.clear();
}

void Lesson::addRock(std::span<const Vec> trace) {
  const bool out = lab_.truth().length() > 0;
  const bool added = addTracedRock(lab_, trace);
  host_.play(added ? kPlop : kThud);
  reset();
  if (added && out) display_.explanation = N_("A new rock starts the rope afresh.");
  if (!added) display_.explanation = N_("That rock would be flat, or lie on the winch.");
}

void Lesson::removeRock(size_t index) {
  lab_.removeRock(index);
  host_.play(kPlop, 0.7F);
  reset();
}

void Lesson::reset() {
  goal_.reset();
  reeling_ = false;
  stuckSteps_ = 0;
  verdict_ = Verdict::None;
  display_.explanation = nullptr;
}

void Lesson::toggleReel() {
  const bool start = !reeling_;
  reset();
  reeling_ = start;
}

void Lesson::reel() {
  const bool out = lab_.truth().length() > 0;
  const Reeling outcome = lab_.reel(kReelSpeed);
  stuckSteps_ = outcome == Reeling::Stuck ? stuckSteps_ + 1 : 0;
  reeling_ = outcome != Reeling::Home && stuckSteps_ < kStuckSteps;
  if (reeling_ || !out) return;
  verdict_ = outcome == Reeling::Home ? Verdict::Home : Verdict::Stuck;
  display_.explanation = nullptr;
  host_.play(outcome == Reeling::Home ? kHome : kThud);
}

void Lesson::step(Vec way, Rect view) {
  const Vec from = toMetres(lab_.diver());
  if (way != Vec{}) {
    reset();
    heading_ = way;
    lab_.drag(toPoint({std::clamp(from.x + way.x, view.x, view.right()),
                       std::clamp(from.y + way.y, view.y, view.bottom())}),
              kKeySpeed);
  } else if (reeling_) {
    reel();
  } else if (goal_) {
    lab_.drag(toPoint(*goal_), kDragSpeed);
    if (!held_ && length(toMetres(lab_.diver()) - from) < 0.01F) goal_.reset();
  } else {
    lab_.rest();
  }
}

Exhibit::Caption Lesson::caption(bool byTouch) const {
  using Tone = Caption::Tone;
  if (display_.explanation != nullptr) return {tr(display_.explanation)};
  if (verdict_ == Verdict::Home) return {tr("Home! The rope came all the way in."), Tone::Success};
  if (verdict_ == Verdict::Stuck) return {tr("Stuck! Switch on the cures, and reel in again."), Tone::Fault};
  if (!lab_.linksInRock().empty()) return {tr("The rope is in rock."), Tone::Fault};
  if (lab_.wrongSide()) return {tr("The rope has hopped to the wrong side of a rock."), Tone::Fault};
  if (tool_ == Tool::Draw)
    return {byTouch ? tr("Trace a rock, or tap for a pebble.") : tr("Trace a rock, or click for a pebble.")};
  if (tool_ == Tool::Erase) return {tr("Choose a rock to take away.")};
  if (lab_.switches.bodyRoute) return {tr("Reel in to see the cures at work, or drag the diver about.")};
  return {tr("Reel in to see a plain rope snag, or drag the diver about.")};
}

Figures Lesson::inspect() const {
  return {{"rocks", static_cast<int64_t>(lab_.rocks().size())},
          {"points", static_cast<int64_t>(lab_.points().size())},
          {"length", lab_.truth().length() * 100 / kMetre},
          {"reeling", reeling_ ? 1 : 0}};
}

void Lesson::draw(const Painter& paint, Rect view) const {
  drawGrid(paint, view);
  drawTangle(paint, lab_, display_);
  paint.stroke(trace_, 0.08F, kWhite);
}

void Lesson::drawSwitches(const Frame& frame, Rect area) {
  rope_lab::drawSwitches(frame, area, lab_.switches, display_);
}

void Lesson::drawTools(const Frame& frame, Rect row) {
  choice(frame, row, tr("Tool"), {tr("Drag"), tr("Draw"), tr("Erase")}, static_cast<size_t>(tool_),
         [this](size_t chosen) {
           tool_ = static_cast<Tool>(chosen);
           verdict_ = Verdict::None;
           display_.explanation = nullptr;
         });
}

Button Lesson::reelButton() {
  return {reeling_ ? tr("Stop") : tr("Reel in"), [this] { toggleReel(); }, "icon-reel", Button::Kind::Primary,
          "reel"};
}

Button Lesson::switchesButton() {
  return {tr("Switches"),
          [this] { host_.show(std::make_unique<SwitchDialog>(host_, lab_.switches, display_)); },
          "icon-settings"};
}

Button Lesson::tangleButton() {
  const auto tangle = [this] {
    const Switches switches = lab_.switches;
    lab_ = firstLab();
    lab_.switches = switches;
    reset();
  };
  return {tr("Tangle again"), tangle, "icon-undo"};
}

Button Lesson::newRopeButton() {
  const auto restart = [this] {
    lab_.restart();
    reset();
  };
  return {tr("New rope"), restart, "icon-new"};
}

}  // namespace clew::rope_lab
