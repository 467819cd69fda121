#pragma once

#include "games/dive/play/making/tools.hpp"
#include "games/dive/screen/world/seabed.hpp"

namespace clew::dive {

/// A cave as its maker sees it: all lit, all still, and with what each thing reaches. Painters are in metres.
class Plan {
 public:
  explicit Plan(const Cave& cave);

  void draw(const ui::Painter& paint, ui::Rect view) const;
  /// The raft, and the things other than the rock that the cave is dug out of.
  ui::Rect bounds() const;

 private:
  void drawWater(const ui::Painter& paint, ui::Rect view) const;
  void drawRocks(const ui::Painter& paint, ui::Rect view) const;
  void drawLinks(const ui::Painter& paint) const;

  Cave cave_;
  std::vector<Seabed::Rock> rocks_;
  std::optional<ui::Rect> block_;
};

/// `gate` is a gate's own number, which gives it its colour.
void drawThing(const ui::Painter& paint, const Thing& thing, int32_t gate = 0);
/// The stroke under way, and the selected thing's grips. `unit` is the metres in a unit of the screen.
void drawTools(const ui::Painter& paint, const Tools& tools, const Cave& cave, float unit);

}  // namespace clew::dive
