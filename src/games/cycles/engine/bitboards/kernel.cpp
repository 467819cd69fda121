#include "games/cycles/engine/bitboards/kernel.hpp"

namespace clew::cycles {
namespace {

std::vector<const InstructionSet*> detect() {
#if defined(__wasm__)
  return {&kVector128};
#elif defined(__x86_64__)
  std::vector sets{&kPortable};
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt")) return sets;
  sets.push_back(&kVector128);
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return sets;
  sets.push_back(&kAvx2);
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vpopcntdq"))
    sets.push_back(&kAvx512);
  return sets;
#else
  return {&kPortable, &kVector128};
#endif
}

}  // namespace

const std::vector<const InstructionSet*>& instructionSets() {
  static const std::vector<const InstructionSet*> sets = detect();
  return sets;
}

}  // namespace clew::cycles
