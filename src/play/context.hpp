#pragma once

#include "play/profile.hpp"
#include "play/work/tasks.hpp"

namespace clew::play {

/// What a game needs in order to be played, with or without a screen.
struct Context {
  Profile& profile;
  Tasks& tasks;

  core::Settings& settings() const { return profile.settings(); }
};

}  // namespace clew::play
