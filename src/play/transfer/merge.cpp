#include "play/transfer/merge.hpp"

#include <algorithm>

namespace clew::play {
namespace {

const Save* saveInSlotOf(const Profile& profile, const record::Record& record) {
  return profile.slots().current(profile.catalog().slotOf(record));
}

/// Of two versions of one game, the longer goes on. Help breaks a tie, since a mark is never taken back.
bool isFurther(const record::Record& a, const record::Record& b) {
  return std::pair(a.inputs.size(), a.help.size()) > std::pair(b.inputs.size(), b.help.size());
}

/// Whether `later` is the same game as `earlier`, at that point or after it, and with no more help.
bool continues(const record::Record& later, const record::Record& earlier) {
  return GameId(later) == GameId(earlier) && later.help == earlier.help && !isFurther(earlier, later) &&
         std::equal(earlier.inputs.begin(), earlier.inputs.end(), later.inputs.begin());
}

/// Whether the game has already been played to an end here, at least as far as this record goes.
bool hasEndedHere(const Profile& profile, const record::Record& record) {
  const std::vector<History::Entry> versions = profile.history().versionsOf(GameId(record));
  const record::HelpSet help = marksOf(record).help;
  return std::any_of(versions.begin(), versions.end(), [&](const History::Entry& version) {
    return version->over && version->steps >= record.inputs.size() && version->marks().help.includes(help);
  });
}

}  // namespace

bool isKnown(const Profile& profile, const record::Record& record) {
  const Summary version(record);
  const Save* save = saveInSlotOf(profile, record);
  return profile.history().holds(version) ||
         (save != nullptr && !version.over && continues(save->record, record));
}

bool takesSlot(const Profile& profile, const record::Record& playing) {
  if (hasEndedHere(profile, playing)) return false;
  const Save* save = saveInSlotOf(profile, playing);
  if (save == nullptr) return true;
  if (GameId(save->record) == GameId(playing)) return isFurther(playing, save->record);
  // Of two days' games the later one goes on. Any other game has no day.
  const std::string day = marksOf(playing).day;
  const std::string ownDay = marksOf(save->record).day;
  return day != ownDay ? day > ownDay : !save->underWay();
}

bool overtakesSlot(const Profile& profile, const record::Record& played) {
  const Save* save = saveInSlotOf(profile, played);
  if (save == nullptr || GameId(save->record) != GameId(played) || record::isOver(save->record.result))
    return false;
  // A game can end sooner than its copy here only if moves were undone there.
  const bool endedAfterUndo = record::isOver(played.result) && marksOf(played).help.has(record::Help::Undo) &&
                              !marksOf(save->record).help.has(record::Help::Undo) &&
                              profile.history().holds(Summary(save->record));
  return endedAfterUndo || isFurther(played, save->record);
}

}  // namespace clew::play
