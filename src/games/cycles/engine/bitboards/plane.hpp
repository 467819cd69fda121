#pragma once

#include <cstring>
#include <utility>

#include "games/cycles/engine/bitboards/bits.hpp"

#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace clew::cycles {

/// A bitboard as a value, in vectors of 64-bit words. `Set::Vector` is one word, or a GCC vector of two or
/// four. Each instruction set has a `Set` type of its own, so that the linker never mixes their code.
template <class Set, size_t ShapeIndex>
class Plane {
 public:
  static constexpr int kStride = kShapes[ShapeIndex].stride;
  static constexpr int kWords = kShapes[ShapeIndex].words();

  Plane() = default;
#if defined(__wasm__)
  // The compiler would call memcpy, and Emscripten's leaves WebAssembly for a copy of 512 bytes or more.
  Plane(const Plane& other) { *this = other; }
  Plane& operator=(const Plane& other) {
#pragma GCC unroll 8
    for (int i = 0; i < kCount; ++i) parts_[i] = other.parts_[i];
    return *this;
  }
#endif

  static Plane load(const Bits& bits) {
    return make([&](int i) {
      Vector vector;
      std::memcpy(&vector, bits.field() + ptrdiff_t{i} * kLanes, sizeof vector);
      return vector;
    });
  }

  void store(Bits& bits) const {
#pragma GCC unroll 8
    for (int i = 0; i < kCount; ++i)
      std::memcpy(bits.field() + ptrdiff_t{i} * kLanes, &parts_[i], sizeof(Vector));
  }

  static Plane only(Spot spot) {
    const auto word = static_cast<uint64_t>(spot - Bits::kFirst) / 64;
    const uint64_t bit = uint64_t{1} << (spot & 63);
    return make([&](int i) -> Vector {
      const auto first = static_cast<uint64_t>(i) * kLanes;
      if constexpr (kLanes == 1) {
        return first == word ? bit : 0;
      } else {
        return reinterpret_cast<Vector>(laneNumbers(Lanes{}) + first == word) & bit;
      }
    });
  }

  Plane operator&(const Plane& other) const {
    return make([&](int i) { return parts_[i] & other.parts_[i]; });
  }
  Plane operator|(const Plane& other) const {
    return make([&](int i) { return parts_[i] | other.parts_[i]; });
  }
  Plane operator-(const Plane& other) const {
    return make([&](int i) { return parts_[i] & ~other.parts_[i]; });
  }

  /// The cells whose neighbour at an offset of `Step` spots is in this set.
  template <int Step>
  Plane beside() const {
    return make([&](int i) { return shifted<Step>(i); });
  }

  /// These cells and their neighbours.
  Plane grown() const {
    return make([&](int i) {
      return parts_[i] | shifted<1>(i) | shifted<-1>(i) | shifted<kStride>(i) | shifted<-kStride>(i);
    });
  }

  bool any() const {
    Vector all{};
#pragma GCC unroll 8
    for (int i = 0; i < kCount; ++i) all |= parts_[i];
#if defined(__AVX2__)
    if constexpr (kLanes == 4)
      return _mm256_testz_si256(reinterpret_cast<__m256i>(all), reinterpret_cast<__m256i>(all)) == 0;
#endif
    uint64_t word = 0;
    for (int i = 0; i < kLanes; ++i) word |= lane(all, i);
    return word != 0;
  }

  int count() const {
    int total = 0;
    eachWord([&](int /*index*/, uint64_t word) { total += __builtin_popcountll(word); });
    return total;
  }

  template <class Visit>
  void eachWord(Visit visit) const {
#pragma GCC unroll 8
    for (int i = 0; i < kCount; ++i) {
#pragma GCC unroll 4
      for (int j = 0; j < kLanes; ++j) visit(i * kLanes + j, lane(parts_[i], j));
    }
  }

 private:
  using Vector = typename Set::Vector;
  static constexpr int kLanes = sizeof(Vector) / 8;
  static constexpr int kCount = kWords / kLanes;
  using Lanes = std::make_integer_sequence<int, kLanes>;

  template <class Part>
  static Plane make(Part part) {
    Plane plane;
#pragma GCC unroll 8
    for (int i = 0; i < kCount; ++i) plane.parts_[i] = part(i);
    return plane;
  }

  static uint64_t lane(Vector vector, [[maybe_unused]] int index) {
    if constexpr (kLanes == 1) {
      return vector;
    } else {
      return vector[index];
    }
  }

  template <int... Lane>
  static Vector laneNumbers(std::integer_sequence<int, Lane...> /*lanes*/) {
    return Vector{Lane...};
  }

  Vector partOrNone(int i) const { return i >= 0 && i < kCount ? parts_[i] : Vector{}; }

  /// The vector that starts `Words` words after vector `i` does.
  template <int Words, int... Lane>
  Vector wordsOn(int i, std::integer_sequence<int, Lane...> /*lanes*/) const {
    constexpr int kInto = Words & (kLanes - 1);
    const int first = i + (Words - kInto) / kLanes;
    if constexpr (kInto == 0) {
      return partOrNone(first);
    } else {
      return __builtin_shufflevector(partOrNone(first), partOrNone(first + 1), (Lane + kInto)...);
    }
  }

  template <int Step>
  Vector shifted(int i) const {
    constexpr int kBits = Step & 63;
    constexpr int kWhole = (Step - kBits) / 64;
    if constexpr ((Step == 1 || Step == -1) && 64 % kStride == 0) {
      // No row crosses from one word into the next.
      return Step == 1 ? parts_[i] >> 1 : parts_[i] << 1;
    } else if constexpr (kBits == 0) {
      return wordsOn<kWhole>(i, Lanes{});
    } else {
      return wordsOn<kWhole>(i, Lanes{}) >> kBits | wordsOn<kWhole + 1>(i, Lanes{}) << (64 - kBits);
    }
  }

  Vector parts_[kCount];
};

}  // namespace clew::cycles
