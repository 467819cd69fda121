#pragma once

#include "games/dive/play/progress.hpp"
#include "record/playthrough.hpp"

namespace clew::dive {

/// Another dive in the same cave, to race against: the challenger's, or else the player's own fastest.
class Ghost {
 public:
  Ghost() = default;
  Ghost(const record::Playthrough& dive, const Progress& progress, play::History& history);

  /// Where it was at this tick. Nothing once it has finished, or while its record is on its way.
  std::optional<Fixed2> at(int32_t ticks) const;

 private:
  Fixed2 base_;
  std::vector<Fixed2> challenger_;
  std::shared_ptr<const play::LoadingRecord> own_;
};

}  // namespace clew::dive
