#include "play/challenges.hpp"

namespace clew::play {
namespace {

/// A ghost is saved with every attempt, so a very long one is cut short.
constexpr size_t kMostSamples = 2400;

record::Playthrough branchOf(Profile& profile, const record::Playthrough& game, size_t steps,
                             record::Marks marks, std::span<const core::Fixed2> ghost = {}) {
  const GameDefinition& definition = profile.catalog().of(game.record());
  record::Options options =
      definition.takeOver(definition.shareable(record::withoutMarks(game.options())), marks.origin);
  marks.help.add(definition.helpIn(options));
  record::writeGhost(ghost, options);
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
                  challenger.samples);
}

record::Playthrough repeatChallenge(Profile& profile, const record::Playthrough& attempt) {
  return branchOf(profile, attempt, 0,
                  {.origin = record::Origin::Challenge, .target = attempt.marks().target},
                  record::readGhost(attempt.options()));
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
