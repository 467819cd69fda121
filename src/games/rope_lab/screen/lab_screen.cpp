#include "games/rope_lab/screen/lab_screen.hpp"

#include "games/common/controls.hpp"
#include "games/rope_lab/rules/units.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

constexpr float kStepsPerSecond = 60;
constexpr int32_t kDragSpeed = kMetre / 4;
constexpr int32_t kKeySpeed = kMetre / 10;
constexpr int32_t kReelSpeed = kMetre / 8;
/// The winch gives up after this many steps of getting nowhere.
constexpr int kStuckSteps = 45;
/// The rope has settled this long after it was last touched.
constexpr float kSettleSeconds = 8;
constexpr float kTraceStep = 0.3F;
constexpr size_t kLongestTrace = 200;

const Sound kPlop{{{Wave::Sine, 0, 0.14F, 220, 440, 0.3F}}};
const Sound kThud{{{Wave::Sine, 0, 0.2F, 140, 70, 0.4F}}};
const Sound kHome = melody(Wave::Sine, {3, 10}, 0.08F, 0.4F, 0.25F);

}  // namespace

void LabScreen::handle(const Event& event) {
  if (event.kind != Event::Kind::PointerMove) idle_ = 0;
  if (event.isKey()) {
    handleKey(event);
  } else if (event.kind != Event::Kind::Stick) {
    handlePointer(event);
  }
}

void LabScreen::handleKey(const Event& event) {
  if (event.kind == Event::Kind::KeyUp) {
    held_.erase(event.key.code);
  } else if (const auto direction = event.key.direction()) {
    heading_ = held_[event.key.code] = toVec(*direction);
    // However short the press, the diver takes a step.
    goal_ = toMetres(lab_.diver()) + heading_ * (real(kKeySpeed) / kMetre);
    reeling_ = false;
  } else if (event.pressed(games::kReel)) {
    toggleReel();
  } else if (event.pressed(Action::New)) {
    restart();
  } else if (event.pressed(Action::Confirm)) {
    addRock(std::array{toMetres(lab_.diver()) + heading_});
  } else if (event.pressed(Action::Undo) && !lab_.rocks().empty()) {
    removeRock(lab_.rocks().size() - 1);
  }
}

void LabScreen::handlePointer(const Event& event) {
  if (event.kind == Event::Kind::PointerDown && !pointer_ && stage_.contains(event.at))
    pointer_ = event.pointer;
  if (pointer_ != event.pointer || event.kind == Event::Kind::Wheel) return;
  const Rect reach = stage_.inset(12);
  const Vec at = toTank_(
      Vec{std::clamp(event.at.x, reach.x, reach.right()), std::clamp(event.at.y, reach.y, reach.bottom())});
  reeling_ = false;
  display_.explanation = nullptr;
  if (tool_ == Tool::Drag) {
    goal_ = at;
  } else if (tool_ == Tool::Draw) {
    if (trace_.empty() || (length(at - trace_.back()) > kTraceStep && trace_.size() < kLongestTrace))
      trace_.push_back(at);
    if (event.kind == Event::Kind::PointerUp) addRock(trace_);
  } else if (const auto rock = rockNear(lab_, at); rock && event.kind == Event::Kind::PointerDown) {
    removeRock(*rock);
  }
  if (!event.lifts()) return;
  pointer_.reset();
  trace_.clear();
}

void LabScreen::addRock(std::span<const Vec> trace) {
  const bool added = addTracedRock(lab_, trace);
  host_.play(added ? kPlop : kThud);
  if (added) restart();
  if (!added) display_.explanation = N_("That rock would be flat, or lie on the winch.");
}

void LabScreen::removeRock(size_t index) {
  lab_.removeRock(index);
  host_.play(kPlop, 0.7F);
  restart();
}

void LabScreen::restart() {
  lab_.restart();
  goal_.reset();
  reeling_ = false;
  stuckSteps_ = 0;
}

void LabScreen::toggleReel() {
  reeling_ = !reeling_;
  goal_.reset();
  stuckSteps_ = 0;
  idle_ = 0;
}

void LabScreen::suspend() {
  held_.clear();
  pointer_.reset();
  trace_.clear();
  idle_ = 0;
}

bool LabScreen::moving() const { return idle_ < kSettleSeconds || reeling_ || pointer_ || !held_.empty(); }

void LabScreen::update(float seconds) {
  idle_ = reeling_ || pointer_ || !held_.empty() ? 0 : idle_ + seconds;
  for (owed_ += seconds * kStepsPerSecond; owed_ >= 1; owed_ -= 1) step();
}

void LabScreen::step() {
  if (reeling_) {
    const Reeling outcome = lab_.reel(kReelSpeed);
    stuckSteps_ = outcome == Reeling::Stuck ? stuckSteps_ + 1 : 0;
    reeling_ = outcome != Reeling::Home && stuckSteps_ < kStuckSteps;
    if (!reeling_) host_.play(outcome == Reeling::Home ? kHome : kThud);
    return;
  }
  Vec way;
  for (const auto& key : held_) way += key.second;
  const Vec from = toMetres(lab_.diver());
  const Rect tank = toTank_(stage_.inset(12));
  if (way != Vec{})
    goal_ = Vec{std::clamp(from.x + way.x, tank.x, tank.right()),
                std::clamp(from.y + way.y, tank.y, tank.bottom())};
  if (!goal_) return lab_.rest();
  lab_.drag(toPoint(*goal_), way == Vec{} ? kDragSpeed : kKeySpeed);
  stuckSteps_ = 0;
  if (way != Vec{} || (!pointer_ && length(toMetres(lab_.diver()) - from) < 0.01F)) goal_.reset();
}

std::string LabScreen::fault() const {
  if (stuckSteps_ >= kStuckSteps) return tr("Stuck! Switch on the cures, and reel in again.");
  if (!lab_.linksInRock().empty()) return tr("The rope is in rock.");
  return lab_.wrongSide() ? tr("The rope has hopped to the wrong side of a rock.") : "";
}

std::string LabScreen::advice(bool touch) const {
  if (display_.explanation != nullptr) return tr(display_.explanation);
  if (tool_ == Tool::Draw)
    return touch ? tr("Trace a rock, or tap for a pebble.") : tr("Trace a rock, or click for a pebble.");
  if (tool_ == Tool::Erase) return tr("Choose a rock to take away.");
  return tr("Reel in to see a plain rope snag, or drag the diver about.");
}

std::string LabScreen::status() const {
  return tr("Rope lab. {0}", fault().empty() ? tr("The rope is sound.") : fault());
}

ui::Figures LabScreen::inspect() const {
  return {{"rocks", static_cast<int64_t>(lab_.rocks().size())},
          {"points", static_cast<int64_t>(lab_.points().size())},
          {"length", lab_.truth().length() * 100 / kMetre},
          {"reeling", reeling_ ? 1 : 0}};
}

Button LabScreen::switchesButton() {
  return {tr("Switches"),
          [this] { host_.show(std::make_unique<SwitchDialog>(host_, lab_.switches, display_)); },
          "icon-settings"};
}

std::vector<Button> LabScreen::commands() { return {switchesButton()}; }

void LabScreen::draw(const Frame& frame) {
  frame.paint.rect(frame.screen, colors().ground);
  const bool roomy = frame.screen.w >= 900 && frame.screen.h >= 660;
  Rect area = frame.screen.inset(roomy ? 24 : 10);
  Rect side = frame.upright() && !roomy ? area : area.cutRight(roomy ? 290 : 224, roomy ? 28 : 10);
  Rect bar = (frame.upright() && !roomy ? area : side).cutTop(theme::kMinTouchSize, roomy ? 18 : 10);
  button(frame, bar.cutLeft(theme::kMinTouchSize, 6),
         {tr("All games"), [this] { host_.go(""); }, "icon-home", Button::Kind::Quiet});
  button(frame, bar.cutRight(theme::kMinTouchSize, 6),
         {tr("How to play"), [this] { host_.showHelp(0); }, "icon-help", Button::Kind::Quiet});
  label(frame, tr("Rope lab"), bar, {theme::kTitle, colors().text, Align::Centre});

  if (roomy) {
    drawSwitches(frame, side, lab_.switches, display_);
    Rect row = area.cutBottom(48, 14);
    const Rect tools = row.cutLeft(std::min(row.w / 2, 330.F), 14);
    drawTools(frame, tools, row.cutRight(std::min(row.w, 330.F)), false);
  } else {
    Rect& foot = frame.upright() ? area : side;
    const Rect actions =
        foot.cutBottom(frame.upright() ? 48 : std::min(164.F, foot.h - theme::kMinTouchSize - 10), 10);
    drawTools(frame, foot.cutBottom(theme::kMinTouchSize, 10), actions, true);
  }
  drawStage(frame, area);
}

void LabScreen::drawTools(const Frame& frame, Rect tools, Rect actions, bool withSwitches) {
  choice(frame, tools, tr("Tool"), {tr("Drag"), tr("Draw"), tr("Erase")}, static_cast<size_t>(tool_),
         [this](size_t chosen) {
           tool_ = static_cast<Tool>(chosen);
           display_.explanation = nullptr;
         });
  const bool stacked = actions.h > 100;
  const float tall = (actions.h - 16) / 3;
  const auto place = [&](float width) {
    return stacked ? actions.cutTop(tall, 8) : actions.cutLeft(width, 8);
  };
  const float wide = (actions.w - (withSwitches ? 68 : 8)) / 2;
  button(
      frame, place(wide),
      {reeling_ ? tr("Stop") : tr("Reel in"), [this] { toggleReel(); }, "icon-reel", Button::Kind::Primary});
  if (withSwitches) button(frame, place(wide), switchesButton());
  button(frame, place(actions.w), {tr("New rope"), [this] { restart(); }, "icon-new"});
}

void LabScreen::drawStage(const Frame& frame, Rect stage) {
  Rect water = stage;
  const Rect words = water.cutBottom(stage.w > 700 ? 40 : 52).inset(10, 6);
  const float scale = std::min(water.w / kTankSize.x, water.h / kTankSize.y);
  toTank_ = Matrix::scale(1 / scale) * Matrix::move(water.centre() * -1);
  const Painter tank = frame.paint.withClip(water).with(Matrix::move(water.centre()) * Matrix::scale(scale));
  drawTank(tank, toTank_(water), lab_, display_);
  tank.stroke(trace_, 0.08F, kWhite);
  stage_ = water;

  const std::string wrong = fault();
  frame.paint.rect({stage.x, water.bottom(), stage.w, stage.bottom() - water.bottom()},
                   wrong.empty() ? colors().panel : rgb(0x8c1f33));
  const std::string text = wrong.empty() ? advice(frame.touch()) : wrong;
  fittedParagraph(frame, text, words, {theme::kSmall, wrong.empty() ? colors().text : kWhite, Align::Centre});
  frame.paint.maskCorners(stage, 16, colors().ground);
}

}  // namespace clew::rope_lab
