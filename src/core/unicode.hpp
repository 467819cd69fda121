#pragma once

#include <cstdint>

namespace clew::core {

/// Whether it is a control character (C0, DEL or C1), which a terminal may take as a command.
constexpr bool isControl(uint32_t character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

}  // namespace clew::core
