#pragma once

#include <filesystem>

#include "games/2048/native/trainer.hpp"

namespace clew::twenty48 {

/// In millions of moves from the start of a run: where its lessons change, and where it ends.
struct Schedule {
  int widenAt = 0;
  int settleAt = 0;
  int end = 0;
};

/// The run that this file holds, or a new one if there is no such file.
Trainer openTraining(const std::filesystem::path& state, uint64_t seed);

/// Saves the state at the start of a new run, now and then, and when it stops. Returns the exit code.
int follow(const Schedule& schedule, Trainer& trainer, const std::filesystem::path& state);

}  // namespace clew::twenty48
