#include "ui/widgets/sheet.hpp"

#include "ui/text/translate.hpp"

namespace clew::ui {

void Sheet::handle(const Event& event) {
  if (event.pressed(Action::Back)) host_.close();
}

void Sheet::drawBar(const Frame& frame, Rect bar, const std::string& title,
                    const std::vector<Button>& icons) const {
  bar = Rect::around(bar.centre(), bar.w, theme::kMinTouchSize);
  button(frame, bar.cutLeft(theme::kMinTouchSize, 10),
         {tr("Back"), [this] { host_.close(); }, "icon-back", Button::Kind::Quiet});
  for (Button icon : icons) {
    icon.kind = Button::Kind::Quiet;
    button(frame, bar.cutRight(theme::kMinTouchSize, 6), icon);
  }
  label(frame, title, bar, {{20, true}});
}

}  // namespace clew::ui
