#pragma once

#include "app/host.hpp"
#include "play/training/puzzle_book.hpp"

namespace clew::app {

/// The game must have puzzles.
play::PuzzleBook puzzleBook(AppHost& host, const games::Entry& game);

/// Opens a puzzle by its name, or with no name the one that suits the player. It says why if it cannot.
void showPuzzleScreen(AppHost& host, const games::Entry& game, std::string_view name);

}  // namespace clew::app
