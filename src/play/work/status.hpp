#pragma once

#include <cstdint>

namespace clew::play {

/// Where work that is done in small steps stands after one of them.
enum class Status : uint8_t {
  Working,
  /// It can go on only after something else has answered, such as the storage, a file or an engine.
  Waiting,
  Finished
};

}  // namespace clew::play
