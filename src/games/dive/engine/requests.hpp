#pragma once

#include "games/dive/caves/problem.hpp"
#include "games/dive/rules/cave.hpp"
#include "play/work/tasks.hpp"

namespace clew::dive {

/// What the check has found.
struct CheckedCave {
  /// As formatCave writes it. It is empty if no dive can start there, and the problems then say why.
  std::string cave;
  std::vector<Problem> problems = {};
  /// What the map has that is ignored, and may be meant so.
  std::vector<Problem> notes = {};
};

std::string packCheckedCave(const CheckedCave& checked);
CheckedCave unpackCheckedCave(std::string_view bytes);

/// Asks for a cave to be read and checked. It is refused if the text cannot be read at all.
struct CheckRequest {
  using Reply = play::SlowReply<CheckedCave, unpackCheckedCave>;
  /// A draft is in the form that formatCave writes, and its problems name things as drawingOf does.
  enum class Form : char { TiledMap = 'm', Draft = 'd' };

  std::string bytes() const { return static_cast<char>(form) + text; }

  Form form;
  std::string text;
};

}  // namespace clew::dive
