#pragma once

namespace clew::core {

/// A long computation that is done in pieces, so that its caller can show progress or give it up.
template <class Result>
class Stepwise {
 public:
  virtual ~Stepwise() = default;

  /// Does one piece, and gives the percentage done. At 100 the result is ready.
  virtual int advance() = 0;
  virtual const Result& result() const = 0;

  /// Does all that is left.
  const Result& finish() {
    while (advance() < 100) continue;
    return result();
  }
};

}  // namespace clew::core
