// Games that start from another game's record. Each ranks apart, and has a slot of its own.
#pragma once

#include "play/profile.hpp"

namespace clew::play {

/// A game that goes on from this step of another. A game that is over is retried from its last move.
record::Playthrough startRetry(Profile& profile, const record::Playthrough& game, size_t step);

/// A game from the same start as another, with that one's result to beat.
record::Playthrough startChallenge(Profile& profile, const record::Playthrough& game);
/// Another attempt at a challenge, with the same result to beat.
record::Playthrough repeatChallenge(Profile& profile, const record::Playthrough& attempt);

/// What starting a challenge would find in its slot.
enum class WaitingChallenge : uint8_t { None, Same, Other };
WaitingChallenge waitingChallenge(const Profile& profile, const record::Record& challenger);

enum class ChallengeResult : uint8_t { Lost, Drawn, Won };
ChallengeResult judgeChallenge(const Catalog& catalog, const record::Record& attempt);

}  // namespace clew::play
