#pragma once

#include <array>

#include "games/dive/rules/cave.hpp"
#include "ui/draw/color.hpp"

namespace clew::dive {

/// The colours and the life of a cave.
struct Biome {
  struct Sky {
    ui::Color high;
    ui::Color middle;
    ui::Color low;
    /// How high the sun or the moon stands, in metres, and how much of its light gets under water.
    float sunHeight;
    float daylight;
  };
  struct Rock {
    ui::Color body;
    ui::Color rim;
    ui::Color stone;
    ui::Color sand;
  };
  /// A harmless creature.
  struct Swimmer {
    const char* art;
    float size;
    /// How many swim together.
    int shoal;
  };

  Sky sky;
  ui::Color shallowWater;
  ui::Color deepWater;
  Rock rock;
  std::array<ui::Color, 3> kelps;
  /// The share of plants that are kelp. The rest come from `corals`.
  float kelpShare;
  std::array<const char*, 3> corals;
  Swimmer swimmer;
};

const Biome& biomeOf(const Cave& cave);
const Biome& biomeOf(size_t index);

}  // namespace clew::dive
