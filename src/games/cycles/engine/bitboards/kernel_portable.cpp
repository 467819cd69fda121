#include "games/cycles/engine/bitboards/kernel_body.hpp"

namespace clew::cycles {
namespace {

struct Portable {
  using Vector = uint64_t;
  using Floats = float;
};

}  // namespace

constinit const InstructionSet kPortable = instructionSet<Portable>("portable");

}  // namespace clew::cycles
