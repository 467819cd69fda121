#include "games/dive/caves/campaign.hpp"

#include "games/dive/caves/tiled.hpp"

namespace clew::dive {

Cave campaignCave(size_t chapter, int edition) {
  return readTiledMap(core::findEdition(caveMaps(), kDives.at(chapter), edition)).cave;
}

Setup campaignDive(size_t chapter) {
  const int edition = core::newestEdition(caveMaps(), kDives.at(chapter));
  return {.site = Site::campaign(chapter),
          .edition = edition,
          .cave = formatCave(campaignCave(chapter, edition))};
}

}  // namespace clew::dive
