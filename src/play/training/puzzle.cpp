#include "play/training/puzzle.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::play {

Puzzle Puzzle::parse(std::string_view name) {
  constexpr int kHardest = 4000;
  const size_t hyphen = name.find('-');
  const std::optional<int> difficulty = core::parseInteger<int>(name.substr(0, hyphen));
  if (hyphen == std::string_view::npos || !difficulty || *difficulty > kHardest)
    throw core::Error(N_("it is damaged"));
  return {std::string(name.substr(hyphen + 1)), *difficulty};
}

}  // namespace clew::play
