#include "app/window/navigator.hpp"

#include <algorithm>

#include "games/list/routes.hpp"

namespace clew::app {

using ui::Screen;

Screen& Navigator::bottom() const {
  if (game_ == nullptr) return home_;
  return *gameScreen();
}

Screen& Navigator::page() const {
  const auto sheet =
      std::find_if(dialogs_.rbegin(), dialogs_.rend(), [](const auto& screen) { return screen->opaque(); });
  return sheet == dialogs_.rend() ? bottom() : **sheet;
}

Screen* Navigator::live() const {
  const auto found =
      std::find_if(dialogs_.begin(), dialogs_.end(), [](const auto& screen) { return screen->live(); });
  return found == dialogs_.end() ? nullptr : found->get();
}

std::string Navigator::route() const {
  std::string route = game_ == nullptr ? "" : std::string(game_->id) + bottom().route();
  for (const std::unique_ptr<Screen>& dialog : dialogs_) {
    // Over a game, only a screen that hides the game, or leads away from it, changes the address.
    const std::string own = game_ == nullptr || dialog->opaque() || dialog->working() ? dialog->route() : "";
    if (own.empty()) continue;
    route.resize(own.starts_with('/') ? games::Route(route).base.size() : 0);
    route += own;
  }
  return route;
}

size_t Navigator::depth() const {
  return (game_ == nullptr ? 0 : 1 + gameScreen()->depth()) + dialogs_.size();
}

void Navigator::show(std::unique_ptr<Screen> dialog) {
  top().suspend();
  dialogs_.push_back(std::move(dialog));
  tree_.invalidate();
}

void Navigator::close() {
  closed_.push_back(std::move(dialogs_.back()));
  dialogs_.pop_back();
  closed_.back()->closed();
  tree_.invalidate();
}

void Navigator::closeDialogs() {
  while (!dialogs_.empty()) close();
}

void Navigator::closeOver(const Screen& dialog) {
  while (!dialogs_.empty() && dialogs_.back().get() != &dialog) close();
}

void Navigator::backTo(size_t depth) {
  while (this->depth() > depth && !dialogs_.empty()) close();
  for (size_t left = this->depth(); left > std::max<size_t>(depth, 1); --left)
    gameScreen()->goTo(gameScreen()->parent());
  tree_.invalidate();
}

void Navigator::go(std::string_view route) {
  const games::Entry* next = games::find(route);
  if (next == game_) return;
  bottom().suspend();
  closeDialogs();
  if (next != nullptr && !opened_.contains(next)) opened_[next] = next->view().open(host_);
  game_ = next;
  refresh();
  tree_.invalidate();
}

void Navigator::refresh() {
  bottom().refresh();
  for (const std::unique_ptr<Screen>& dialog : dialogs_) dialog->refresh();
}

}  // namespace clew::app
