#include "ui/widgets/dialog.hpp"

#include "ui/draw/motion.hpp"
#include "ui/text/translate.hpp"

namespace clew::ui {
namespace {

constexpr float kAppearSeconds = 0.14F;
constexpr float kPadding = 20;
constexpr float kHeader = 68;
constexpr float kTabs = theme::kMinTouchSize + 10;
constexpr float kTallest = 660;
/// Below this height a screen is a phone on its side.
constexpr float kLow = 480;

}  // namespace

bool Dialog::moving() const { return age_ < kAppearSeconds; }

void Dialog::setTabs(std::vector<std::string> names, size_t first) {
  tabs_ = std::move(names);
  tab_ = std::min(first, tabs_.size() - 1);
}

float Dialog::measureContent(const Frame& frame, float width) {
  Tree scratch;
  return drawContent(frame.with(frame.paint.withOpacity(0)).with(scratch), {0, 0, width, 0});
}

void Dialog::draw(const Frame& frame) {
  const bool low = frame.screen.h < kLow;
  const Rect room = frame.screen.inset(10);
  const float width = std::min(low ? std::max(shape_.width, 560.F) : shape_.width, room.w);
  const float content = measureContent(frame, width - 2 * kPadding) + kPadding + 6;
  const float natural = shape_.tall ? kTallest : kHeader + (tabs_.empty() || low ? 0 : kTabs) + content;
  const Rect panel = Rect::around(room.centre(), width, std::min(natural, room.h));

  const float shown = host_.reducedMotion() ? 1 : easeOut(progress(age_, 0, kAppearSeconds));
  frame.paint.rect(frame.screen, rgb(0x07081a).faded(colors().light ? 0.5F : 0.74F));
  const Frame inner =
      frame.with(frame.paint.with(Matrix::move({0, 14 * (1 - shown)})).withOpacity(0.4F + shown));
  inner.paint.roundRect(panel, 20, colors().panel);
  inner.paint.roundOutline(panel, 20, 1, colors().highContrast ? colors().text : colors().raised);
  frame.tree.cover(panel, [this] { host_.close(); });
  frame.tree.beginFocusScope(scope_);

  Rect rest = panel;
  drawHeader(inner, rest, low);
  drawScrolling(inner, rest, content);
}

void Dialog::drawHeader(const Frame& frame, Rect& rest, bool tabsBeside) {
  Rect header = rest.cutTop(kHeader - 6).inset(kPadding, 0);
  header = {header.x, header.y + 12, header.w + 8, theme::kMinTouchSize};
  button(frame, header.cutRight(theme::kMinTouchSize, 10),
         {tr("Close"), [this] { host_.close(); }, "icon-close", Button::Kind::Quiet});
  if (!tabs_.empty()) {
    const Rect row =
        tabsBeside ? header.cutRight(header.w * 0.68F, 10) : rest.cutTop(kTabs).inset(kPadding, 5);
    choice(frame, row, tr("Page"), tabs_, tab_, [this](size_t chosen) {
      tab_ = chosen;
      scroll_ = 0;
    });
  }
  label(frame, title_, header, {theme::kTitle});
}

void Dialog::drawScrolling(const Frame& frame, Rect view, float height) {
  const float range = height - view.h;
  view.cutBottom(8);
  frame.tree.beginScroll(view, scroll_, range);
  const Rect area{view.x + kPadding, view.y + 12 - scroll_, view.w - 2 * kPadding, 0};
  drawContent(frame.with(frame.paint.withClip(view)), area);
  frame.tree.endScroll();
  if (range < 1) return;
  const Color clear = colors().panel.faded(0);
  if (scroll_ > 0) frame.paint.gradient({area.x - 8, view.y, area.w + 16, 14}, colors().panel, clear);
  if (scroll_ < range)
    frame.paint.gradient({area.x - 8, view.bottom() - 28, area.w + 16, 28}, clear, colors().panel);
  const Rect rail = view.inset(0, 8);
  const float thumb = std::max(28.F, rail.h * view.h / height);
  frame.paint.roundRect({rail.right() - 9, rail.y + (rail.h - thumb) * scroll_ / range, 4, thumb}, 2,
                        colors().muted.faded(0.6F));
}

MenuDialog::MenuDialog(Host& host, std::string title, std::vector<std::string> paragraphs,
                       std::vector<Item> items)
    : Dialog(host, std::move(title), {paragraphs.empty() ? 340.F : 420.F}),
      paragraphs_(std::move(paragraphs)),
      items_(std::move(items)) {}

std::string MenuDialog::status() const {
  std::string text = Dialog::status();
  for (const std::string& words : paragraphs_) text += "\n" + words;
  return text;
}

float MenuDialog::drawContent(const Frame& frame, Rect area) {
  Rect rest = area;
  for (const std::string& words : paragraphs_) {
    rest.cutTop(paragraph(frame, words, rest, {theme::kBody, colors().muted}), 16);
  }
  const size_t columns = area.w > 480 && items_.size() > 1 ? 2 : 1;
  Rect row;
  for (size_t i = 0; i < items_.size(); ++i) {
    if (i % columns == 0) row = rest.cutTop(48, 10);
    Button shown = items_[i].button;
    shown.press = [this, item = items_[i]] {
      if (!item.staysOpen) host().close();
      if (item.button.press) item.button.press();
    };
    button(frame, row.column(i % columns, columns, 10), shown);
  }
  return rest.y - area.y - 10;
}

void showMenu(Host& host, std::string title, std::vector<std::string> paragraphs,
              std::vector<Button> buttons) {
  std::vector<MenuDialog::Item> items;
  items.reserve(buttons.size());
  for (Button& button : buttons) items.push_back({std::move(button)});
  host.show(std::make_unique<MenuDialog>(host, std::move(title), std::move(paragraphs), std::move(items)));
}

void tell(Host& host, std::string title, std::vector<std::string> paragraphs) {
  showMenu(host, std::move(title), std::move(paragraphs), {{tr("OK"), {}, {}, Button::Kind::Primary}});
}

void confirm(Host& host, std::string question, std::string detail, Button giveUp) {
  showMenu(host, std::move(question), {std::move(detail)},
           {{tr("Keep playing"), {}, {}, Button::Kind::Primary}, std::move(giveUp)});
}

}  // namespace clew::ui
