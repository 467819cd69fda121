#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/message.hpp"

namespace clew::net {

/// Why a client is refused or dropped.
enum class Cause : uint8_t {
  NoRoom,
  Full,
  Version,
  Closing,
  Busy,
  Guessing,
  Crowded,
  Replaced,
  Idle,
  Malformed,
  Oversized,
  Flooding,
  Silent,
  Slow,
  // A client finds these two out by itself.
  NoServer,
  Unreachable
};

constexpr size_t kCauses = static_cast<size_t>(Cause::Unreachable) + 1;

/// Its name in the protocol.
std::string_view name(Cause cause);
std::optional<Cause> findCause(std::string_view text);
/// A sentence for the player.
core::Message explain(Cause cause);

}  // namespace clew::net
