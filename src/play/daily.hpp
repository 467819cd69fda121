#pragma once

#include "play/profile.hpp"

namespace clew::play {

/// Whether a daily game has run so far past its day that it no longer counts. One that was begun before
/// midnight may be finished in the first hours after it.
bool isLate(const record::Marks& marks, int64_t now);

/// One UTC day's games, which are the same for everyone, and what a player has made of them.
class Daily {
 public:
  /// `time` is any Unix time of that day, in milliseconds.
  Daily(const Profile& profile, int64_t time);

  /// Such as "2026-03-09".
  const std::string& date() const { return date_; }
  /// The first ending of the first attempt that was finished, or null.
  History::Entry result(const GameDefinition& game) const;
  bool hasResults() const { return !results_.empty(); }
  /// The days in a row with a daily game finished, up to this one, or up to the one before while this one's
  /// games are still to play.
  int streak() const { return streak_; }

 private:
  std::string date_;
  std::map<std::string, History::Entry, std::less<>> results_;
  int streak_ = 0;
};

/// Whether today's game of this kind has been started and not finished.
bool dailyWaits(const Profile& profile, const GameDefinition& game);
/// How the game of that time's day starts, without its built-in options.
record::Options dailyOptions(const GameDefinition& game, int64_t time);
record::Playthrough startDaily(Profile& profile, const GameDefinition& game, int64_t time,
                               record::Options builtIn);

}  // namespace clew::play
