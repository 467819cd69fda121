#include "app/home/home_screen.hpp"

#include <utility>

#include "core/date.hpp"
#include "play/daily.hpp"
#include "ui/draw/motion.hpp"
#include "ui/text/translate.hpp"

namespace clew::app {

using namespace ui;

namespace {

constexpr float kCardRadius = 18;

/// The thread that runs from the ball, under the title, with a loop of the given radius.
void drawThread(const Painter& paint, Vec from, float toX, float loop, float size, float time) {
  std::vector<Vec> thread;
  constexpr int kPoints = 140;
  const float span = toX - from.x;
  for (int i = 0; i <= kPoints; ++i) {
    const float t = real(i) / kPoints;
    const float wave = std::sin(t * 9 - time * 1.2F) * size * 0.07F * t;
    const float looped = easeInOut(progress(t, 0.62F, 0.3F));
    const float turn = 2 * kPi * looped;
    // The thread all but stops advancing while it goes round the loop.
    const float along = loop > 0 ? (t - 0.2F * looped) / 0.8F : t;
    thread.push_back(from + Vec{along * span + std::sin(turn) * loop, wave + (std::cos(turn) - 1) * loop});
  }
  paint.stroke(thread, size * 0.042F, colors().accent);
}

void drawCaption(const Frame& frame, const games::Entry& game, const games::Standing& standing, Rect area,
                 bool roomy) {
  const float radius = roomy ? 26 : 21;
  if (area.w > 220) {
    const Vec centre = area.cutRight(2 * radius, 10).centre();
    frame.paint.circle(centre, radius, colors().accent);
    frame.paint.sprite("icon-play", centre, radius * 1.1F, colors().onAccent);
  }
  std::string note = standing.best.empty() ? tr(game.tagline) : standing.best;
  if (standing.waiting) {
    note = tr("Continue · {0}", standing.best);
    if (standing.best.empty() || frame.paint.fitted(note, theme::kSmall, area.w).size < 12)
      note = tr("Continue your game");
  }
  area = Rect::around(area.centre(), area.w, roomy ? 56 : 44);
  frame.paint.text(tr(game.title), {area.x, area.y + area.h * 0.26F},
                   frame.paint.fitted(tr(game.title), roomy ? theme::kTitle : Font{20, true}, area.w),
                   colors().text, Align::Left);
  const Font font = frame.paint.fitted(note, theme::kSmall, area.w);
  frame.paint.text(note, {area.x, area.y + area.h * 0.78F}, font,
                   standing.best.empty() && !standing.waiting ? colors().muted : colors().accent,
                   Align::Left);
}

}  // namespace

HomeScreen::HomeScreen(AppHost& host) : host_(host) {
  for (const games::Entry& game : games::all()) {
    if (game.definition != nullptr) cards_.push_back({game});
  }
}

std::string HomeScreen::status() const { return tr("Clew. Choose a game."); }

void HomeScreen::update(float seconds) {
  if (!alive_) return;
  time_ += seconds;
  for (Card& card : cards_) {
    if (card.poster) card.poster->update(seconds);
  }
}

void HomeScreen::catchUp() {
  const std::pair today{host_.profile().now() / core::kDay, &currentLanguage()};
  const bool stale = std::exchange(knownFor_, today) != today;
  if (stale) streak_ = play::Daily(host_.profile(), host_.profile().now()).streak();
  for (Card& card : cards_) {
    if (card.poster ? !stale : !host_.loader().hasCode(card.game)) continue;
    card.standing = card.game.view().standing(host_.profile());
    if (!card.poster) card.poster = card.game.view().poster();
  }
}

void HomeScreen::draw(const Frame& frame) {
  catchUp();
  frame.paint.rect(frame.screen, colors().ground);
  frame.tree.beginFocusScope("home");
  const bool roomy = frame.screen.w >= 800 && frame.screen.h >= 560;
  Rect area = frame.screen.inset(roomy ? 40 : 14, roomy ? 32 : 12);
  area = Rect::around(area.centre(), std::min(area.w, 1160.F),
                      std::min(area.h, frame.upright() ? 1100.F : 660.F));
  const Rect header = area.cutTop(roomy ? 124 : 52, roomy ? 18 : 8);
  const float gap = roomy ? 24 : 10;
  const Rect doors = area.cutBottom(roomy             ? 56
                                    : frame.upright() ? 52
                                                      : theme::kMinTouchSize,
                                    roomy ? 20 : gap);
  for (size_t i = 0; i < cards_.size(); ++i) {
    drawCard(frame, cards_[i],
             frame.upright() ? area.row(i, cards_.size(), gap) : area.column(i, cards_.size(), gap));
  }
  drawDoors(frame, doors);
  drawHeader(frame, header, roomy);
}

void HomeScreen::drawDoors(const Frame& frame, Rect row) {
  std::vector<Button> doors{{tr("Online"), [this] { host_.showOnline(""); }, "icon-online"},
                            {streak_ > 0 ? tr("Daily · {0}", streak_) : tr("Daily"),
                             [this] { host_.showDaily(); }, streak_ > 0 ? "icon-flame" : "icon-daily"},
                            {tr("Replays"), [this] { host_.showReplays(); }, "icon-replays"}};
  for (const games::Entry& entry : games::all()) {
    if (entry.definition == nullptr)
      doors.push_back({tr(entry.title), [this, id = entry.id] { host_.go(id); }, "icon-lab"});
  }
  // On a narrow screen a long word takes room from the short ones.
  const auto need = [&](const Button& door) {
    return row.w < 400 ? frame.paint.measure(door.label, theme::kCaption) + 20 : 1;
  };
  const float gap = row.w > 700 && row.h > 50 ? 24 : row.w < 400 ? 6 : 10;
  float needed = 0;
  for (const Button& door : doors) needed += need(door);
  const float scale = (row.w - gap * real(doors.size() - 1)) / needed;
  Rect rest = row;
  for (Button& door : doors) {
    door.kind = Button::Kind::Quiet;
    (row.w < 700 ? tool : button)(frame, rest.cutLeft(need(door) * scale, gap), door);
  }
}

void HomeScreen::drawHeader(const Frame& frame, Rect area, bool roomy) {
  Rect top = area.cutTop(roomy ? 88 : area.h);
  const auto place = [&] {
    return Rect::around(top.cutRight(theme::kMinTouchSize, 6).centre(), theme::kMinTouchSize,
                        theme::kMinTouchSize);
  };
  button(frame, place(),
         {tr("Settings"), [this] { host_.showSettings(); }, "icon-settings", Button::Kind::Quiet});
  button(frame, place(), {tr("About"), [this] { host_.showHelp(0); }, "icon-help", Button::Kind::Quiet});

  const float size = top.h;
  const Vec ball = top.cutLeft(size, size * 0.14F).centre();
  const Rect title = label(frame, "Clew", top.moved({0, -size * 0.05F}), {{size * 0.66F, true}});
  const float end = std::min(top.right() - 8, title.right() + size * 3.2F);
  drawThread(frame.paint, ball + Vec{0, size * 0.41F}, end, end - title.right() > size ? size * 0.24F : 0,
             size, time_);
  frame.paint.sprite("clew", ball, size);
  if (roomy)
    label(frame, tr("Three games about the line you leave behind"), area.moved({4, 4}),
          {{19, false}, colors().muted});
}

void HomeScreen::drawCard(const Frame& frame, const Card& card, Rect rect) {
  const std::string_view id = card.game.id;
  const auto open = [this, &game = card.game] {
    lastPlayed_ = game.id;
    host_.playOwn(game);
  };
  const WidgetState look = frame.tree.add({.role = Role::Button,
                                           .label = tr(card.game.title),
                                           .rect = rect,
                                           .value = card.standing.best,
                                           .press = open,
                                           .preferred = id == lastPlayed_});
  if (look.hovered && !look.held && !host_.reducedMotion()) rect = rect.moved({0, -4});
  const bool roomy = rect.h > 300 && rect.w > 260;
  Rect picture = rect;
  const Rect caption = picture.cutBottom(roomy ? 88 : 56);
  if (card.poster) {
    card.poster->draw(frame.paint.withClip(picture), picture);
  } else {
    frame.paint.gradient(picture, colors().raised, colors().ground);
    frame.paint.sprite(card.game.icon, picture.centre(), std::min(picture.w, picture.h) * 0.5F);
  }
  frame.paint.rect(caption, look.hovered || look.held ? colors().raised : colors().panel);
  drawCaption(frame, card.game, card.standing, caption.inset(roomy ? 20 : 14, 0), roomy);
  frame.paint.maskCorners(rect, kCardRadius, colors().ground);
  frame.paint.roundOutline(rect, kCardRadius, 1.5F, look.hovered ? colors().accent : colors().raised);
  focusRing(frame, rect, kCardRadius, look);
}

}  // namespace clew::app
