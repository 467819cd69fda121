#pragma once

#include "games/2048/rules/board.hpp"
#include "games/common/host.hpp"

namespace clew::twenty48 {

constexpr const char* kEditorRoute = "/setup";

/// Lets the player set tiles by hand, starting from the draft that was left, or else from `board`. `play`
/// gets the result, and whether a hint is wanted.
void showEditor(games::GameHost& host, const Board& board, std::function<void(const Board&, bool)> play);

}  // namespace clew::twenty48
