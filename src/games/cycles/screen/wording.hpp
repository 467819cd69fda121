#pragma once

#include <string>

#include "games/cycles/engine/levels.hpp"
#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {

/// What the screen says of a match: against a level, or with no level, between two people.
struct Wording {
  std::optional<Level> level;

  std::string player(Side side) const;
  std::string roundResult(const Round& round) const;
  /// Who hit what.
  std::string crashes(const Round& round) const;
  std::string matchResult(const State& state) const;
  std::string score(const State& state) const;
};

}  // namespace clew::cycles
