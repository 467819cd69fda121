#include "games/dive/screen/pages/shelf.hpp"

#include "core/date.hpp"
#include "games/dive/screen/editor/words.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::dive {

using namespace ui;

namespace {

class ShelfDialog final : public Dialog {
 public:
  ShelfDialog(Host& host, Drafts drafts, std::function<void(const Draft&)> edit, std::vector<Button> buttons)
      : Dialog(host, tr("Your caves"), {400}),
        drafts_(std::move(drafts)),
        edit_(std::move(edit)),
        buttons_(std::move(buttons)) {}

 private:
  ListItem itemOf(const Draft& draft, const Painter& paint, float width) const {
    const bool best = draft.shared.best.has_value();
    return {.title = paint.elided(nameOfCave(draft.shared), theme::kButton, width - 80),
            .detail = tr("{0} · {1}", core::formatUtcDate(draft.savedAt),
                         best ? wordsToBeat(draft.shared) : tr("A draft")),
            .aside = "",
            .picture = best ? "icon-check" : "icon-edit",
            .press =
                [this, &draft] {
                  host().close();
                  edit_(draft);
                },
            .id = draft.key};
  }

  float drawContent(const Frame& frame, Rect area) override {
    const float top = area.y;
    for (const Button& each : buttons_) {
      button(frame, area.cutTop(48, 8),
             {each.label,
              [this, &each] {
                host().close();
                each.press();
              },
              each.icon, each.kind});
      if (&each != buttons_.data()) continue;
      area.cutTop(listRows(frame, area, drafts_.all.size(), 60,
                           [&](size_t index) { return itemOf(drafts_.all[index], frame.paint, area.w); }),
                  6);
    }
    if (drafts_.unreadable > 0)
      area.cutTop(paragraph(
          frame, tr("Caves that are damaged or need a newer Clew: {0}. They are kept.", drafts_.unreadable),
          area, {theme::kSmall, colors().muted}));
    return area.y - top;
  }

  Drafts drafts_;
  std::function<void(const Draft&)> edit_;
  std::vector<Button> buttons_;
};

}  // namespace

void showShelf(Host& host, Drafts drafts, std::function<void(const Draft&)> edit,
               std::vector<Button> buttons) {
  host.show(std::make_unique<ShelfDialog>(host, std::move(drafts), std::move(edit), std::move(buttons)));
}

}  // namespace clew::dive
