#include "games/dive/caves/campaign.hpp"

#include "games/dive/caves/tiled/reader.hpp"

namespace clew::dive {
namespace {

/// In the order of kDives. Each is a quarter more than the time of the cave's stored dive, and 3 s.
// clang-format off
constexpr std::array<uint8_t, kDives.size()> kMedalSeconds{
    14, 12, 29, 36, 30, 29,
    28, 34, 23, 38, 30, 35,
    27, 34, 40, 37, 46, 72,
    27, 36, 41, 40, 45, 76,
    30, 40, 37, 50, 29, 42,
    20, 64, 32, 37, 25, 89,
    25, 18, 44, 30, 19, 62,
    21, 25, 43, 22, 53, 95,
    28, 57, 29, 45};
// clang-format on

/// The page loads it after the first frame, and so it must stay a function of its own.
[[gnu::noinline]] Setup laterDive(size_t chapter) {
  const int edition = core::newestEdition(caveMaps(), kDives.at(chapter));
  return {.site = Site::campaign(chapter),
          .edition = edition,
          .cave = formatCave(campaignCave(chapter, edition))};
}

}  // namespace

Cave campaignCave(size_t chapter, int edition) {
  return readTiledMap(core::findEdition(caveMaps(), kDives.at(chapter), edition)).cave;
}

Setup campaignDive(size_t chapter) {
  return chapter == 0 ? Setup{.site = Site::campaign(0), .cave = std::string(firstCave().front().bytes)}
                      : laterDive(chapter);
}

int32_t medalTicks(size_t chapter) { return kMedalSeconds.at(chapter) * kTicksPerSecond; }

std::string_view starterMap() { return core::findAsset(caveMaps(), "starter-cave"); }

}  // namespace clew::dive
