#pragma once

#include "games/dive/rules/setup.hpp"

namespace clew::dive {

/// The words of one built-in cave. They await translation.
struct CaveLines {
  const char* title;
  const char* greeting;
  /// It gives the cave's idea away, so the crab keeps it for a diver who is stuck.
  const char* hint;
};

const CaveLines& linesOf(size_t chapter);

}  // namespace clew::dive
