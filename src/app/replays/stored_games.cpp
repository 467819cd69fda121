#include "app/replays/stored_games.hpp"

#include <utility>

#include "app/replays/replaying.hpp"
#include "app/replays/viewer.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

constexpr std::string_view kReplayPlace = "/replay-";
constexpr std::string_view kReviewPlace = "/review-";

void showLoaded(AppHost& host, const play::GameId& id, const play::LoadingRecord& loaded, ViewerStart start) {
  const auto refuse = [&host, id, deletable = loaded.record.has_value()](const core::Error& cause) {
    std::vector<Button> buttons{{tr("OK"), {}, {}, Button::Kind::Primary}};
    if (deletable) buttons.push_back({tr("Delete"), [&host, id] { askToDelete(host, id); }, "icon-delete"});
    showMenu(host, tr("That cannot be opened"), {tr("{0}: {1}", tr("The reason"), tr(cause))},
             std::move(buttons));
  };
  if (loaded.error) return refuse(*loaded.error);
  const auto watch = [&host, start](record::Playthrough game) {
    auto viewer = std::make_unique<Viewer>(host, std::move(game));
    start == ViewerStart::Review ? viewer->review() : viewer->play();
    host.show(std::move(viewer));
  };
  replayThen(host, *loaded.record, watch, refuse);
}

}  // namespace

void ReplayOpener::open(const play::History::Entry& game, ViewerStart start) {
  start_ = start;
  id_ = game->id;
  loading_ = host_.profile().history().load(game);
}

void ReplayOpener::update() {
  if (!loading_ || !loading_->finished) return;
  host_.loader().whenLoaded(
      [this, loaded = std::exchange(loading_, {})] { showLoaded(host_, id_, *loaded, start_); });
}

std::string placeOf(const play::Summary& game, ViewerStart start) {
  return std::string(start == ViewerStart::Review ? kReviewPlace : kReplayPlace) +
         core::toHex(core::ByteWriter().integer(game.id.started).number(game.hash).hash());
}

bool isReplayPlace(std::string_view place) {
  return place.starts_with(kReplayPlace) || place.starts_with(kReviewPlace);
}

void openReplayAt(AppHost& host, std::string_view place) {
  const ViewerStart start = place.starts_with(kReviewPlace) ? ViewerStart::Review : ViewerStart::Play;
  for (const play::GameDefinition* definition : games::catalog().games()) {
    for (const play::History::Entry& game : host.profile().history().versions(definition->id())) {
      if (placeOf(*game, start) == place) return host.watch(game, start);
    }
  }
  host.notify(tr("That game is not stored on this device."));
}

void askToDelete(AppHost& host, const play::GameId& game, const std::function<void()>& onDeleted) {
  const auto erase = [&host, game, onDeleted] {
    host.profile().deleteGame(game);
    host.notify(tr("The game has been deleted."));
    if (onDeleted) onDeleted();
  };
  showMenu(
      host, tr("Delete this game?"),
      {tr("It will no longer count in your records, your progress or your streak. That cannot be undone.")},
      {{tr("Keep it"), {}, {}, Button::Kind::Primary}, {tr("Delete it"), erase, "icon-delete"}});
}

}  // namespace clew::app
