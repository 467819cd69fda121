#include "ui/settings.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::ui {
namespace {

size_t indexOf(const Setting& setting, const std::string& value) {
  const auto found = std::find_if(setting.options.begin(), setting.options.end(),
                                  [&](const Setting::Option& option) { return option.value == value; });
  return static_cast<size_t>(found - setting.options.begin());
}

bool allows(const Setting& setting, const std::string& value) {
  switch (setting.kind) {
    case Setting::Kind::Toggle: return value == "on" || value == "off";
    case Setting::Kind::Volume: return core::parseInteger<uint8_t>(value).value_or(UINT8_MAX) <= kFullVolume;
    case Setting::Kind::Choice: return indexOf(setting, value) < setting.options.size();
  }
  return false;
}

}  // namespace

const Setting kEffectsVolume{Setting::Kind::Volume, "sound.effects", N_("Effects"), "7"};
const Setting kBedVolume{Setting::Kind::Volume, "sound.bed", N_("Ambience"), "5"};
const Setting kMuted{Setting::Kind::Toggle, "sound.muted", N_("Mute all"), "off"};
const Setting kReducedMotion{Setting::Kind::Toggle, "motion.reduced", N_("Reduce motion"), "off"};
const Setting kGameSpeed{Setting::Kind::Choice,
                         "speed",
                         N_("Game speed (slower games rank apart)"),
                         "100",
                         {{"50", N_("Half")}, {"75", N_("Easier")}, {"100", N_("Full")}}};

std::string Settings::get(const Setting& setting) const {
  for (const Values* source : {&values_, &suggested_}) {
    const auto found = source->find(setting.key);
    if (found != source->end() && allows(setting, found->second)) return found->second;
  }
  return setting.fallback;
}

size_t Settings::chosen(const Setting& setting) const { return indexOf(setting, get(setting)); }

void Settings::set(const Setting& setting, const std::string& value) {
  if (get(setting) == value) return;
  values_[setting.key] = value;
  changed_ = true;
}

bool Settings::takeChanged() { return std::exchange(changed_, false); }

}  // namespace clew::ui
