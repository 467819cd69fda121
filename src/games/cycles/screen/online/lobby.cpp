#include "games/cycles/screen/online/lobby.hpp"

#include "games/cycles/play/arenas.hpp"
#include "games/cycles/play/rivals.hpp"
#include "games/cycles/screen/chrome/panel.hpp"
#include "games/cycles/screen/field_view.hpp"
#include "games/cycles/screen/online/identity.hpp"
#include "games/cycles/screen/online/room_words.hpp"
#include "games/cycles/screen/wording.hpp"
#include "ui/draw/qr_code.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

using SeatKind = net::SeatView::Kind;

constexpr net::Millis kWaitForStranger = 15'000;

bool isLoopback(const std::string& site) {
  const std::string host = site.substr(site.find("//") + 2);
  return host.starts_with("127.") || host.starts_with("localhost") || host.starts_with("[::1]");
}

/// One of several choices. The present one is ticked, and has the focus.
Button optionOf(std::string label, bool present, std::function<void()> choose) {
  return {std::move(label), std::move(choose), present ? "icon-check" : "",
          present ? Button::Kind::Primary : Button::Kind::Plain};
}

std::string arenaLabel(const std::string& arena) {
  for (const Setting::Option& option : kArena.options) {
    if (arena == option.value) return tr(option.label);
  }
  return tr(kArena.label);
}

}  // namespace

void Lobby::update() {
  const net::RoomView& room = *client_.room();
  const bool alone =
      room.quick && !client_.match() && client_.seat() == kBlue && room.seats[kRed].kind == SeatKind::Open;
  if (!alone) return aloneSince_.reset();
  const net::Millis now = client_.connection().now();
  if (!aloneSince_) aloneSince_ = now;
  if (now - *aloneSince_ < kWaitForStranger || std::exchange(offered_, true)) return;
  std::vector<Button> buttons;
  buttons.reserve(kLevels.size() + 1);
  for (const Level level : kLevels)
    buttons.push_back({levelName(level), [this, level] { seat(kRed, level); }});
  buttons.push_back({tr("Keep waiting"), {}});
  showMenu(host_, tr("Nobody has come"), {tr("Ride against the computer instead?")}, std::move(buttons));
}

void Lobby::draw(const Frame& frame, Rect area, const std::string& heard) {
  const net::RoomView& room = *client_.room();
  const bool roomy = area.h > (frame.upright() ? 540 : 440);
  const float gap = roomy ? 12 : 6;
  const float seatHeight = roomy ? 54 : theme::kMinTouchSize;
  const float seats = real(room.seats.size()) * seatHeight;
  const float controls = seats + theme::kMinTouchSize + (roomy ? 56 : 48) + 2 * gap;
  const float words = roomy ? 44 : 32;
  Rect waiting;
  if (frame.upright()) {
    drawInvitation(frame, area.cutTop(std::min(area.h - controls - words - gap, area.w * 0.92F), gap));
    waiting = area.cutTop(area.h - controls);
  } else {
    area = Rect::around(area.centre(), area.w, std::min(area.h, 400.F));
    Rect left = area.cutLeft(area.w * 0.46F, 2 * gap);
    waiting = left.cutBottom(words + 8);
    drawInvitation(frame, left);
  }
  fittedParagraph(frame, heard.empty() ? waitingText(client_) : heard, waiting,
                  {theme::kBody, colors().accent, Align::Centre});

  const Rect ready = area.cutBottom(roomy ? 56 : 48, gap);
  const Rect choices = area.cutBottom(theme::kMinTouchSize, gap);
  for (const Side seat : sidesOf(room.seats.size())) drawSeat(frame, area.cutTop(seatHeight), seat);
  drawChoices(frame, choices);
  if (!client_.seat()) return;
  const bool isReady = room.seats[*client_.seat()].ready;
  button(frame, ready,
         {isReady ? tr("Not ready") : tr("Ready"), [this, isReady] { client_.send(net::Ready{!isReady}); },
          isReady ? "icon-close" : "icon-check", isReady ? Button::Kind::Plain : Button::Kind::Primary,
          "ready"});
}

void Lobby::drawInvitation(const Frame& frame, Rect area) {
  const net::RoomLink& link = client_.connection().link();
  if (qrCode_.empty()) qrCode_ = host_.online().qrCode(link.text());
  plate(frame.paint, area);
  Rect rest = area.inset(10);
  // The code's picture stands above the words, or beside them where that makes it much larger.
  constexpr float kWords = 30 + 6 + theme::kMinTouchSize;
  const float beside = std::min(rest.h, rest.w - 150);
  const float above = std::min(rest.w, rest.h - kWords - 8);
  const bool stacked = above > 0.8F * beside;
  const float side = stacked ? above : beside;
  const Rect box = Rect::around(
      (stacked ? rest.cutTop(rest.h - kWords - 8, 8) : rest.cutLeft(side, 10)).centre(), side, side);
  drawQrCode(frame.paint, box, qrCode_);
  frame.tree.add({Role::Text, tr("The room's QR code"), box});

  rest = Rect::around(rest.centre(), std::min(rest.w, 280.F), kWords);
  label(frame, net::spaced(link.code), rest.cutTop(30, 6), {{26, true}, colors().text, Align::Centre});
  const auto copy = [this, link] {
    host_.copy(link.text());
    if (isLoopback(link.site))
      tell(host_, tr("Only for this computer"),
           {tr("This link works on no other device. To let phones in, start the server with --host 0.0.0.0, "
               "and open the address that it prints.")});
  };
  button(frame, rest, {tr("Copy link"), copy, "icon-share"});
}

std::string Lobby::stateOf(Side seat) const {
  const net::SeatView& view = client_.room()->seats[seat];
  if (view.kind == SeatKind::Open) return client_.isOpener() ? tr("Add a computer") : "";
  if (view.kind == SeatKind::Computer) return tr("Computer");
  if (view.away) return tr("Away");
  return tr("{0} · {1}", tr("{0} ms", client_.delayOf(seat)), view.ready ? tr("Ready") : tr("Not ready"));
}

void Lobby::drawSeat(const Frame& frame, Rect row, Side seat) {
  const net::SeatView& view = client_.room()->seats[seat];
  const bool open = view.kind == SeatKind::Open;
  std::string name = open ? tr("Open seat") : riderName(*client_.room(), seat);
  std::function<void()> press;
  if (seat == client_.seat()) {
    name = tr("{0} (you)", name);
    press = [this] { askForName(host_); };
  } else if (client_.isOpener() && view.kind != SeatKind::Person) {
    press = [this, seat] { chooseFor(seat); };
  }
  const std::string state = stateOf(seat);
  const WidgetState look = frame.tree.add({.role = press ? Role::Button : Role::Text,
                                           .label = name,
                                           .rect = row,
                                           .value = state,
                                           .press = press,
                                           .id = "seat " + std::to_string(seat)});
  const Rect face = row.inset(0, 2);
  frame.paint.roundRect(face, 10, press && (look.hovered || look.held) ? colors().raised : colors().panel);
  focusRing(frame, face.inset(2), 8, look);
  Rect rest = face.inset(10, 0);
  frame.paint.withOpacity(open ? 0.35F : 1).sprite(kBikeArt[seat], rest.cutLeft(34, 8).centre(), 36);
  if (press) frame.paint.sprite("icon-edit", rest.cutRight(18, 6).centre(), 18, colors().muted);
  const Font small{12, true};
  const Rect aside = rest.cutRight(frame.paint.measure(state, small), 8);
  const bool isReady = view.kind == SeatKind::Person && view.ready && !view.away;
  frame.paint.text(state, aside.centre(), small, isReady ? colors().good : colors().muted);
  drawName(frame.paint, name, rest, {theme::kButton, open ? colors().muted : colors().text});
}

void Lobby::drawChoices(const Frame& frame, Rect row) {
  const net::RoomView& room = *client_.room();
  const std::string riders = tr(kRiders.options[room.seats.size() - 2].label);
  if (!client_.isOpener()) {
    label(frame, tr("{0} · {1}", riders, arenaLabel(room.arena)), row,
          {theme::kBody, colors().muted, Align::Centre});
    return;
  }
  button(frame, row.column(0, 2, 8), {.label = riders, .press = [this] { chooseRiders(); }, .id = "riders"});
  button(frame, row.column(1, 2, 8),
         {.label = arenaLabel(room.arena), .press = [this] { chooseArena(); }, .id = "arena"});
}

void Lobby::seat(Side side, std::optional<Level> level) {
  net::Arrange arrange = client_.arrangement();
  if (side < arrange.seats.size()) arrange.seats[side] = level;
  client_.send(arrange);
}

void Lobby::chooseFor(Side side) {
  std::vector<Button> buttons{{tr("A friend"), [this, side] { seat(side, std::nullopt); }}};
  for (const Level level : kLevels)
    buttons.push_back({levelName(level), [this, side, level] { seat(side, level); }});
  showMenu(host_, tr("Who rides here?"), {}, std::move(buttons));
}

void Lobby::chooseRiders() {
  std::vector<Button> buttons;
  const std::vector<net::SeatView>& seats = client_.room()->seats;
  for (size_t riders = 2; riders <= kMostRiders; ++riders) {
    const auto isPerson = [](const net::SeatView& view) { return view.kind == SeatKind::Person; };
    if (riders < seats.size() &&
        std::any_of(seats.begin() + static_cast<ptrdiff_t>(riders), seats.end(), isPerson))
      continue;
    const auto choose = [this, riders] {
      net::Arrange arrange = client_.arrangement();
      arrange.seats.resize(riders);
      client_.send(arrange);
    };
    buttons.push_back(optionOf(tr(kRiders.options[riders - 2].label), riders == seats.size(), choose));
  }
  showMenu(host_, tr(kRiders.label), {}, std::move(buttons));
}

void Lobby::chooseArena() {
  std::vector<Button> buttons;
  buttons.reserve(kArena.options.size());
  for (const Setting::Option& arena : kArena.options) {
    const auto choose = [this, &arena] {
      client_.send(net::Arrange{arena.value, client_.arrangement().seats});
    };
    buttons.push_back(optionOf(tr(arena.label), client_.room()->arena == arena.value, choose));
  }
  showMenu(host_, tr(kArena.label), {}, std::move(buttons));
}

void Lobby::react() {
  std::vector<Button> buttons;
  buttons.reserve(net::kReactions.size());
  for (const net::Reaction reaction : net::kReactions)
    buttons.push_back({reactionText(reaction), [this, reaction] { client_.send(net::React{reaction}); }});
  showMenu(host_, tr("React"), {}, std::move(buttons));
}

}  // namespace clew::cycles
