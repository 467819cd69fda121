#pragma once

#include "games/common/host.hpp"
#include "games/common/puzzle_board.hpp"

namespace clew::twenty48 {

std::string_view puzzleList();
std::unique_ptr<games::PuzzleBoard> makePuzzleBoard(games::GameHost& host, std::string_view code);

}  // namespace clew::twenty48
