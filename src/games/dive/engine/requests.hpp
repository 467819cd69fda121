#pragma once

#include "play/work/tasks.hpp"

namespace clew::dive {

/// What is wrong with a cave, with the object that each problem is about.
using ProblemWords = std::vector<core::Error>;

std::string packProblems(const ProblemWords& problems);
ProblemWords unpackProblems(std::string_view bytes);

/// Asks for the check of a Tiled map.
struct CheckRequest {
  using Reply = play::SlowReply<ProblemWords, unpackProblems>;

  std::string bytes() const { return map; }

  std::string map;
};

}  // namespace clew::dive
