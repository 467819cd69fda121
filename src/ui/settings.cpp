#include "ui/settings.hpp"

#include "ui/text/translate.hpp"

namespace clew::ui {
namespace {

std::vector<Setting::Option> languageOptions() {
  std::vector<Setting::Option> options;
  for (const Language& language : languages()) options.push_back({language.code, language.name});
  return options;
}

}  // namespace

const Setting kEffectsVolume{Setting::Kind::Slider, "sound.effects", N_("Effects"), "7"};
const Setting kAmbienceVolume{Setting::Kind::Slider, "sound.bed", N_("Ambience"), "5"};
const Setting kMusicVolume{Setting::Kind::Slider, "sound.music", N_("Music"), "6"};
const Setting kMuted{Setting::Kind::Toggle, "sound.muted", N_("Mute all"), "off"};
const Setting kLanguage{Setting::Kind::Choice, "language", N_("Language"), "en", languageOptions()};
const Setting kTheme{
    Setting::Kind::Choice, "theme", N_("Theme"), "dark", {{"dark", N_("Dark")}, {"light", N_("Light")}}};
const Setting kHighContrast{Setting::Kind::Toggle, "contrast.high", N_("High contrast"), "off"};
const Setting kVibration{Setting::Kind::Toggle, "vibration", N_("Vibration"), "on"};
const Setting kReducedMotion{Setting::Kind::Toggle, "motion.reduced", N_("Reduce motion"), "off"};

}  // namespace clew::ui
