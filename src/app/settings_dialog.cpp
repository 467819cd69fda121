#include "app/settings_dialog.hpp"

#include "games/games.hpp"
#include "ui/translate.hpp"

namespace clew::app {

using namespace ui;

namespace {

const Sound kSample{{{Wave::Triangle, 0, 0.14F, 660, 660, 0.3F}}};

}  // namespace

SettingsDialog::SettingsDialog(Host& host) : Dialog(host, tr("Settings"), {460}) {}

float SettingsDialog::drawContent(const Frame& frame, Rect area) {
  Rect rest = area;
  drawGroup(frame, rest, tr("Sound"), {&kEffectsVolume, &kBedVolume, &kMuted});
  drawGroup(frame, rest, tr("Comfort"), {&kReducedMotion, &kGameSpeed});
  for (const games::Entry& game : games::all())
    drawGroup(frame, rest, tr(game.view.title), game.view.settings);
  return rest.y - area.y - 16;
}

void SettingsDialog::drawGroup(const Frame& frame, Rect& rest, const std::string& name,
                               const std::vector<const Setting*>& settings) {
  if (settings.empty()) return;
  label(frame, name, rest.cutTop(20), {theme::kButton, theme::kAccent});
  Settings& values = host().settings();
  for (const Setting* setting : settings) {
    if (setting->kind == Setting::Kind::Toggle) {
      toggle(frame, rest.cutTop(theme::kTarget), tr(setting->label), values.isOn(*setting),
             [&values, setting](bool on) { values.turn(*setting, on); });
    } else if (setting->kind == Setting::Kind::Volume) {
      slider(frame, rest.cutTop(theme::kTarget), tr(setting->label), values.number(*setting), kFullVolume,
             [this, &values, setting](int volume) {
               if (volume == values.number(*setting)) return;
               values.set(*setting, std::to_string(volume));
               if (setting == &kEffectsVolume) host().play(kSample);
             });
    } else {
      drawChoice(frame, rest, *setting);
    }
  }
  rest.cutTop(10);
}

void SettingsDialog::drawChoice(const Frame& frame, Rect& rest, const Setting& setting) {
  std::vector<std::string> options;
  options.reserve(setting.options.size());
  for (const Setting::Option& option : setting.options) options.push_back(tr(option.label));
  label(frame, tr(setting.label), rest.cutTop(30, 2));
  choice(frame, rest.cutTop(theme::kTarget, 8), tr(setting.label), options, host().settings().chosen(setting),
         [this, &setting](size_t index) { host().settings().set(setting, setting.options[index].value); });
}

}  // namespace clew::app
