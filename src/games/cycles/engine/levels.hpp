#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/random.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// The computer players. The three classic ones have blind spots on purpose (docs/games.md).
enum class Level : uint8_t { Easy, Hard, Expert, Champion };

inline constexpr std::array kLevels{Level::Easy, Level::Hard, Level::Expert, Level::Champion};

/// Its name in commands and records.
std::string_view name(Level level);
std::optional<Level> findLevel(std::string_view text);

/// A safe move if there is one, and otherwise straight on. It does not search, so for Level::Champion it
/// gives Expert's move, as a fallback. The search is in the Champion class.
Direction chooseMove(Level level, const Round& round, Side side, core::Random& random);

}  // namespace clew::cycles
