#include "games/2048/commands/commands.hpp"
#include "games/cycles/commands/commands.hpp"
#include "shell/command.hpp"

int main(int argc, char** argv) {
  using namespace clew;
  const shell::Command root{
      .name = "clew",
      .summary = "An arcade of three games about the line you leave behind",
      .example = "clew cycles match expert hard",
      .parameters = {},
      .run = {},
      .children = {
          {"cycles", "Light Cycles", "clew cycles match expert hard", {}, {}, cycles::commands()},
          {"2048", "2048", "clew 2048 move", {}, {}, twenty48::commands()},
      }};
  return shell::dispatch(root, CLEW_VERSION, argc, argv);
}
