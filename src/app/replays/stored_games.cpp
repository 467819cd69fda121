#include "app/replays/stored_games.hpp"

#include <utility>

#include "app/replays/viewer.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

void ReplayOpener::open(const play::History::Entry& game) {
  id_ = game->id;
  loading_ = host_.profile().history().load(game);
}

void ReplayOpener::update() {
  if (!loading_ || !loading_->finished) return;
  const std::shared_ptr<const play::LoadingRecord> loaded = std::exchange(loading_, {});
  try {
    if (loaded->error) throw core::Error(*loaded->error);
    auto viewer = std::make_unique<Viewer>(host_, games::catalog().replay(*loaded->record));
    viewer->play();
    host_.show(std::move(viewer));
  } catch (const core::Error& cause) {
    std::vector<Button> buttons{{tr("OK"), {}, {}, Button::Kind::Primary}};
    if (loaded->record)
      buttons.push_back({tr("Delete"), [&host = host_, id = id_] { askToDelete(host, id); }, "icon-delete"});
    showMenu(host_, tr("That cannot be opened"), {tr("{0}: {1}", tr("The reason"), tr(cause))},
             std::move(buttons));
  }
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
