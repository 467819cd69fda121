#include "app/sharing/opening.hpp"

#include "app/home/daily_dialog.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/viewer.hpp"
#include "app/sharing/transfers.hpp"
#include "app/window/notices.hpp"
#include "core/text.hpp"
#include "games/list/routes.hpp"
#include "record/export.hpp"
#include "record/link.hpp"

namespace clew::app {
namespace {

/// The games that may want a file, likeliest first: by its extension, and by the game in view.
std::vector<const games::Entry*> takersOf(const games::File& file, const games::Entry* inView) {
  const std::string name = core::lowercase(file.name);
  std::vector<const games::Entry*> all;
  std::vector<const games::Entry*> named;
  for (const games::Entry& game : games::all()) {
    const std::vector<std::string_view>& extensions = game.view.extensions;
    const auto add = [&](std::vector<const games::Entry*>& list) {
      list.insert(&game == inView ? list.begin() : list.end(), &game);
    };
    if (!extensions.empty()) add(all);
    if (std::any_of(extensions.begin(), extensions.end(),
                    [&](std::string_view end) { return name.ends_with(end); }))
      add(named);
  }
  return named.empty() ? all : named;
}

void handToGame(Navigator& navigator, const games::File& file) {
  const std::vector<const games::Entry*> takers = takersOf(file, navigator.game());
  std::optional<core::Error> likeliest;
  for (const games::Entry* game : takers) {
    try {
      game->view.vet(file.bytes);
    } catch (const core::Error& cause) {
      if (!likeliest) likeliest = cause;
      continue;
    }
    navigator.go(game->id);
    navigator.closeDialogs();
    navigator.gameScreen()->open(file);
    return;
  }
  const bool wasGuess = takers.front() != navigator.game() && takers.size() > 2;
  throw wasGuess ? core::Error(N_("it is no game, link, board, map or cave that Clew knows")) : *likeliest;
}

void openGame(AppHost& host, Navigator& navigator, const games::File& file) {
  record::Playthrough game = games::catalog().replay(file.bytes);
  const std::optional<std::string> link =
      file.name.empty() ? games::catalog().linkTo(game.record()) : std::nullopt;
  auto owned = std::make_unique<Viewer>(host, std::move(game), link.value_or(""));
  Viewer& viewer = *owned;
  navigator.top().suspend();
  navigator.closeDialogs();
  navigator.show(std::move(owned));
  link ? viewer.invite() : viewer.play();
}

}  // namespace

void openFile(AppHost& host, Navigator& navigator, const games::File& file) {
  if (record::isExport(file.name, file.bytes))
    return startImport(host, file.name, std::make_unique<play::TextReader>(file.bytes));
  core::checkSize(file.bytes.size());
  if (const auto place = file.name.empty() ? games::routeIn(file.bytes) : std::nullopt) {
    if (*place != navigator.route()) navigator.closeDialogs();
    return followAddress(host, navigator, *place);
  }
  play::holdsGame(file.name, file.bytes) ? openGame(host, navigator, file) : handToGame(navigator, file);
}

void followAddress(AppHost& host, Navigator& navigator, std::string_view fragment) {
  if (fragment == navigator.route()) return;
  if (record::holdsLink(fragment)) {
    try {
      openGame(host, navigator, {"", std::string(fragment)});
    } catch (const core::Error& cause) {
      showRefusal(host, "", cause);
    }
    return;
  }
  // A dialog may be all that holds a game paused, so dialogs stay unless they hide it or the place changes.
  if (&navigator.page() != navigator.gameScreen()) navigator.closeDialogs();
  navigator.go(fragment);
  if (fragment == games::kDailyRoute) host.showDaily();
  if (fragment == games::kReplaysRoute) showReplays(host);
}

}  // namespace clew::app
