#pragma once

#include "app/system.hpp"
#include "play/store/storage.hpp"
#include "play/work/background.hpp"

namespace clew::app {

/// What the system says of its user, which holds until the player chooses otherwise.
struct Preferences {
  ui::Device device = ui::Device::Mouse;
  bool reducedMotion = false;
  bool highContrast = false;
  /// Best first, with commas between them.
  std::string locales = {};
};

/// What a platform gives the arcade.
struct Platform {
  play::Storage& storage;
  ui::Speaker& speaker;
  play::Background& background;
  System& system;
  /// Unix time in milliseconds.
  std::function<int64_t()> now;
  uint64_t entropy = 0;
  Preferences preferences = {};
};

struct Viewport {
  /// In the units of pointer events: CSS pixels, or a window's points.
  ui::Vec size;
  /// Device pixels to each of those.
  float density = 1;
};

}  // namespace clew::app
