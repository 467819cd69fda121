#include "ui/widgets/tree.hpp"

#include "ui/input/swipes.hpp"

namespace clew::ui {
namespace {

constexpr float kSlop = 8;    // how far a finger may wander and still tap
constexpr float kSwipe = 32;  // a finger that travels this far across a button meant something else
constexpr float kKeyScroll = 64;

/// The gap between two spans; 0 when they overlap.
float gap(float aFrom, float aTo, float bFrom, float bTo) {
  return std::max({0.F, aFrom - bTo, bFrom - aTo});
}

/// Ranks widgets for the first focus. A dialog's tabs or content come before its Close button.
int claimOnFocus(const Node& node) {
  if (node.preferred) return 2;
  return node.adjust || node.scrolls ? 1 : 0;
}

}  // namespace

void Tree::begin() {
  nodes_.clear();
  scope_.clear();
  panel_.reset();
  dismiss_ = {};
  scroll_.reset();
}

WidgetState Tree::add(Node node) {
  if (node.active()) {
    if (node.id.empty()) node.id = node.label;
    while (find(node.id) != nullptr) node.id += '+';
  }
  node.scrolls = inScroll_;
  node.reachedByKeys = !scope_.empty();
  nodes_.push_back(std::move(node));
  const std::string& id = nodes_.back().id;
  if (id.empty()) return {};
  return {.hovered = device_ == Device::Mouse && id == hovered_,
          .held = hold_ && !hold_->scrolling && hold_->id == id,
          .focused = showsFocus() && focused() == &nodes_.back()};
}

void Tree::beginFocusScope(const std::string& scope) { scope_ = scope; }

void Tree::cover(Rect panel, std::function<void()> dismiss) {
  begin();
  panel_ = panel;
  dismiss_ = std::move(dismiss);
}

void Tree::beginScroll(Rect view, float& offset, float range) {
  scroll_ = {view, &offset, std::max(range, 0.F)};
  scrollBy(0);
  inScroll_ = true;
}

void Tree::end() {
  stale_ = false;
  if (scope_.empty()) {
    scopes_.clear();
    return;
  }
  auto known = std::find_if(scopes_.begin(), scopes_.end(), [&](const Scope& s) { return s.name == scope_; });
  if (known == scopes_.end()) known = scopes_.insert(known, {scope_, {}});
  scopes_.erase(known + 1, scopes_.end());
  if (focused() != nullptr) return;
  const Node* first = nullptr;
  for (const Node& node : nodes_) {
    if (node.focusable() && (first == nullptr || claimOnFocus(node) > claimOnFocus(*first))) first = &node;
  }
  if (first == nullptr) return;
  scopes_.back().focus = first->id;
  stale_ = true;  // it was drawn without its focus ring
}

const Node* Tree::focused() const {
  for (const Scope& scope : scopes_) {
    if (scope.name == scope_) return find(scope.focus);
  }
  return nullptr;
}

void Tree::activate(const std::string& id, int step) {
  const Node* node = find(id);
  if (node == nullptr) return;
  if (step == 0) return call(node->press);
  if (node->adjust) call([adjust = node->adjust, step] { adjust(step); });
}

bool Tree::handle(const Event& event) {
  if (event.kind == Event::Kind::Stick) return panel_.has_value();
  // A mouse that is only nudged must not take the focus ring away.
  if (event.kind != Event::Kind::PointerMove && event.kind != Event::Kind::KeyUp) device_ = event.device;
  const bool taken = event.isKey() ? handleKey(event) : handlePointer(event);
  return taken || panel_.has_value();
}

bool Tree::handleKey(const Event& event) {
  if (scope_.empty() || event.kind == Event::Kind::KeyUp) return false;
  if (dismiss_ && (event.pressed(Action::Back) || event.pressed(Action::Pause))) {
    call(dismiss_);
  } else if (const auto direction = event.key.direction()) {
    handleArrow(*direction);
  } else if (event.key.means(Action::Next) || event.key.means(Action::Previous)) {
    focusNext(event.key.means(Action::Next) ? 1 : -1);
  } else if (event.pressed(Action::Confirm) && focused() != nullptr) {
    call(focused()->press);
  } else {
    return false;
  }
  return true;
}

void Tree::handleArrow(core::Direction direction) {
  const Node* from = focused();
  const int across = core::stepX(direction);
  const int down = core::stepY(direction);
  if (from != nullptr && from->adjust && across != 0) {
    call([adjust = from->adjust, across] { adjust(across); });
    return;
  }
  // Where only text scrolls, the keys scroll it before they move the focus.
  const bool reading =
      std::none_of(nodes_.begin(), nodes_.end(), [](const Node& n) { return n.scrolls && n.active(); });
  if (scroll_ && reading &&
      (down > 0 ? *scroll_->offset < scroll_->range : down < 0 && *scroll_->offset > 0)) {
    scrollBy(real(down) * kKeyScroll);
  } else if (const Node* next = from == nullptr ? nullptr : nearest(*from, direction)) {
    focus(*next);
  }
}

const Node* Tree::nearest(const Node& from, core::Direction direction) const {
  const Vec way = toVec(direction);
  const Rect a = from.rect;
  const Node* best = nullptr;
  float bestCost = 0;
  for (const Node& node : nodes_) {
    const Rect b = node.rect;
    const Vec apart = b.centre() - a.centre();
    const float ahead = dot(apart, way) - std::abs(dot({a.w + b.w, a.h + b.h}, way)) / 2;
    if (!node.focusable() || ahead < -1) continue;
    const float aside =
        way.x == 0 ? gap(a.x, a.right(), b.x, b.right()) : gap(a.y, a.bottom(), b.y, b.bottom());
    const float leaving = from.scrolls && !node.scrolls ? 1e5F : 0;
    const float cost = ahead + 3 * aside + 0.01F * std::abs(cross(apart, way)) + leaving;
    if (best == nullptr || cost < bestCost) {
      best = &node;
      bestCost = cost;
    }
  }
  return best;
}

void Tree::focusNext(int step) {
  if (focused() == nullptr) return;
  const auto count = static_cast<ptrdiff_t>(nodes_.size());
  ptrdiff_t index = focused() - nodes_.data();
  do {
    index = (index + step + count) % count;
  } while (!nodes_[static_cast<size_t>(index)].focusable());
  focus(nodes_[static_cast<size_t>(index)]);
}

void Tree::focus(const Node& node) {
  if (scope_.empty() || !node.focusable()) return;
  scopes_.back().focus = node.id;
  if (!node.scrolls || !showsFocus()) return;
  const Rect view = scroll_->view.inset(0, 32);
  scrollBy(std::min(0.F, node.rect.y - view.y) + std::max(0.F, node.rect.bottom() - view.bottom()));
  stale_ = true;
}

bool Tree::handlePointer(const Event& event) {
  if (event.kind == Event::Kind::Wheel) {
    scrollBy(event.scroll);
    return scroll_.has_value();
  }
  const Node* under = hit(event.at);
  hovered_ = under == nullptr ? "" : under->id;
  if (event.kind == Event::Kind::PointerDown) return beginHold(event);
  if (!hold_ || hold_->pointer != event.pointer) return false;
  if (event.kind == Event::Kind::PointerMove) moveHold(event.at);
  if (event.kind == Event::Kind::PointerUp) endHold(event.at);
  if (event.lifts()) hold_.reset();
  return true;
}

bool Tree::beginHold(const Event& event) {
  const Node* node = hit(event.at);
  if (event.pointer == kRightButton || (node == nullptr && !panel_)) return false;
  hold_ = {event.pointer, node == nullptr ? "" : node->id, event.at, event.at};
  if (node != nullptr) focus(*node);
  return true;
}

void Tree::moveHold(Vec at) {
  const Node* node = find(hold_->id);
  const Vec travel = at - hold_->start;
  if (!hold_->scrolling && !hold_->dragging) {
    hold_->dragging = node != nullptr && node->drag && std::abs(travel.x) > kSlop;
    hold_->scrolling = !hold_->dragging && scroll_ && scroll_->range > 0 &&
                       scroll_->view.contains(hold_->start) && std::abs(travel.y) > kSlop;
  }
  if (hold_->scrolling) scrollBy(hold_->last.y - at.y);
  if (hold_->dragging && node != nullptr) node->drag(at.x);
  hold_->last = at;
}

void Tree::endHold(Vec at) {
  if (hold_->scrolling) return;
  const Node* node = find(hold_->id);
  if (node == nullptr) {
    if (panel_ && hold_->id.empty() && !panel_->contains(hold_->start)) call(dismiss_);
  } else if (node->drag) {
    node->drag(at.x);
  } else if (node->rect.inset(-kSlop).contains(at) &&
             (device_ != Device::Touch || length(at - hold_->start) < kSwipe)) {
    call(node->press);
  }
}

const Node* Tree::find(const std::string& id) const {
  if (id.empty()) return nullptr;
  const auto found =
      std::find_if(nodes_.begin(), nodes_.end(), [&](const Node& node) { return node.id == id; });
  return found == nodes_.end() ? nullptr : &*found;
}

const Node* Tree::hit(Vec at) const {
  const auto found = std::find_if(nodes_.rbegin(), nodes_.rend(), [&](const Node& node) {
    return node.active() && node.rect.contains(at) && (!node.scrolls || scroll_->view.contains(at));
  });
  return found == nodes_.rend() ? nullptr : &*found;
}

void Tree::scrollBy(float distance) {
  if (scroll_) *scroll_->offset = std::clamp(*scroll_->offset + distance, 0.F, scroll_->range);
}

void Tree::call(const std::function<void()>& action) {
  if (!action) return;
  stale_ = true;
  action();
}

}  // namespace clew::ui
