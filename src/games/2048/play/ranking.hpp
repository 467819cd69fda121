#pragma once

#include "games/2048/rules/setup.hpp"
#include "play/profile.hpp"

namespace clew::twenty48 {

/// The boards that the arcade offers. Each has its own slot and its own records.
inline constexpr std::array kSizes{3, 4, 5};

/// A row in the table of records.
struct RankedGame {
  play::History::Entry summary;
  Outcome outcome;
  bool ranksApart = false;
  bool inProgress = false;
};

/// The games on one size of board, best first. A game stands once without help, with the score that it had
/// reached before any, and once with help, with its best ending. A game from a brought board does not rank.
std::vector<RankedGame> rankGames(const play::Profile& profile, int size);

/// The highest score made without help, the game in progress included.
int64_t bestScore(const play::Profile& profile, int size);

}  // namespace clew::twenty48
