// The part of App that decides what is in view: pages, dialogs, and where a file or a link leads.

#include "app/about.hpp"
#include "app/app.hpp"
#include "app/daily.hpp"
#include "app/opening.hpp"
#include "app/replay_list.hpp"
#include "app/settings_dialog.hpp"
#include "app/transfer.hpp"
#include "app/viewer.hpp"
#include "core/json.hpp"
#include "core/link.hpp"
#include "games/routes.hpp"
#include "ui/dialog.hpp"
#include "ui/translate.hpp"

namespace clew::app {

using namespace ui;

Screen& App::page() const {
  const auto sheet =
      std::find_if(dialogs_.rbegin(), dialogs_.rend(), [](const auto& screen) { return screen->opaque(); });
  return sheet == dialogs_.rend() ? gamePage() : **sheet;
}

std::string App::route() const {
  if (const auto linked = routes_.find(&page()); linked != routes_.end()) return linked->second;
  if (game_ != nullptr) return std::string(game_->id);
  return &page() == home_.get() ? "" : games::kReplaysRoute;
}

void App::show(std::unique_ptr<Screen> dialog) {
  top().suspend();
  dialogs_.push_back(std::move(dialog));
  tree_.invalidate();
}

void App::close() {
  routes_.erase(dialogs_.back().get());
  closed_.push_back(std::move(dialogs_.back()));
  dialogs_.pop_back();
  tree_.invalidate();
}

void App::closeDialogs() {
  while (!dialogs_.empty()) close();
}

void App::showPause() {
  std::vector<MenuDialog::Item> items{{{tr("Resume"), {}, "icon-play", Button::Kind::Primary}}};
  for (Button& command : page().commands()) items.push_back({std::move(command)});
  items.push_back({{tr("How to play"), [this] { showHelp(0); }, "icon-help"}, true});
  // The language may change in there, and this menu would keep the old one.
  items.push_back({{tr("Settings"), [this] { showSettings(); }, "icon-settings"}});
  items.push_back({{tr("All games"), [this] { go(""); }, "icon-home"}});
  show(std::make_unique<MenuDialog>(*this, top().running() ? tr("Paused") : tr("Menu"),
                                    std::vector<std::string>{}, std::move(items)));
}

void App::showSettings() { showSettingsDialog(*this); }

void App::showHelp(size_t page) {
  if (game_ == nullptr) {
    show(std::make_unique<HelpDialog>(*this, tr("About Clew"), aboutPages(bindings_), page));
  } else {
    show(std::make_unique<HelpDialog>(*this, tr(game_->view.title), game_->view.help(bindings_), page));
  }
}

void App::askForFile(std::string title, std::string about) {
  std::vector paragraphs{std::move(about)};
  if (tree_.device() != Device::Touch)
    paragraphs.push_back(tr("You can also drop a file here, or paste with Ctrl+V, at any time."));
  showMenu(*this, std::move(title), std::move(paragraphs),
           {{tr("Choose a file"), [this] { system().pickFile(); }, "icon-folder", Button::Kind::Primary},
            {tr("Paste"), [this] { system().paste(); }, "icon-paste"}});
}

void App::review(const core::Playthrough& game) {
  auto viewer = std::make_unique<Viewer>(*this, game.copy());
  viewer->review();
  show(std::move(viewer));
}

Screen& App::screenOf(const games::Entry& game) {
  std::unique_ptr<Screen>& screen = opened_[&game];
  if (screen) return *screen;
  const std::string last = library_.lastSlot(game.id);
  screen = game.view.open(*this);
  const bool aside = last == dailySlot(game.id) || last == extraSlot(game.id);
  if (aside && !library_.current(last)->game().over()) screen->resume(last);
  return *screen;
}

void App::go(std::string_view route) {
  const games::Entry* next = games::find(route);
  if (next == game_) return;
  gamePage().suspend();
  closeDialogs();
  if (next != nullptr) screenOf(*next);
  game_ = next;
  sinceInput_ = 0;
  tree_.invalidate();
}

void App::follow(std::string_view fragment) {
  if (fragment == route()) return;
  if (core::holdsLink(fragment)) return open("", [&] { return std::string(fragment); });
  // A dialog may be all that holds a game paused, so those stay unless the place changes.
  if (&page() != &gamePage()) closeDialogs();
  go(fragment);
  if (fragment == games::kDailyRoute) showDaily(*this);
  if (fragment == games::kReplaysRoute) showReplays(*this);
}

void App::playAside(const games::Entry& entry, const std::string& slot,
                    std::optional<core::Playthrough> game) {
  go(entry.id);
  closeDialogs();
  page().suspend();
  if (game) library_.adopt(slot, std::move(*game));
  library_.save(slot);
  page().resume(slot);
}

void App::open(const std::string& name, const std::function<std::string()>& read) {
  sinceInput_ = 0;
  try {
    const File file{name, read()};
    if (isExport(file)) return openExport(file);
    core::checkSize(file.bytes.size());
    if (const auto place = name.empty() ? games::routeIn(file.bytes) : std::nullopt) {
      if (*place != route()) closeDialogs();
      return follow(*place);
    }
    games::holdsGame(file) ? openGame(file) : handToGame(file);
  } catch (const core::Error& cause) {
    showRefusal(*this, name, cause);
  }
}

void App::openGame(const File& file) {
  core::Playthrough game = games::replay(file.bytes);
  const std::optional<std::string> link = file.name.empty() ? games::linkTo(game.record()) : std::nullopt;
  auto owned = std::make_unique<Viewer>(*this, std::move(game));
  Viewer& viewer = *owned;
  top().suspend();
  closeDialogs();
  if (link) routes_[&viewer] = *link;
  show(std::move(owned));
  link ? viewer.invite() : viewer.play();
}

void App::openExport(const File& file) {
  Import import(file.bytes);
  const size_t all = import.games();
  // The games' screens hold on to what a merge may replace.
  go("");
  closeDialogs();
  for (auto& entry : opened_) closed_.push_back(std::move(entry.second));
  opened_.clear();
  const size_t added = std::move(import).mergeInto(library_, settings());
  bindings_ = Bindings(settings());
  tell(*this, tr("Imported"), {tr("Games added: {0}. Already here: {1}.", added, all - added)});
}

void App::handToGame(const File& file) {
  const std::vector<const games::Entry*> takers = takersOf(file, game_);
  std::optional<core::Error> likeliest;
  for (const games::Entry* game : takers) {
    try {
      game->view.vet(file.bytes);
    } catch (const core::Error& cause) {
      if (!likeliest) likeliest = cause;
      continue;
    }
    go(game->id);
    closeDialogs();
    page().open(file);
    return tree_.invalidate();
  }
  const bool wasGuess = takers.front() != game_ && takers.size() > 2;
  throw wasGuess ? core::Error(N_("it is no game, link, board, map or cave that Clew knows")) : *likeliest;
}

}  // namespace clew::app
