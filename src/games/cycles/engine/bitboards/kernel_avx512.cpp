#include "games/cycles/engine/bitboards/kernel_body.hpp"

namespace clew::cycles {
namespace {

struct Avx512 {
  using Vector [[gnu::vector_size(32)]] = uint64_t;
  using Floats [[gnu::vector_size(32)]] = float;
};

}  // namespace

constinit const InstructionSet kAvx512 = instructionSet<Avx512>("AVX-512");

}  // namespace clew::cycles
