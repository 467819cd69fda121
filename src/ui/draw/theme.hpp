#pragma once

#include "ui/draw/painter.hpp"

/// The arcade's palettes and its one type scale.
namespace clew::ui::theme {

struct Palette {
  Color ground;
  Color panel;
  /// The colours of a surface that is sunk into a panel, and of one that stands out from it.
  Color well;
  Color raised;
  Color line;
  Color text;
  Color muted;
  /// The highlight colour, which is that of the thread in Clew's logo.
  Color accent;
  Color onAccent;
  Color danger;
  Color good;
  bool light = false;
  /// High contrast: every control has an edge.
  bool highContrast = false;
};

const Palette& palette(bool light, bool highContrast);

/// The palette in use.
const Palette& colors();

/// Makes a palette the current one for the lifetime of this object.
class Scope {
 public:
  explicit Scope(const Palette& palette);
  ~Scope();
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

 private:
  const Palette* before_;
};

/// For what is drawn over dark water or the like, whichever theme is chosen.
inline const Palette& dark() { return palette(false, colors().highContrast); }

constexpr Font kDisplay{40, true};
constexpr Font kTitle{24, true};
constexpr Font kHeading{18, true};
constexpr Font kButton{16, true};
constexpr Font kBody{16, false};
constexpr Font kSmall{14, false};
constexpr Font kCaption{12, true};

/// The least size of anything that a finger presses.
constexpr float kMinTouchSize = 44;
constexpr float kRadius = 12;

}  // namespace clew::ui::theme

namespace clew::ui {
using theme::colors;
}
