#pragma once

#include <cstdint>

#include "core/message.hpp"

namespace clew::play {

enum class Grade : uint8_t { Best, Excellent, Good, Inaccuracy, Mistake, Blunder };

/// Grades a move by its chance over the best move's chance, both in any one unit.
Grade gradeOf(int64_t chance, int64_t best);

/// Its name in `clew review --json`.
std::string_view nameOf(Grade grade);
core::Message wordsFor(Grade grade);

}  // namespace clew::play
