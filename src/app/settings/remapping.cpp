#include "app/settings/remapping.hpp"

#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

class Capture final : public Dialog {
 public:
  Capture(AppHost& host, const Control& control)
      : Dialog(host, tr(control.label), {400}), host_(host), control_(control) {}

  std::string status() const override { return Dialog::status() + '\n' + words(); }

  bool intercept(const Event& event) override {
    const Bindings before = host_.bindings();
    if (event.kind != Event::Kind::KeyDown ||
        !host_.bindings().bind(control_, event.key.code, host_.settings()))
      return false;
    tellOfSwap(before);
    host_.close();
    return true;
  }

 private:
  void tellOfSwap(const Bindings& before) {
    for (const Control& other : before.controls()) {
      for (const Device device : {Device::Keyboard, Device::Gamepad}) {
        const std::string& code = host_.bindings().codeOf(other, device);
        if (&other != &control_ && code != before.codeOf(other, device))
          host_.notify(tr("“{0}” had that one, and now has {1}.", tr(other.label), legendOf(code)));
      }
    }
  }

  std::string words() const {
    return *control_.button == '\0'
               ? tr("Press a key. Esc leaves it as it is.")
               : tr("Press a key, or a gamepad's button. Esc or Start leaves it as it is.");
  }

  float drawContent(const Frame& frame, Rect area) override {
    return paragraph(frame, words(), area, {theme::kBody, colors().muted});
  }

  AppHost& host_;
  const Control& control_;
};

}  // namespace

void drawRemapping(const Frame& frame, Rect& rest, AppHost& host) {
  rest.cutTop(paragraph(frame,
                        tr("Keys go by their place, in any layout. Alone you can use both sets of "
                           "directions; in a duel the second steers red."),
                        rest, {theme::kSmall, colors().muted}),
              8);
  for (const Control& control : host.bindings().controls()) {
    std::string bound = legendOf(host.bindings().codeOf(control, Device::Keyboard));
    if (const std::string& button = host.bindings().codeOf(control, Device::Gamepad); !button.empty())
      bound = tr("{0} · gamepad {1}", bound, legendOf(button));
    listItem(frame, rest.cutTop(theme::kMinTouchSize), {tr(control.label), "", bound, "", [&host, &control] {
                                                          host.show(std::make_unique<Capture>(host, control));
                                                        }});
  }
  rest.cutTop(8);
  const auto reset = [&host] { host.bindings().reset(host.settings()); };
  button(frame, rest.cutTop(48, 10), {tr("Restore the usual controls"), reset, "icon-undo"});
}

}  // namespace clew::app
