#pragma once

#include "games/dive/rules/setup.hpp"
#include "play/store/history.hpp"

namespace clew::dive {

constexpr int kPearlsADive = 3;

/// Whether a finished dive of the campaign earns the time medal.
bool isInTime(size_t chapter, const Outcome& outcome, const record::Marks& marks);

/// What a player has done, read from the results of their records. Nothing is replayed for it.
struct Progress {
  struct Chapter {
    int wins = 0;
    /// The most in one dive.
    int64_t pearls = 0;
    /// The two medals.
    bool underPar = false;
    bool inTime = false;
    /// Among the dives made without help.
    std::optional<Result> best;
    play::History::Entry fastest;

    int medals() const { return (underPar ? 1 : 0) + (inTime ? 1 : 0); }
    bool isPerfect() const { return pearls >= kPearlsADive && underPar && inTime; }
  };

  explicit Progress(const play::History& history);

  /// The first dive for one that is not won.
  std::optional<size_t> next() const;
  /// The last dive's lamp has been brought up.
  bool isLighthouseLit() const { return chapters[kSoloCaves - 1].wins > 0; }
  /// These count the dives for one.
  int wins() const;
  int64_t pearls() const;
  int medals() const;

  std::array<Chapter, kDives.size()> chapters;
  /// Of the deepest cave of the Abyss that was won without help, in metres.
  int64_t bestDepth = 0;
  /// The next cave of the Abyss, after one that was won.
  std::optional<CaveSeed> descent;
};

}  // namespace clew::dive
