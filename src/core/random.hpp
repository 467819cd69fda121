#pragma once

#include <cstdint>

namespace clew::core {

/// Independent random streams from one seed: drawing from one does not affect the others.
enum class Stream : uint8_t { Rules, Decoration, FirstPlayer, SecondPlayer, Opening, Seeds };

/// SplitMix64: the same numbers on every platform, and a state that is one word to copy and hash.
class Random {
 public:
  constexpr explicit Random(uint64_t seed = 0, Stream stream = Stream::Rules)
      : state_(mix(mix(seed) + static_cast<uint64_t>(stream))) {}

  /// Continues the sequence from a saved `state()`.
  static constexpr Random resumed(uint64_t state) {
    Random random;
    random.state_ = state;
    return random;
  }

  constexpr uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// Uniform in [0, count). The bias is under count / 2^64.
  constexpr int below(int count) { return static_cast<int>(next() % static_cast<uint64_t>(count)); }

  constexpr uint64_t state() const { return state_; }

 private:
  static constexpr uint64_t mix(uint64_t z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  uint64_t state_;
};

}  // namespace clew::core
