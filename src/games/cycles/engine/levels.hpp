#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/random.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// The computer players. The blind spots of the three classic ones are their character (docs/games.md).
enum class Level : uint8_t { Easy, Hard, Expert, Champion };

inline constexpr std::array kLevels{Level::Easy, Level::Hard, Level::Expert, Level::Champion};

/// Its name in commands and records.
std::string_view name(Level level);
std::optional<Level> findLevel(std::string_view text);

/// A safe move while there is one, and otherwise straight on. It takes no time, so for Champion, whose
/// search is a class of its own, it is the move to fall back on: Expert's.
Direction chooseMove(Level level, const Round& round, Side side, core::Random& random);

}  // namespace clew::cycles
