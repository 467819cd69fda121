#include "games/dive/caves/campaign.hpp"

#include "games/dive/caves/tiled.hpp"

namespace clew::dive {

core::Options optionsOfDive(std::string_view name) {
  return {{"dive", std::string(name)},
          {"cave", formatCave(readTiledMap(core::findAsset(caveMaps(), name)).cave)}};
}

}  // namespace clew::dive
