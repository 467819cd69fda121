#pragma once

#include <cstdint>

namespace clew::play {

/// An export or an import under way. It works in small steps, so that the window goes on drawing.
class Transfer {
 public:
  enum class Status : uint8_t {
    Working,
    /// It can go on only after the storage or the file has answered.
    Waiting,
    Finished
  };

  virtual ~Transfer() = default;

  /// Throws an Error if the transfer cannot go on.
  virtual Status step() = 0;
  virtual int percent() const = 0;
};

}  // namespace clew::play
