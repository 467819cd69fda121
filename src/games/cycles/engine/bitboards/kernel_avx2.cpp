#include "games/cycles/engine/bitboards/kernel_body.hpp"

namespace clew::cycles {
namespace {

struct Avx2 {
  using Vector [[gnu::vector_size(32)]] = uint64_t;
  using Floats [[gnu::vector_size(32)]] = float;
};

}  // namespace

constinit const InstructionSet kAvx2 = instructionSet<Avx2>("AVX2");

}  // namespace clew::cycles
