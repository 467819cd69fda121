#include "app/window/loader.hpp"

#include "games/common/long_work.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {
namespace {

std::string_view partOf(const games::Entry* game) {
  return game != nullptr && game->definition != nullptr ? game->id : System::kAllCode;
}

}  // namespace

System::Code Loader::codeOf(const games::Entry* game) const { return system_.code(partOf(game)); }

void Loader::fetch(const games::Entry* game) { system_.fetchCode(partOf(game)); }

bool Loader::has(const games::Entry* game) const {
  if (codeOf(game) == System::Code::Missing)
    throw core::Error(N_("This part of Clew could not be loaded. Check the connection, and try again."));
  const bool needsHistory = game == nullptr || game->hasCampaign;
  return codeOf(game) == System::Code::Ready && (!needsHistory || host_.profile().loaded());
}

bool Loader::isPastItsStart(const games::Entry& game) const {
  const play::Profile& profile = host_.profile();
  return game.hasCampaign &&
         !(profile.slots().latest(game.id).empty() && profile.history().versions(game.id).empty());
}

void Loader::whenReady(const games::Entry* game, std::string route, const std::function<void()>& action) {
  fetch(game);
  const auto percent = [this] {
    const std::span<const games::Entry> games = games::all();
    const auto loaded =
        std::count_if(games.begin(), games.end(), [this](const games::Entry& one) { return hasCode(one); });
    return static_cast<int>(100 * (1 + static_cast<size_t>(loaded)) / (games.size() + 2));
  };
  const auto onError = [this, game, route, action](const core::Error& cause) {
    const auto again = [this, game, route, action] { whenReady(game, route, action); };
    showMenu(host_, ui::tr("That cannot be opened"), {ui::tr(cause)},
             {{ui::tr("Try again"), again, "icon-new", ui::Button::Kind::Primary}});
  };
  const auto onFinish = [this, game, route, action] {
    game != nullptr&& isPastItsStart(*game) ? whenReady(nullptr, route, action) : action();
  };
  games::waitFor(host_,
                 {.title = ui::tr("Loading"),
                  .step = [this, game] { return has(game) ? play::Status::Finished : play::Status::Waiting; },
                  .percent = percent,
                  .onFinish = onFinish,
                  .onError = onError,
                  .route = std::move(route)});
}

std::function<void()> Loader::wrap(const std::shared_ptr<Deferred>& deferred) {
  return [deferred] { deferred->run(); };
}

}  // namespace clew::app
