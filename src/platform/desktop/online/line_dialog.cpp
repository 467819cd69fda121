#include "platform/desktop/online/line_dialog.hpp"

#include <utf8/checked.h>

#include "platform/desktop/sdl.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::desktop {

using namespace ui;

namespace {

class LineDialog final : public Dialog {
 public:
  LineDialog(Host& host, const std::string& label, std::shared_ptr<std::string> line,
             std::function<void(const std::string&)> then)
      : Dialog(host, label, {480}), line_(std::move(line)), then_(std::move(then)) {
    SDL_StartTextInput();
  }

  void closed() override { SDL_StopTextInput(); }
  std::string status() const override { return tr("{0}: {1}", Dialog::status(), *line_); }

  /// A key that types must not also steer, mute or press a button.
  bool intercept(const Event& event) override {
    if (!event.isKey() || event.device == Device::Gamepad) return false;
    const std::string& code = event.key.code;
    if (code == "Backspace" && event.kind != Event::Kind::KeyUp && !line_->empty()) {
      auto end = line_->end();
      utf8::prior(end, line_->begin());
      line_->erase(end, line_->end());
    }
    return code != "Escape" && !code.ends_with("Enter") && !code.ends_with("Tab");
  }

 private:
  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    const Rect field = rest.cutTop(48, 8);
    frame.paint.roundRect(field, 10, colors().well);
    frame.paint.roundOutline(field, 10, 2, colors().accent);
    const Rect room = field.inset(12, 0);
    const std::string shown = frame.paint.elided(*line_, theme::kBody, room.w - 4, Painter::Keep::End);
    label(frame, shown, room);
    frame.paint.rect({room.x + frame.paint.measure(shown, theme::kBody) + 1, room.y + 13, 2, 22},
                     colors().text);
    rest.cutTop(paragraph(frame, tr("Type, or paste with Ctrl+V."), rest, {theme::kSmall, colors().muted}),
                12);
    const auto done = [this] {
      host().close();
      then_(*line_);
    };
    button(frame, rest.cutTop(48), {tr("OK"), done, {}, Button::Kind::Primary});
    return rest.y - area.y;
  }

  std::shared_ptr<std::string> line_;
  std::function<void(const std::string&)> then_;
};

}  // namespace

void showLineDialog(Host& host, const std::string& label, std::shared_ptr<std::string> line,
                    std::function<void(const std::string&)> then) {
  host.show(std::make_unique<LineDialog>(host, label, std::move(line), std::move(then)));
}

}  // namespace clew::desktop
