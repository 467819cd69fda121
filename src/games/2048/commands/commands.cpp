#include "games/2048/commands/commands.hpp"

#include <iostream>

#include "core/text.hpp"
#include "games/2048/rules/board.hpp"
#include "shell/files.hpp"

namespace clew::twenty48 {
namespace {

core::Direction parseDirection(std::string_view word) {
  for (const core::Direction direction : core::kDirections) {
    if (core::lowercase(word) == core::name(direction)) return direction;
  }
  throw core::Error("{0} is not up, right, down or left", core::quote(word));
}

void answer(std::string_view line) {
  const size_t gap = line.find_last_of("\t ");
  if (gap == std::string_view::npos) throw core::Error("expected a board, a tab and a direction");
  const Board board = parseBoard(line.substr(0, gap));
  const Tilt result = tilt(board, parseDirection(line.substr(gap + 1)));
  std::cout << formatBoard(result.board) << '\t' << result.gained << '\t' << (result.moved ? 1 : 0) << '\n'
            << std::flush;
}

/// False at the end of input.
bool answerNextLine() {
  const std::optional<std::string> line = shell::readLine();
  if (line && !core::trim(*line).empty()) answer(core::trim(*line));
  return line.has_value();
}

int move(const shell::Args& /*args*/) {
  int64_t line = 1;
  while (core::within({"standard input: line {0}", line}, answerNextLine)) ++line;
  return shell::kSuccess;
}

}  // namespace

std::vector<shell::Command> commands() {
  return {
      {.name = "move",
       .summary = "Answer each line BOARD<TAB>DIRECTION with BOARD<TAB>GAINED<TAB>MOVED, with no new tile",
       .example = R"(printf '2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,4\tleft\n' | clew 2048 move)",
       .parameters = {},
       .run = move}};
}

}  // namespace clew::twenty48
