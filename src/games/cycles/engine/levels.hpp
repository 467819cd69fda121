#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/random.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// The three classic computer players. Their blind spots are their character (docs/games.md).
enum class Level : uint8_t { Easy, Hard, Expert };

inline constexpr std::array kLevels{Level::Easy, Level::Hard, Level::Expert};

/// Its name in commands and records.
std::string_view name(Level level);
std::optional<Level> findLevel(std::string_view text);

/// A safe move while there is one, and otherwise straight on.
Direction chooseMove(Level level, const Round& round, Side side, core::Random& random);

}  // namespace clew::cycles
