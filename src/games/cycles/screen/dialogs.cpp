#include "games/cycles/screen/dialogs.hpp"

#include "games/cycles/engine/difficulty.hpp"
#include "games/cycles/play/rivals.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"
#include "ui/widgets/setting_row.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

static_assert(kFullStrength == kSliderMost);

Setting watchedLevel(const char* key, const char* label, const char* fallback) {
  return {Setting::Kind::Choice, key, label, fallback, levelOptions()};
}

const std::array kWatched{watchedLevel("cycles.watch.blue", N_("Blue"), "expert"),
                          watchedLevel("cycles.watch.red", N_("Red"), "champion")};

void strengthSlider(const Frame& frame, Rect rect, Settings& settings, const Setting& setting) {
  slider(
      frame, rect, tr("Strength {0}", settings.number(setting)), settings.number(setting), kFullStrength,
      [&settings, &setting](int strength) { settings.set(setting, std::to_string(strength)); },
      settings.get(setting), "strength");
}

class StrengthDialog final : public Dialog {
 public:
  explicit StrengthDialog(Host& host) : Dialog(host, tr(kStrength.label), {420}) {}

 private:
  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    strengthSlider(frame, rest.cutTop(theme::kMinTouchSize, 6), host().settings(), kStrength);
    const std::string about = tr(
        "At 0 it plays as Expert does. Up to 6 it slips less and less, and then it looks further and further "
        "ahead. Matches below 10 are counted apart.");
    rest.cutTop(paragraph(frame, about, rest, {theme::kBody, colors().muted}), 16);
    button(frame, rest.cutTop(48), {tr("OK"), [this] { host().close(); }});
    return rest.y - area.y;
  }
};

class WatchDialog final : public Dialog {
 public:
  WatchDialog(Host& host, std::function<void(Level, Level)> watch)
      : Dialog(host, tr("Watch two levels"), {460}), watch_(std::move(watch)) {}

 private:
  Level chosen(Side side) const { return kLevels[host().settings().chosen(kWatched[side])]; }

  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    for (const Setting& setting : kWatched) settingRow(frame, rest, host().settings(), setting);
    if (chosen(kBlue) == Level::Champion || chosen(kRed) == Level::Champion) {
      strengthSlider(frame, rest.cutTop(theme::kMinTouchSize, 10), host().settings(), kWatchedStrength);
    }
    const auto start = [this] {
      host().close();
      watch_(chosen(kBlue), chosen(kRed));
    };
    button(frame, rest.cutTop(48), {tr("Watch"), start, "icon-play", Button::Kind::Primary});
    return rest.y - area.y;
  }

  std::function<void(Level, Level)> watch_;
};

}  // namespace

void showStrengthDialog(Host& host) { host.show(std::make_unique<StrengthDialog>(host)); }

void showWatchDialog(Host& host, std::function<void(Level, Level)> watch) {
  host.show(std::make_unique<WatchDialog>(host, std::move(watch)));
}

}  // namespace clew::cycles
