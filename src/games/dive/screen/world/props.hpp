#pragma once

#include "games/dive/screen/world/draw_context.hpp"
#include "games/dive/screen/world/lighting.hpp"

namespace clew::dive {

/// Draws what the hose operates (gates, anemones and wheels), and also bells and currents.
class Props {
 public:
  explicit Props(const State& state);

  void update(const State& state, float seconds);
  /// Bodies are drawn before the darkness, which hides them. Signs are drawn after it.
  void drawBodies(const DrawContext& context) const;
  void drawUnshaded(const DrawContext& context) const;
  void addLights(const State& state, Lights& lights) const;

  ui::Vec centreOfGate(size_t gate) const { return gates_[gate].rock.bounds.centre(); }

 private:
  struct GateView {
    Seabed::Rock rock;
    /// 1 while it is shut, fading to 0.
    float solidity;
  };
  struct AnemoneView {
    ui::Vec outward;
    float glow;
  };

  void drawGate(const DrawContext& context, size_t index) const;
  void drawGateSign(const DrawContext& context, size_t index) const;
  void drawAnemone(const DrawContext& context, size_t index) const;
  void drawWheelSigns(const DrawContext& context, const Wheel& wheel) const;

  std::vector<GateView> gates_;
  std::vector<AnemoneView> anemones_;
  std::vector<float> wheelAngles_;
  int32_t hoseOut_;
};

}  // namespace clew::dive
