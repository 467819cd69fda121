#include "play/daily.hpp"

#include "core/date.hpp"

namespace clew::play {
namespace {

constexpr int64_t kGraceAfterMidnight = 3 * core::kHour;

/// An earlier release let a player undo the end of a daily game, so one attempt may have several endings.
bool precedes(const Summary& a, const Summary& b) {
  const auto order = [](const Summary& game) {
    return std::tuple(game.id.started, game.marks().help.has(record::Help::Undo), game.playingTime,
                      game.steps);
  };
  return order(a) < order(b);
}

/// It is short, since a link spells it out.
uint64_t dailySeed(int64_t time) {
  return core::Random(static_cast<uint64_t>(time / core::kDay), core::Stream::Seeds).next() >> 32;
}

}  // namespace

bool isLate(const record::Marks& marks, int64_t now) {
  return marks.origin == record::Origin::Daily && marks.day < core::formatUtcDate(now - kGraceAfterMidnight);
}

Daily::Daily(const Profile& profile, int64_t time) : date_(core::formatUtcDate(time)) {
  std::set<std::string> days;
  for (const GameDefinition* game : profile.catalog().games()) {
    for (const History::Entry& version : profile.history().versions(game->id())) {
      if (!version->over || version->origin != record::Origin::Daily) continue;
      const record::Marks marks = version->marks();
      if (marks.late) continue;
      days.insert(marks.day);
      if (marks.day != date_) continue;
      History::Entry& first = results_[version->id.game];
      if (!first || precedes(*version, *first)) first = version;
    }
  }
  if (!days.contains(date_)) time -= core::kDay;
  for (; days.contains(core::formatUtcDate(time)); time -= core::kDay) ++streak_;
}

History::Entry Daily::result(const GameDefinition& game) const {
  const auto found = results_.find(game.id());
  return found == results_.end() ? nullptr : found->second;
}

bool dailyWaits(const Profile& profile, const GameDefinition& game) {
  const Save* save = profile.slots().waiting(sideSlot(game, record::Origin::Daily));
  return save != nullptr && marksOf(save->record).day == core::formatUtcDate(profile.now());
}

record::Options dailyOptions(const GameDefinition& game, int64_t time) { return game.daily(dailySeed(time)); }

record::Playthrough startDaily(Profile& profile, const GameDefinition& game, int64_t time,
                               record::Options builtIn) {
  record::Options options = dailyOptions(game, time);
  options.merge(builtIn);
  return {game.rules(),
          std::move(options),
          dailySeed(time),
          profile.startTime(),
          {.origin = record::Origin::Daily, .day = core::formatUtcDate(time)}};
}

}  // namespace clew::play
