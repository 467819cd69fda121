#include "games/cycles/commands/commands.hpp"

#include "games/cycles/commands/bot.hpp"
#include "games/cycles/commands/match.hpp"
#include "games/cycles/commands/mining.hpp"
#include "games/cycles/commands/tournament.hpp"

namespace clew::cycles {

std::vector<shell::Command> commands() {
  return {botCommand(), matchCommand(), tournamentCommand(), puzzlesCommand()};
}

}  // namespace clew::cycles
