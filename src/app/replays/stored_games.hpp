#pragma once

#include "app/host.hpp"

namespace clew::app {

/// Opens the viewer on a game of the history once its record has come from storage, or says why it cannot.
class ReplayOpener {
 public:
  explicit ReplayOpener(AppHost& host) : host_(host) {}

  void open(const play::History::Entry& game, ViewerStart start);
  void update();

 private:
  AppHost& host_;
  play::GameId id_;
  ViewerStart start_ = ViewerStart::Play;
  std::shared_ptr<const play::LoadingRecord> loading_;
};

/// The place of a game's replay in an address, such as "/replay-1f" or "/review-1f".
std::string placeOf(const play::Summary& game, ViewerStart start);
bool isReplayPlace(std::string_view place);
/// Opens the viewer on the game of the history that has this place, or says that there is none.
void openReplayAt(AppHost& host, std::string_view place);

/// Deletes every version of the game if the player says so, and then calls `onDeleted`.
void askToDelete(AppHost& host, const play::GameId& game, const std::function<void()>& onDeleted = {});

}  // namespace clew::app
