#include "games/cycles/engine/bitboards/kernel_body.hpp"

namespace clew::cycles {
namespace {

struct Vector128 {
  using Vector [[gnu::vector_size(16)]] = uint64_t;
  using Floats [[gnu::vector_size(16)]] = float;
};

}  // namespace

constinit const InstructionSet kVector128 = instructionSet<Vector128>("128-bit");

}  // namespace clew::cycles
