#pragma once

#include <bit>
#include <span>
#include <vector>

#include "games/2048/engine/grids/features.hpp"
#include "games/2048/engine/network/head.hpp"

namespace clew::twenty48 {

/// A network's embeddings, in little more memory than their data takes. Most are a step times an amount of
/// one byte for each weight. The few that need more are wide.
class Embeddings {
 public:
  /// The weights of one, in fixed point.
  using Weights = std::array<int16_t, kWidth>;

  Embeddings() = default;
  /// `indices` are those of the features that have an embedding, in rising order, and each is below
  /// `indexCount`. The amounts go in `room`, which needs `bytesFor` them.
  Embeddings(size_t indexCount, std::span<const uint32_t> indices, char* room);
  static constexpr size_t bytesFor(size_t count) { return (count + 2) * kWidth; }

  /// Gives the next of the indices its embedding, and fills its part of the room.
  void add(int16_t step, const Weights& amounts);

  /// Their sum, still in fixed point.
  [[gnu::always_inline]] Embedding sumOf(const Features& features) const {
    Wide total{};
#pragma GCC unroll 27
    for (const uint32_t index : features.indices()) {
      const Block block = blocks_[index / 32];
      const uint32_t upTo = block.present << (31 - index % 32);
      const uint32_t row = (block.before + static_cast<uint32_t>(std::popcount(upTo))) & -(upTo >> 31);
      // Each row has both parts, one of them zero, since a branch here could not be predicted.
      const Form form = forms_[row];
      const Wide& wide = wides_[form / kSteps];
      const Shorts amounts = narrows_[row].pairs;
      const auto step = static_cast<uint16_t>(form % kSteps);
      total.first +=
          wide.first + reinterpret_cast<Shorts>(reinterpret_cast<SignedShorts>(amounts << 8) >> 8) * step;
      total.second +=
          wide.second + reinterpret_cast<Shorts>(reinterpret_cast<SignedShorts>(amounts) >> 8) * step;
    }
    struct alignas(64) Pairs {
      Lanes::Words words;
    };
    using UnsignedWords [[gnu::vector_size(4 * kUnits)]] = uint32_t;
    const Lanes::Words words = __builtin_bit_cast(Pairs, total).words;
    const Lanes::Words low =
        reinterpret_cast<Lanes::Words>(reinterpret_cast<UnsignedWords>(words) << 16) >> 16;
    return {{__builtin_convertvector(low, Lanes::Floats)},
            {__builtin_convertvector(words >> 16, Lanes::Floats)}};
  }

 private:
  using Shorts [[gnu::vector_size(2 * kUnits)]] = uint16_t;
  using SignedShorts [[gnu::vector_size(2 * kUnits)]] = int16_t;

  /// Weights are interleaved so that shifts alone can widen them, which every platform does quickly.
  struct alignas(64) Wide {
    Shorts first;
    Shorts second;
  };
  struct alignas(kWidth) Narrow {
    Shorts pairs;
  };

  /// 32 indices: which of them have a row, and how many rows come before. Row 0 is all zeros.
  struct Block {
    uint32_t present = 0;
    uint32_t before = 0;
  };

  /// A row's place among the wide ones times kSteps, plus its step.
  using Form = uint32_t;
  static constexpr Form kSteps = 256;

  std::vector<Block> blocks_;
  std::vector<Form> forms_{0};
  std::vector<Wide> wides_{Wide{}};
  Narrow* narrows_ = nullptr;
};

}  // namespace clew::twenty48
