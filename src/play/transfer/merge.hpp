// How a game from another device meets the games that are here.
#pragma once

#include "play/profile.hpp"

namespace clew::play {

/// Whether this very version of the game is in the history already, or its slot has played on from it.
bool isKnown(const Profile& profile, const record::Record& record);

/// Whether a game that was in progress on the other device should go on here. If not, it joins the history.
bool takesSlot(const Profile& profile, const record::Record& playing);

/// Whether a game from the other device's history should take the place of its own earlier copy, which is
/// still in progress here.
bool overtakesSlot(const Profile& profile, const record::Record& played);

}  // namespace clew::play
