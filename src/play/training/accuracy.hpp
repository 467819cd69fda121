#pragma once

#include "play/profile.hpp"
#include "play/work/review.hpp"

namespace clew::play {

/// The key in the settings that holds a reviewed game's accuracy.
std::string accuracyKey(const GameId& game);

/// Keeps the accuracy of a game that the player has played here, and the first time also its mistakes, as
/// puzzles. Returns how many puzzles it has added.
size_t keepReview(Profile& profile, const Summary& game, const Review& review);

struct RatedGame {
  History::Entry game;
  /// In thousandths.
  int32_t accuracy = 0;
};

/// The reviewed games of one kind, oldest first.
std::vector<RatedGame> accuracies(const Profile& profile, std::string_view game);

}  // namespace clew::play
