#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

// The functions that hold the network's arithmetic are compiled for each width of vector, and the program
// picks one when it starts. No sum is reordered or fused, so all give the same bits.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define CLEW_EVERY_VECTOR_WIDTH [[gnu::target_clones("avx512f", "avx2", "default"), gnu::flatten]]
#else
#define CLEW_EVERY_VECTOR_WIDTH [[gnu::flatten]]
#endif

namespace clew::twenty48 {

/// Each feature of a board selects an embedding of this many weights.
constexpr size_t kWidth = 32;
constexpr size_t kUnits = 16;

/// One number for each unit. The compiler splits it into the vectors that the processor has.
struct alignas(64) Lanes {
  using Floats [[gnu::vector_size(4 * kUnits)]] = float;
  using Words [[gnu::vector_size(4 * kUnits)]] = int32_t;

  /// Adds `amount` times the other.
  void add(const Lanes& other, float amount) { values += other.values * amount; }
  /// Sets to 0 each lane in which `gate` is negative.
  void gateBy(const Lanes& gate) {
    values = reinterpret_cast<Floats>(reinterpret_cast<Words>(values) &
                                      ~(reinterpret_cast<Words>(gate.values) >> 31));
  }
  float operator[](size_t lane) const { return values[lane]; }

  Floats values{};
};

struct Embedding {
  void add(const Embedding& other, float amount) {
    low.add(other.low, amount);
    high.add(other.high, amount);
  }
  void gateBy(const Embedding& gate) {
    low.gateBy(gate.low);
    high.gateBy(gate.high);
  }
  float operator[](size_t i) const { return i < kUnits ? low[i] : high[i - kUnits]; }

  Lanes low;
  Lanes high;
};

template <class Vector>
using WeightsOf = std::array<float, sizeof(Vector) / sizeof(float)>;

/// The weights of some Lanes, an Embedding or a Head, in the order in which they are stored.
template <class Vector>
WeightsOf<Vector> weightsOf(const Vector& vector) {
  return __builtin_bit_cast(WeightsOf<Vector>, vector);
}

/// Makes one of those from the weights that `next` gives.
template <class Vector, class Next>
Vector fromWeights(Next next) {
  WeightsOf<Vector> weights;
  std::generate(weights.begin(), weights.end(), next);
  return __builtin_bit_cast(Vector, weights);
}

/// The small dense layers that turn the sum of a board's embeddings into its log odds of losing.
struct Head {
  /// Each layer's sums, and the same after the rectifier, which training needs again.
  struct Activations {
    Embedding sum;
    Embedding inputs = {};
    Lanes unitSums = {};
    Lanes units = {};
  };

  /// Starts from `active.sum`, and fills in the rest.
  float judge(Activations& active) const {
    active.inputs = active.sum;
    active.inputs.gateBy(active.sum);
    // Four separate sums let the additions overlap.
    std::array<Lanes, 4> parts{biases};
#pragma GCC unroll 32
    for (size_t i = 0; i < kWidth; ++i) parts[i % 4].add(toUnits[i], active.inputs[i]);
    active.unitSums.values = (parts[0].values + parts[1].values) + (parts[2].values + parts[3].values);
    active.units = active.unitSums;
    active.units.gateBy(active.unitSums);
    const Lanes terms{active.units.values * fromUnits.values + (active.sum.low.values * direct.low.values +
                                                                active.sum.high.values * direct.high.values)};
    using Four [[gnu::vector_size(16)]] = float;
    struct Fours {
      Four a, b, c, d;
    };
    const auto [a, b, c, d] = __builtin_bit_cast(Fours, terms);
    const Four four = (a + c) + (b + d);
    return (four[0] + four[2]) + (four[1] + four[3]) + kFirstLogOdds;
  }

  /// Added to every board. It is optimistic, so that training tries the boards that it does not know.
  static constexpr float kFirstLogOdds = -3;

  std::array<Lanes, kWidth> toUnits{};
  Lanes biases{};
  Lanes fromUnits{};
  /// From the sum straight to the result.
  Embedding direct{};
};

}  // namespace clew::twenty48
