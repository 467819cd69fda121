#pragma once

#include "games/2048/rules/board.hpp"
#include "games/common/host.hpp"

namespace clew::twenty48 {

constexpr const char* kEditorRoute = "/setup";

/// What a board is set up for.
struct EditorUse {
  /// Without this, there is no Hint button.
  std::function<void(const Board&)> hint = {};
  std::function<void(const Board&)> play;
  /// For a use that takes only some boards: the one to start from, and what is wrong with a board, if
  /// anything. Such a use has no draft, no files and no choice of size.
  std::optional<Board> first = {};
  std::function<std::string(const Board&)> objection = {};
};

/// Lets the player set tiles by hand, starting from the draft that was left, or else from the game's board.
void showEditor(games::GameHost& host, const Board& inPlay, EditorUse use);

}  // namespace clew::twenty48
