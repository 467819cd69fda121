#include "games/dive/play/making/tools.hpp"

#include <array>
#include <utility>

#include "games/dive/caves/editing/brush.hpp"

namespace clew::dive {

void Tools::take(Tool tool) {
  cancel();
  tool_ = tool;
  selected_.reset();
}

void Tools::startAdding(Kind kind) {
  take(Tool::Add);
  adding_ = kind;
}

void Tools::startLinking(int32_t Thing::* member) {
  tool_ = Tool::Link;
  linking_ = member;
}

int32_t Tools::radius() const {
  // The finest brush digs a crack for the hook alone, and fills a peg.
  return std::array{centimetres(tool_ == Tool::Dig ? 30 : 60), centimetres(160), centimetres(350)}.at(brush);
}

std::optional<Tools::Hold> Tools::holdOnSelected(Fixed2 at, int32_t reach) const {
  if (!selected_) return std::nullopt;
  const Thing& thing = *selected();
  std::optional<Hold> best;
  if (thingAt(history_.cave(), at, reach) == selected_) best = Hold{Grip::Body, centreOf(thing) - at, thing};
  for (const Grip grip : {Grip::Size, Grip::Motion}) {
    const std::optional<Fixed2> place = placeOfGrip(thing, grip);
    if (place && isWithin(*place, at, best ? std::min(reach, core::length(best->offset) + 1) : reach))
      best = Hold{grip, *place - at, thing};
  }
  return best;
}

void Tools::link(Fixed2 at, int32_t reach) {
  tool_ = Tool::Move;
  const std::optional<size_t> target = thingAt(history_.cave(), at, reach);
  if (!selected_ || !target || history_.cave().things[*target].kind != Kind::Gate) return;
  history_.edit([&](Cave& cave) {
    int32_t& gate = cave.things[*selected_].*linking_;
    gate = gate == gateNumber(cave, *target) ? kNoGate : gateNumber(cave, *target);
  });
}

bool Tools::press(Fixed2 at, int32_t reach) {
  pressed_ = at;
  slop_ = reach / 3;
  if (tool_ == Tool::Dig || tool_ == Tool::Fill) {
    stroke_ = {at};
    return true;
  }
  if (tool_ != Tool::Move) return false;
  hold_ = holdOnSelected(at, reach);
  if (hold_) return true;
  const Cave& cave = history_.cave();
  selected_ = thingAt(cave, at, reach);
  if (selected_) hold_ = Hold{Grip::Body, centreOf(*selected()) - at, *selected()};
  if (!selected_ && isWithin(cave.base - Fixed2{0, kMetre}, at, reach + kMetre))
    hold_ = Hold{std::nullopt, cave.base - at};
  return hold_.has_value();
}

void Tools::drag(Fixed2 to) {
  if (!pressed_) return;
  if (!stroke_.empty()) {
    // The last point follows the finger, and stays once it is a fair step from the one before.
    const bool isShort = stroke_.size() > 1 &&
                         isWithin(stroke_.back(), stroke_[stroke_.size() - 2], kMetre / 2 + radius() / 3);
    if (isShort) stroke_.pop_back();
    return stroke_.push_back(to);
  }
  if (!hold_ || isWithin(*pressed_, to, slop_)) return;
  slop_ = 0;
  history_.edit(
      [&](Cave& cave) {
        if (!hold_->grip) cave.base.x = snapped(to + hold_->offset).x;
        if (hold_->grip) moveGrip(cave.things[*selected_] = hold_->before, *hold_->grip, to + hold_->offset);
      },
      this);
}

void Tools::release() {
  const std::optional<Fixed2> at = pressed_;
  const bool held = hold_.has_value();
  const std::vector<Fixed2> path = stroke_;
  cancel();
  if (!at || held) return;
  if (tool_ == Tool::Dig) history_.edit([&](Cave& cave) { dig(cave, {path, radius()}); });
  if (tool_ == Tool::Fill) history_.edit([&](Cave& cave) { fill(cave, {path, radius()}, material); });
  if (tool_ == Tool::Link) return link(*at, 3 * slop_);
  if (tool_ != Tool::Add) return;
  history_.edit([&](Cave& cave) { addThing(cave, adding_, *at); });
  // The next press is far more often meant to move it, or to let go of it, than to add another.
  tool_ = Tool::Move;
  selected_ = history_.cave().things.size() - 1;
}

void Tools::cancel() {
  pressed_.reset();
  hold_.reset();
  stroke_.clear();
  history_.endRun();
}

void Tools::setSelected(const Property& property, int32_t value) {
  if (selected_)
    history_.edit([&](Cave& cave) { setProperty(cave.things[*selected_], property, value); }, &property);
}

void Tools::copySelected() {
  cancel();
  if (!selected_) return;
  history_.edit([&](Cave& cave) { copyThing(cave, *selected_); });
  selected_ = history_.cave().things.size() - 1;
}

void Tools::removeSelected() {
  cancel();
  if (const std::optional<size_t> index = std::exchange(selected_, {}))
    history_.edit([&](Cave& cave) { removeThing(cave, *index); });
}

void Tools::undo() {
  take(tool_ == Tool::Link ? Tool::Move : tool_);
  history_.undo();
}

void Tools::redo() {
  take(tool_ == Tool::Link ? Tool::Move : tool_);
  history_.redo();
}

}  // namespace clew::dive
