#pragma once

#include "app/host.hpp"

namespace clew::app {

/// Opens the viewer on a game of the history once its record has come from storage, or says why it cannot.
class ReplayOpener {
 public:
  explicit ReplayOpener(AppHost& host) : host_(host) {}

  void open(const play::History::Entry& game);
  /// The screen that owns it calls this in each of its updates.
  void update();

 private:
  AppHost& host_;
  play::GameId id_;
  std::shared_ptr<const play::LoadingRecord> loading_;
};

/// Deletes every version of the game if the player says so, and then calls `onDeleted`.
void askToDelete(AppHost& host, const play::GameId& game, const std::function<void()>& onDeleted = {});

}  // namespace clew::app
