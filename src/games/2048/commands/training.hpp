#pragma once

#include <filesystem>

#include "games/2048/native/trainer.hpp"

namespace clew::twenty48 {

/// When a training run changes its lesson and when it ends, in millions of moves from its start.
struct Schedule {
  int widenAt = 0;
  int settleAt = 0;
  int end = 0;
};

/// The run that this file holds, or a new one if there is no such file.
Trainer openTraining(const std::filesystem::path& state, uint64_t seed);

/// Trains to the end of the schedule, and returns the exit code. It saves the state at the start of a new
/// run, at intervals, and when it stops.
int follow(const Schedule& schedule, Trainer& trainer, const std::filesystem::path& state);

}  // namespace clew::twenty48
