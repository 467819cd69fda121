#include "app/window/menus.hpp"

#include "app/home/about.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

void showPauseMenu(AppHost& host, const Navigator& navigator) {
  std::vector<MenuDialog::Item> items{{{tr("Resume"), {}, "icon-play", Button::Kind::Primary}}};
  for (Button& command : navigator.gameScreen()->commands()) items.push_back({std::move(command)});
  items.push_back({{tr("How to play"), [&host] { host.showHelp(0); }, "icon-help"}, true});
  // This menu closes first, since the language may change in there and it would keep the old one.
  items.push_back({{tr("Settings"), [&host] { host.showSettings(); }, "icon-settings"}});
  items.push_back({{tr("All games"), [&host] { host.go(""); }, "icon-home"}});
  host.show(std::make_unique<MenuDialog>(host, navigator.top().running() ? tr("Paused") : tr("Menu"),
                                         std::vector<std::string>{}, std::move(items)));
}

void showHelpPages(AppHost& host, const games::Entry* game, size_t page) {
  if (game == nullptr) {
    host.show(std::make_unique<HelpDialog>(host, tr("About Clew"), aboutPages(host.bindings()), page));
  } else {
    host.show(std::make_unique<HelpDialog>(host, tr(game->title), game->view().help(host.bindings()), page));
  }
}

void showFileMenu(AppHost& host, std::string title, std::string about, Device device) {
  std::vector paragraphs{std::move(about)};
  if (device != Device::Touch)
    paragraphs.push_back(tr("You can also drop a file here, or paste with Ctrl+V, at any time."));
  showMenu(
      host, std::move(title), std::move(paragraphs),
      {{tr("Choose a file"), [&host] { host.system().pickFile(); }, "icon-folder", Button::Kind::Primary},
       {tr("Paste"), [&host] { host.system().paste(); }, "icon-paste"}});
}

}  // namespace clew::app
