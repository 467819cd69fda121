// The settings that hold for the whole arcade.
#pragma once

#include "core/settings.hpp"

namespace clew::ui {

using core::kSliderMost;
using core::Setting;
using core::Settings;

extern const Setting kEffectsVolume;
extern const Setting kAmbienceVolume;
extern const Setting kMusicVolume;
extern const Setting kMuted;
extern const Setting kLanguage;
extern const Setting kTheme;
extern const Setting kHighContrast;
extern const Setting kVibration;
extern const Setting kReducedMotion;

}  // namespace clew::ui
