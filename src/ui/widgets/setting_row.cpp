#include "ui/widgets/setting_row.hpp"

#include "ui/text/translate.hpp"

namespace clew::ui {

void settingRow(const Frame& frame, Rect& rest, Settings& settings, const Setting& setting,
                const std::function<void()>& onChange) {
  const auto set = [&settings, &setting, onChange](const std::string& value) {
    if (value == settings.get(setting)) return;
    settings.set(setting, value);
    onChange();
  };
  const std::string name = tr(setting.label);
  if (setting.kind == Setting::Kind::Toggle) {
    return toggle(frame, rest.cutTop(theme::kMinTouchSize), name, settings.isOn(setting),
                  [set](bool on) { set(on ? "on" : "off"); });
  }
  if (setting.kind == Setting::Kind::Slider) {
    return slider(frame, rest.cutTop(theme::kMinTouchSize), name, settings.number(setting), kSliderMost,
                  [set](int value) { set(std::to_string(value)); });
  }
  std::vector<std::string> options;
  options.reserve(setting.options.size());
  for (const Setting::Option& option : setting.options) options.push_back(tr(option.label));
  label(frame, name, rest.cutTop(26, 2));
  choice(
      frame, rest.cutTop(theme::kMinTouchSize, 8), name, options, settings.chosen(setting),
      [set, &setting](size_t index) { set(setting.options[index].value); }, setting.key);
}

}  // namespace clew::ui
