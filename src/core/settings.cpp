#include "core/settings.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace clew::core {
namespace {

size_t indexOf(const Setting& setting, const std::string& value) {
  const auto found = std::find_if(setting.options.begin(), setting.options.end(),
                                  [&](const Setting::Option& option) { return option.value == value; });
  return static_cast<size_t>(found - setting.options.begin());
}

bool allows(const Setting& setting, const std::string& value) {
  switch (setting.kind) {
    case Setting::Kind::Toggle: return value == "on" || value == "off";
    case Setting::Kind::Slider: return parseInteger<uint8_t>(value).value_or(UINT8_MAX) <= kSliderMost;
    case Setting::Kind::Choice: return indexOf(setting, value) < setting.options.size();
  }
  return false;
}

}  // namespace

std::string Settings::get(const Setting& setting) const {
  for (const Values* source : {&values_, &suggested_}) {
    const auto found = source->find(setting.key);
    if (found != source->end() && allows(setting, found->second)) return found->second;
  }
  return setting.fallback;
}

size_t Settings::chosen(const Setting& setting) const { return indexOf(setting, get(setting)); }

void Settings::set(const Setting& setting, const std::string& value) {
  if (get(setting) != value) setText(setting.key, value);
}

std::string Settings::text(const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? "" : found->second;
}

void Settings::setText(const std::string& key, const std::string& value) {
  if (text(key) == value) return;
  changes_[key] = value;
  ++revision_;
  if (value.empty()) {
    values_.erase(key);
  } else {
    values_[key] = value;
  }
}

void Settings::load(Values values) {
  if (values != values_) ++revision_;
  values_ = std::move(values);
}

Settings::Values Settings::takeChanges() { return std::exchange(changes_, {}); }

}  // namespace clew::core
