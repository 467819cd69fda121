#pragma once

#include <string>
#include <string_view>

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

constexpr int kLargestMap = 128;

struct MapSize {
  int width = 0;
  int height = 0;
};

/// Parses the line "W H" that starts a map.
MapSize parseMapSize(std::string_view line);

/// Parses a map, or one turn, of the 2010 contest protocol. `1` becomes blue and `2` red.
Round parseMap(std::string_view bytes);

/// Parses a map for a match that replays its draws. It also refuses one on which both starts are walled in.
Round parseArena(std::string_view bytes);

/// The round as a map, with its trails as walls, and `first` as the start `1`.
std::string formatMap(const Round& round, Side first = kBlue);

}  // namespace clew::cycles
