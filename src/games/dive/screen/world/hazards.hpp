#pragma once

#include <deque>

#include "games/dive/screen/world/draw_context.hpp"
#include "games/dive/screen/world/lighting.hpp"

namespace clew::dive {

constexpr ui::Color kAlarm = ui::rgb(0xff6f91);
/// For how long a clam or a sluice signals before it shuts.
constexpr int32_t kClamWarningTicks = milliseconds(1300);

/// Draws the things that cost air: clams, jellies, urchins and eels. For fairness, each is
/// visible in the dark.
class Hazards {
 public:
  explicit Hazards(const State& state);

  void update(const State& state, float seconds);
  /// Bodies are drawn before the darkness, which hides them. Signs are drawn after it.
  static void drawBodies(const DrawContext& context);
  void drawUnshaded(const DrawContext& context) const;
  static void addLights(const State& state, Lights& lights);

  /// Bends the drawn hose into the clams that hold it. Returns how many of its points the air reaches, past
  /// those and any mover.
  size_t pinch(const State& state, std::vector<ui::Vec>& hose) const;

 private:
  struct ClamView {
    ui::Vec outward;
    /// How far it is open, and how firmly it holds the hose, both from 0 to 1.
    float gape = 1;
    float grip = 0;
  };
  struct EelView {
    ui::Vec outward;
    /// From the head back.
    std::deque<ui::Vec> body;
    float opacity = 1;
  };

  ui::Vec mouthOf(const State& state, size_t clam) const;
  void drawClam(const DrawContext& context, size_t index) const;
  void drawClamSign(const DrawContext& context, size_t index) const;
  void drawEel(const DrawContext& context, size_t index) const;

  std::vector<ClamView> clams_;
  std::vector<EelView> eels_;
};

}  // namespace clew::dive
