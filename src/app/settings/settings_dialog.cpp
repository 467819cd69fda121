#include "app/settings/settings_dialog.hpp"

#include "app/settings/remapping.hpp"
#include "app/settings/your_data.hpp"
#include "play/clock.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"
#include "ui/widgets/setting_row.hpp"

namespace clew::app {

using namespace ui;
using Extra = System::Extra;

namespace {

const Sound kSample{{{Wave::Triangle, 0, 0.14F, 660, 660, 0.3F}}};

class SettingsDialog final : public Dialog {
 public:
  explicit SettingsDialog(AppHost& host) : Dialog(host, tr("Settings"), {500, true}), host_(host) { name(); }

  /// The language may change while it is open.
  void update(float seconds) override {
    Dialog::update(seconds);
    name();
  }

 private:
  void name() {
    retitle(tr("Settings"));
    setTabs({tr("General"), tr("Games"), tr("Controls"), tr("Your data")}, tab());
  }

  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    if (tab() == 0) drawGeneral(frame, rest);
    for (const games::Entry& game : games::all()) {
      if (tab() == 1) drawGroup(frame, rest, tr(game.title), game.view().settings);
    }
    if (tab() == 2) drawRemapping(frame, rest, host_);
    if (tab() == 3) drawYourData(frame, rest, host_);
    return rest.y - area.y - 10;
  }

  void drawGeneral(const Frame& frame, Rect& rest) {
    System& system = host_.system();
    settingRow(frame, rest, host_.settings(), kLanguage);
    settingRow(frame, rest, host_.settings(), kTheme);
    rest.cutTop(8);
    drawGroup(frame, rest, tr("Sound"), {&kEffectsVolume, &kMusicVolume, &kAmbienceVolume, &kMuted});
    std::vector comfort{&kHighContrast, &kReducedMotion, &play::kGameSpeed};
    if (system.offers(Extra::Vibration)) comfort.insert(comfort.begin(), &kVibration);
    drawGroup(frame, rest, tr("Comfort"), comfort);
    if (system.offers(Extra::FullScreen))
      button(frame, rest.cutTop(48, 10),
             {tr("Full screen"), [&system] { system.toggleFullScreen(); }, "icon-screen"});
  }

  void drawGroup(const Frame& frame, Rect& rest, const std::string& name,
                 const std::vector<const Setting*>& settings) {
    if (settings.empty()) return;
    label(frame, name, rest.cutTop(20), {theme::kButton, colors().accent});
    for (const Setting* setting : settings) {
      settingRow(frame, rest, host_.settings(), *setting, [this, setting] {
        if (setting == &kEffectsVolume) host_.play(kSample);
      });
    }
    rest.cutTop(10);
  }

  AppHost& host_;
};

}  // namespace

void showSettingsDialog(AppHost& host) { host.show(std::make_unique<SettingsDialog>(host)); }

}  // namespace clew::app
