#include "app/sharing/opening.hpp"

#include "app/replays/replaying.hpp"
#include "app/replays/stored_games.hpp"
#include "app/replays/viewer.hpp"
#include "app/sharing/transfers.hpp"
#include "app/window/notices.hpp"
#include "core/text.hpp"
#include "games/common/long_work.hpp"
#include "games/list/routes.hpp"
#include "record/export.hpp"
#include "record/link.hpp"
#include "ui/text/translate.hpp"

namespace clew::app {
namespace {

/// The games that may want a file, likeliest first: by its extension, and by the game in view.
std::vector<const games::Entry*> takersOf(const games::File& file, const games::Entry* inView) {
  const std::string name = core::lowercase(file.name);
  std::vector<const games::Entry*> all;
  std::vector<const games::Entry*> named;
  for (const games::Entry& game : games::all()) {
    const std::vector<std::string_view>& extensions = game.view().extensions;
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
      game->view().vet(file);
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

/// `link` is empty for a game that came as a file.
void showGame(AppHost& host, Navigator& navigator, record::Playthrough game, const std::string& link) {
  auto owned = std::make_unique<Viewer>(host, std::move(game), link);
  Viewer& viewer = *owned;
  navigator.top().suspend();
  navigator.closeDialogs();
  navigator.show(std::move(owned));
  link.empty() ? viewer.play() : viewer.invite();
}

void openRead(AppHost& host, Navigator& navigator, const std::string& name, record::Link read) {
  const auto refuse = [&host, name](const core::Error& cause) { showRefusal(host, name, cause); };
  const auto given = std::make_shared<record::Link>(std::move(read));
  const auto replay = [&host, &navigator, refuse, given,
                       pasted = name.empty()](const record::Options& builtIn) {
    try {
      record::Record record = std::move(*given).completed(builtIn);
      const std::string link = pasted ? games::catalog().linkTo(record, builtIn).value_or("") : "";
      const auto show = [&host, &navigator, link](record::Playthrough game) {
        showGame(host, navigator, std::move(game), link);
      };
      replayThen(host, std::move(record), show, refuse, link);
    } catch (const core::Error& cause) {
      refuse(cause);
    }
  };
  if (given->hashOfOmitted == 0) return replay({});
  withBuiltIn(host, games::catalog().of(given->record), given->record.options, replay);
}

void openGame(AppHost& host, Navigator& navigator, games::File file) {
  if (file.bytes.size() <= games::kMostBytesReadAtOnce || play::isLink(file.bytes))
    return openRead(host, navigator, file.name, play::Catalog::read(file.bytes));
  games::waitFor(
      host, ui::tr("Opening the game"), host.context().tasks.readRecord(std::move(file.bytes)),
      [&host, &navigator, name = file.name](const record::Record& record) {
        openRead(host, navigator, name, {record});
      },
      [&host, name = file.name](const core::Error& cause) { showRefusal(host, name, cause); });
}

void openOrThrow(AppHost& host, Navigator& navigator, games::File file) {
  if (record::isExport(file.name, file.bytes))
    return startImport(host, file.name, std::make_unique<play::TextReader>(file.bytes));
  core::checkSize(file.bytes.size());
  if (file.name.empty() && games::holdsRoomLink(file.bytes)) return host.showOnline(file.bytes);
  if (const auto place = file.name.empty() ? games::routeIn(file.bytes) : std::nullopt) {
    if (*place != navigator.route()) navigator.closeDialogs();
    return followAddress(host, navigator, *place);
  }
  play::holdsGame(file.name, file.bytes) ? openGame(host, navigator, std::move(file))
                                         : handToGame(navigator, file);
}

/// What the route needs must be loaded.
void goToRoute(AppHost& host, Navigator& navigator, const std::string& fragment) {
  const games::Route route(fragment);
  // A dialog may be all that holds a game paused, so dialogs stay unless they hide it or the place changes.
  if (&navigator.page() != navigator.gameScreen()) navigator.closeDialogs();
  navigator.go(route.base);
  if (route.base == games::kDailyRoute) host.showDaily();
  if (route.base == games::kReplaysRoute) host.showReplays();
  if (route.base == games::kOnlineRoute) host.showOnline("");
  if (route.base.starts_with(games::kRoomRoute)) return host.showOnline('#' + std::string(route.base));
  if (isReplayPlace(route.place)) {
    host.loader().whenLoaded([&host, place = std::string(route.place)] { openReplayAt(host, place); },
                             fragment);
  } else if (navigator.game() != nullptr && route.place.starts_with(games::kPuzzlePlace)) {
    host.showPuzzle(navigator.game()->id, std::string(route.place.substr(games::kPuzzlePlace.size())));
  } else if (games::GameScreen* game = navigator.gameScreen()) {
    game->goTo(route.place);
  }
}

}  // namespace

void openFile(AppHost& host, Navigator& navigator, games::File file) {
  const std::string name = file.name;
  try {
    openOrThrow(host, navigator, std::move(file));
  } catch (const core::Error& cause) {
    showRefusal(host, name, cause);
  }
}

void followAddress(AppHost& host, Navigator& navigator, std::string_view fragment) {
  if (fragment == navigator.route()) return;
  const std::string route(fragment);
  if (record::holdsLink(route))
    return host.loader().whenLoaded([&host, &navigator, route] { openFile(host, navigator, {"", route}); },
                                    route);
  const auto go = [&host, &navigator, route] { goToRoute(host, navigator, route); };
  route.empty() ? go() : host.loader().whenReady(games::find(games::Route(route).base), route, go);
}

}  // namespace clew::app
