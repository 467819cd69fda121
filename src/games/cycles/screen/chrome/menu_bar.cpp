#include "games/cycles/screen/chrome/menu_bar.hpp"

#include "ui/text/translate.hpp"

namespace clew::cycles::window {

using namespace ui;

namespace {

constexpr Font kMenuFont{15, false};
constexpr Color kMenuEdge = rgb(0x8a867a);

/// Where each menu's title stands in the bar.
struct Titles {
  Font font = kMenuFont;
  std::vector<Rect> rects = {};
};

/// On a narrow screen the padding between titles shrinks, and then their font, to leave room for two tool
/// buttons.
Titles titlesOf(const Frame& frame, const std::vector<Menu>& menus) {
  constexpr float kLeastPadding = 12;
  constexpr float kLeastFont = 11;
  Titles titles;
  for (float padding = 26;; padding > kLeastPadding ? padding -= 2 : titles.font.size -= 1) {
    titles.rects.clear();
    float x = 4;
    for (const Menu& menu : menus) {
      const float width =
          std::max(theme::kMinTouchSize, frame.paint.measure(menu.title, titles.font) + padding);
      titles.rects.push_back({x, 0, width, kBarHeight});
      x += width;
    }
    if (x <= frame.screen.w - 2 * theme::kMinTouchSize - 4 || titles.font.size <= kLeastFont) return titles;
  }
}

void drawTitle(const Painter& paint, Rect rect, const std::string& title, Font font, bool lit) {
  if (lit) paint.rect(rect.inset(0, 4), kSelection);
  paint.text(title, rect.centre(), font, lit ? kWhite : kInk);
}

class DropDown final : public Screen {
 public:
  DropDown(Host& host, std::vector<Menu> menus, size_t open)
      : host_(host), menus_(std::move(menus)), open_(open) {}

  std::string status() const override { return tr("{0} menu", menus_[open_].title); }

  void draw(const Frame& frame) override {
    const Rect panel = panelRect(frame);
    frame.tree.cover(panel, [this] { host_.close(); });
    frame.tree.beginFocusScope(menus_[open_].title);
    drawTitles(frame);
    frame.paint.rect(panel.moved({4, 4}), kBlack.faded(0.35F));
    frame.paint.rect(panel.inset(-1), kMenuEdge);
    frame.paint.rect(panel, kWhite);
    frame.paint.gradient({panel.x, panel.y, 34, panel.h}, rgb(0xf6f4ea), rgb(0xdedac6));
    const std::vector<MenuItem>& items = menus_[open_].items;
    const Rect view = panel.inset(2);
    frame.tree.beginScroll(view, scroll_, real(items.size()) * theme::kMinTouchSize - view.h);
    Rect rest = view.moved({0, -scroll_});
    for (const MenuItem& item : items)
      drawItem(frame.with(frame.paint.withClip(view)), rest.cutTop(theme::kMinTouchSize), item);
    frame.tree.endScroll();
  }

 private:
  Rect panelRect(const Frame& frame) const {
    float width = 190;
    for (const MenuItem& item : menus_[open_].items)
      width = std::max(width, frame.paint.measure(item.label, kMenuFont) + 90);
    width = std::min(width, frame.screen.w - 12);
    const float x = std::min(titlesOf(frame, menus_).rects[open_].x, frame.screen.w - width - 6);
    // A menu that must scroll ends half way through a row, which shows that there is more.
    const float room = (frame.screen.h - kBarHeight - 8) / theme::kMinTouchSize;
    const float count = real(menus_[open_].items.size());
    const float rows = count <= room ? count : std::floor(room - 0.55F) + 0.55F;
    return {x, kBarHeight, width, rows * theme::kMinTouchSize + 4};
  }

  void drawTitles(const Frame& frame) {
    const Titles titles = titlesOf(frame, menus_);
    for (size_t i = 0; i < menus_.size(); ++i) {
      const Rect rect = titles.rects[i];
      const auto press = [this, i] {
        if (i == open_) host_.close();
        open_ = i;
      };
      const WidgetState look =
          frame.tree.add({.role = Role::Option, .label = menus_[i].title, .rect = rect, .press = press});
      if (i == open_ || look.hovered) drawTitle(frame.paint, rect, menus_[i].title, titles.font, true);
    }
  }

  void drawItem(const Frame& frame, Rect rect, const MenuItem& item) {
    const auto press = [this, &item] {
      host_.close();
      item.press();
    };
    const auto nextMenu = [this](int step) {
      open_ = (open_ + (step > 0 ? 1 : menus_.size() - 1)) % menus_.size();
    };
    const WidgetState look = frame.tree.add({.role = Role::Button,
                                             .label = item.label,
                                             .rect = rect,
                                             .value = item.checked ? tr("on") : "",
                                             .press = press,
                                             .adjust = nextMenu,
                                             .preferred = item.checked && menus_[open_].oneOfMany});
    const bool lit = look.hovered || look.held || look.focused;
    if (lit) frame.paint.rect(rect, kSelection);
    if (item.ruleAbove) frame.paint.rect({rect.x + 38, rect.y, rect.w - 42, 1}, rgb(0xc5c2b2));
    const Color ink = lit ? kWhite : kInk;
    const float y = rect.centre().y;
    if (item.checked) frame.paint.sprite("icon-check", {rect.x + 16, y}, 18, ink);
    frame.paint.text(item.label, {rect.x + 42, y}, frame.paint.fitted(item.label, kMenuFont, rect.w - 80),
                     ink, Align::Left);
    if (!frame.touch() && item.shortcut)
      frame.paint.text(frame.legend(*item.shortcut), {rect.right() - 12, y}, kMenuFont, ink, Align::Right);
  }

  Host& host_;
  std::vector<Menu> menus_;
  size_t open_;
  float scroll_ = 0;
};

}  // namespace

void menuBar(const Frame& frame, Host& host, const std::vector<Menu>& menus, const std::vector<Button>& tools,
             const std::string& title) {
  Rect bar{0, 0, frame.screen.w, kBarHeight};
  frame.paint.gradient(bar, rgb(0xfaf9f3), rgb(0xe4e0cd));
  frame.paint.rect({0, kBarHeight - 1, bar.w, 1}, kMenuEdge);
  const Titles titles = titlesOf(frame, menus);
  for (size_t i = 0; i < menus.size(); ++i) {
    const Rect rect = titles.rects[i];
    const WidgetState look = frame.tree.add(
        {.role = Role::Button, .label = menus[i].title, .rect = rect, .press = [&host, menus, i] {
           dropDown(host, menus, i);
         }});
    drawTitle(frame.paint, rect, menus[i].title, titles.font, look.hovered || look.held || look.focused);
  }
  bar.cutRight(4);
  for (const Button& tool : tools) {
    const Rect rect = bar.cutRight(theme::kMinTouchSize);
    const WidgetState look =
        frame.tree.add({.role = Role::Button, .label = tool.label, .rect = rect, .press = tool.press});
    const bool lit = look.hovered || look.held || look.focused;
    if (lit) frame.paint.rect(rect.inset(2, 4), kSelection);
    frame.paint.sprite(tool.icon, rect.centre(), 22, lit ? kWhite : kInk);
  }
  bar.cutLeft(titles.rects.back().right());
  if (!title.empty() && bar.w > 120)
    label(frame, frame.paint.elided(title, theme::kSmall, bar.w - 32), bar.inset(12, 0),
          {theme::kSmall, kInk, Align::Right});
}

void dropDown(Host& host, std::vector<Menu> menus, size_t open) {
  host.show(std::make_unique<DropDown>(host, std::move(menus), open));
}

}  // namespace clew::cycles::window
