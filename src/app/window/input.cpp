#include "app/window/input.hpp"

#include <utility>

#include "games/common/controls.hpp"

namespace clew::app {

Input::Input(const core::Settings& settings)
    : settings_(settings), settingsRevision_(settings.revision()), bindings_(games::controls(), settings) {}

ui::Event Input::take() {
  ui::Event event = events_.front();
  events_.pop_front();
  if (event.isKey()) bindings_.interpret(event.key);
  notice();
  return event;
}

void Input::update(float seconds) {
  idle_ += seconds;
  if (std::exchange(settingsRevision_, settings_.revision()) != settings_.revision())
    bindings_ = ui::Bindings(games::controls(), settings_);
}

}  // namespace clew::app
