#pragma once

#include "play/work/status.hpp"

namespace clew::play {

/// An export or an import under way. It works in small steps, so that the window goes on drawing.
class Transfer {
 public:
  virtual ~Transfer() = default;

  /// Throws an Error if the transfer cannot go on.
  virtual Status step() = 0;
  virtual int percent() const = 0;
};

}  // namespace clew::play
