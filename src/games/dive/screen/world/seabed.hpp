#pragma once

#include "games/dive/screen/world/biomes.hpp"
#include "games/dive/screen/world/metres.hpp"
#include "ui/draw/painter.hpp"

namespace clew::dive {

/// A cave's rock, with procedurally placed sand, stones and plants.
class Seabed {
 public:
  struct Rock {
    /// Clockwise on the screen, so that `normal` of an edge points into the rock.
    std::vector<ui::Vec> outline;
    ui::Rect bounds;
    Kind kind = Kind::Rock;
  };

  explicit Seabed(const Cave& cave);

  const std::vector<Rock>& rocks() const { return rocks_; }
  /// Kelp sways, and bends away from the diver.
  void drawKelp(const ui::Painter& paint, ui::Rect view, float time, ui::Vec diver) const;
  /// Draws everything that stands still: the rock, with its sand, stones and corals.
  void drawRock(const ui::Painter& paint, ui::Rect view) const;

 private:
  struct Patch {
    std::vector<ui::Vec> outline;
    ui::Rect bounds;
    ui::Color color;
  };
  struct Plant {
    /// The sprite's name, or null for kelp.
    const char* art;
    ui::Vec root;
    float size;
    float lean;
    ui::Color color;
  };
  class Decorator;

  static void drawBlade(const ui::Painter& paint, const Plant& kelp, float time, ui::Vec diver);

  std::vector<Rock> rocks_;
  const Biome* biome_;
  std::vector<std::vector<Patch>> grain_;  // for each rock; marble and timber have some
  std::vector<Patch> patches_;
  std::vector<Plant> plants_;
};

/// Draws only the stretches that are in view, since the seabed's outline is long.
void drawRim(const ui::Painter& paint, const std::vector<ui::Vec>& outline, ui::Rect view, float width,
             ui::Color color);
ui::Rect boundsOf(std::span<const ui::Vec> points);
Seabed::Rock rockOf(const rope::Polygon& outline, Kind kind);

}  // namespace clew::dive
