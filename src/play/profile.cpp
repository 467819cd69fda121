#include "play/profile.hpp"

#include <algorithm>
#include <utility>

#include "play/training/accuracy.hpp"

namespace clew::play {

Profile::Profile(Storage& storage, const Catalog& catalog, std::function<int64_t()> now, uint64_t entropy)
    : catalog_(catalog),
      now_(std::move(now)),
      seeds_(entropy, core::Stream::Seeds),
      queue_(storage),
      slots_(queue_, catalog, history_, core::toHex(seeds_.next()).substr(0, 6)) {
  ++refreshes_;
  storage.refresh(Storage::Scope::AllButHistory, [this](const StorageResult& result) {
    --refreshes_;
    queue_.succeeded(result);
    savesLoaded_ = true;
  });
}

void Profile::retry() {
  queue_.retry();
  settings_.retry();
}

void Profile::refresh() {
  retry();
  ++refreshes_;
  queue_.storage().refresh(Storage::Scope::All, [this](const StorageResult& result) {
    --refreshes_;
    queue_.succeeded(result);
  });
}

void Profile::update() {
  queue_.storage().poll([this](const StorageChange& change) {
    if (clearings_ > 0) return;
    settings_.take(change);
    history_.take(change);
    slots_.take(change);
  });
  if (savesLoaded_ && !std::exchange(historyAsked_, true)) refresh();
  history_.update();
  if (!loading() && !std::exchange(loaded_, true)) slots_.recover();
  settings_.save();
}

std::vector<History::Entry> Profile::played() const {
  std::set<GameId> underWay;
  for (const std::string& slot : slots_.names()) {
    if (const Save* save = slots_.current(slot); !record::isOver(save->record.result))
      underWay.emplace(save->record);
  }
  std::vector<History::Entry> games = history_.games();
  std::erase_if(games,
                [&](const History::Entry& game) { return !game->over && underWay.contains(game->id); });
  return games;
}

int64_t Profile::startTime() { return lastStart_ = std::max(lastStart_ + 1, now()); }

void Profile::deleteGame(const GameId& id) {
  // The saves go first, since a finished game that is left in its slot would be entered again.
  slots_.remove(id);
  history_.remove(id);
  settings().setText(accuracyKey(id), "");
}

void Profile::deleteEverything() {
  queue_.forget();
  settings_.forget();
  history_.forget();
  slots_.forget();
  ++clearings_;
  queue_.storage().clear([this](const StorageResult& result) {
    --clearings_;
    // Whatever could not be removed comes back into view.
    if (!queue_.succeeded(result)) refresh();
  });
}

}  // namespace clew::play
