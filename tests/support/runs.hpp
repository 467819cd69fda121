#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

namespace clew::test {

/// How many cases a property gets: a few, or as many as CLEW_RUNS asks for.
inline uint64_t runsOr(uint64_t few) {
  const char* asked = std::getenv("CLEW_RUNS");
  return asked != nullptr ? std::stoull(asked) : few;
}

}  // namespace clew::test
