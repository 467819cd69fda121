#pragma once

namespace clew::rope_lab {

/// Hangs a load on each kind of rope, sweeps a turning paddle through it, and prints the faults and the
/// stretch.
void comparePaddles();

}  // namespace clew::rope_lab
