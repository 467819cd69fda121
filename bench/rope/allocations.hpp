#pragma once

#include <cstddef>

namespace clew::rope_lab {

/// How many times this program has called operator new.
size_t allocations();

}  // namespace clew::rope_lab
