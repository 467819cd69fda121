#pragma once

#include "play/work/tasks.hpp"

namespace clew::dive {

/// A cave in which a dive can start.
struct CheckedCave {
  /// As formatCave writes it.
  std::string cave;
  /// What is wrong with it, each with the object that it is about.
  std::vector<core::Error> problems = {};
};

std::string packCheckedCave(const CheckedCave& checked);
CheckedCave unpackCheckedCave(std::string_view bytes);

/// Asks for a Tiled map to be read and checked. It is refused if no dive can start there.
struct CheckRequest {
  using Reply = play::SlowReply<CheckedCave, unpackCheckedCave>;

  std::string bytes() const { return map; }

  std::string map;
};

}  // namespace clew::dive
