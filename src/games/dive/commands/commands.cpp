#include "games/dive/commands/commands.hpp"

#include "games/dive/caves/tiled.hpp"
#include "games/dive/rules/rules.hpp"

namespace clew::dive {

std::vector<shell::Command> commands() { return {}; }

void vetCave(std::string_view bytes) { start(readTiledMap(bytes)); }

}  // namespace clew::dive
