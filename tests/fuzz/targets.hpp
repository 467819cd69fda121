#pragma once

#include <span>
#include <stdexcept>
#include <string_view>

namespace clew::fuzz {

/// Gives bytes to one reader, and puts what it read to use.
struct Target {
  std::string_view name;
  void (*use)(std::string_view bytes);
};

std::span<const Target> targets();

/// Whether the target took the bytes. A refusal is no fault, and any other exception is.
bool takes(std::string_view name, std::string_view bytes);

inline void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

/// Reads the bytes as rocks and calls, and checks the rope's promises after each.
void useRope(std::string_view bytes);
void useSavedRope(std::string_view bytes);
/// Each line is a message to a room, from three peers in turn.
void useClientMessages(std::string_view bytes);
/// Each line is a message to a rider.
void useServerMessages(std::string_view bytes);

}  // namespace clew::fuzz
