#pragma once

#include "games/dive/screen/world/draw_context.hpp"
#include "games/dive/screen/world/lighting.hpp"

namespace clew::dive {

/// Draws the movers: blocks on their rails, sluices in their slots, and mills. The page loads it after its
/// first frame, and so its functions must stay whole.
class Machines {
 public:
  /// `fraction` is how far the rules have come from the last tick to this one.
  [[gnu::noinline]] void update(const State& state, float seconds, float fraction);
  /// Bodies are drawn before the darkness, which hides them. Signs are drawn after it.
  [[gnu::noinline]] void drawBodies(const DrawContext& context) const;
  [[gnu::noinline]] void drawUnshaded(const DrawContext& context) const;
  [[gnu::noinline]] void addLights(const State& state, Lights& lights) const;

 private:
  struct View {
    Seabed::Rock body;
    ui::Vec centre;
    /// It fades while the mover has given way to the winch.
    float solidity = 1;
    /// For a block: how near the hose's pull is to moving it, which is 1.
    float strain = 0;
  };

  static void drawBlock(const DrawContext& context, const Thing& block, const View& view);
  static void drawBlockSigns(const DrawContext& context, const Thing& block, const View& view);
  static void drawSluice(const DrawContext& context, const Thing& sluice, const View& view);
  static void drawSluiceSign(const DrawContext& context, const Mover& sluice, const View& view);
  static void drawMill(const DrawContext& context, const Thing& mill, const View& view);

  std::vector<View> views_;
};

}  // namespace clew::dive
