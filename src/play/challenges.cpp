#include "play/challenges.hpp"

#include "core/bytes.hpp"
#include "record/packing.hpp"

namespace clew::play {
namespace {

/// A ghost is saved with every attempt, so a very long one is cut short.
constexpr size_t kMostSamples = 2400;

record::Playthrough branchOf(Profile& profile, const record::Playthrough& game, size_t steps,
                             record::Marks marks, std::string_view ghost = {}) {
  const GameDefinition& definition = profile.catalog().of(game.record());
  record::Options options =
      definition.takeOver(definition.shareable(record::withoutMarks(game.options())), marks.origin);
  marks.help.add(definition.helpIn(options));
  record::setOption(options, record::kGhostOption, ghost);
  return game.branch(steps, std::move(options), profile.startTime(), marks);
}

}  // namespace

record::Playthrough startRetry(Profile& profile, const record::Playthrough& game, size_t step) {
  if (step == game.steps() && game.game().over() && step > 0) --step;
  return branchOf(profile, game, step, {.origin = record::Origin::Retry, .help = game.marks().help});
}

record::Playthrough startChallenge(Profile& profile, const record::Playthrough& game) {
  record::Record challenger = game.record();
  challenger.samples.resize(std::min(challenger.samples.size(), kMostSamples));
  return branchOf(profile, game, 0, {.origin = record::Origin::Challenge, .target = challenger.result},
                  core::toBase64(record::packPath(challenger.samples)));
}

record::Playthrough repeatChallenge(Profile& profile, const record::Playthrough& attempt) {
  return branchOf(profile, attempt, 0,
                  {.origin = record::Origin::Challenge, .target = attempt.marks().target},
                  record::textOption(attempt.options(), record::kGhostOption));
}

std::vector<core::Fixed2> ghostIn(const record::Options& attempt) try {
  return record::unpackPath(core::fromBase64(record::textOption(attempt, record::kGhostOption)));
} catch (const core::Error&) {
  return {};  // the game itself does not depend on it
}

WaitingChallenge waitingChallenge(const Profile& profile, const record::Record& challenger) {
  const Save* save =
      profile.slots().waiting(sideSlot(profile.catalog().of(challenger), record::Origin::Challenge));
  if (save == nullptr) return WaitingChallenge::None;
  const bool same = save->record.seed == challenger.seed && marksOf(save->record).target == challenger.result;
  return same ? WaitingChallenge::Same : WaitingChallenge::Other;
}

ChallengeResult judgeChallenge(const Catalog& catalog, const record::Record& attempt) {
  const GameDefinition& game = catalog.of(attempt);
  const int64_t own = game.merit(attempt.result);
  const int64_t other = game.merit(marksOf(attempt).target);
  return own > other ? ChallengeResult::Won : own == other ? ChallengeResult::Drawn : ChallengeResult::Lost;
}

}  // namespace clew::play
