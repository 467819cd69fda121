#include "games/cycles/screen/online/entrance.hpp"

#include "core/text.hpp"
#include "games/cycles/play/rivals.hpp"
#include "games/cycles/screen/online/identity.hpp"
#include "games/cycles/screen/online/room_screen.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

/// Reads what a player has typed or pasted. Only on the desktop may it be a server's address alone.
net::RoomLink linkOf(games::GameHost& host, std::string_view text) {
  net::RoomLink link = net::parseRoomLink(text);
  if (link.code.empty() && !host.online().canHost()) throw core::Error(N_("it names no room"));
  if (link.site.empty()) link.site = Identity(host).site();
  if (link.site.empty())
    throw core::Error(N_("a code alone names no server, so paste the room's whole link"));
  return link;
}

class Entrance final : public Dialog {
 public:
  explicit Entrance(games::GameHost& host)
      : Dialog(host, tr("Play online"), {440}),
        host_(host),
        statistics_(countOnlineMatches(host.profile().history())) {}

  std::string route() const override { return "online"; }
  void askForCode(const std::string& text) { ask(tr("The room's code or link"), text); }

 private:
  void enter(const Visit& visit) {
    host_.close();
    enterRoom(host_, visit);
  }

  void hostHere() {
    try {
      const games::OnlineSystem::Hosting hosting = host_.online().host();
      enter({{hosting.site, ""}});
      if (!hosting.hasPage) host_.notify(tr("The page is not installed here, so only desktops can join."));
    } catch (const core::Error& cause) {
      tell(host_, tr("Hosting failed"), {tr(cause)});
    }
  }

  void ask(const std::string& label, const std::string& text) {
    host_.online().askForLine(label, text,
                              [this, label, open = std::weak_ptr(open_)](const std::string& answer) {
                                if (!core::trim(answer).empty() && !open.expired()) follow(label, answer);
                              });
  }

  void follow(const std::string& label, const std::string& answer) {
    try {
      const net::RoomLink link = linkOf(host_, answer);
      link.code.empty() ? Identity(host_).chooseSite(link.site) : enter({link});
    } catch (const core::Error& cause) {
      showMenu(host_, tr("That cannot be opened"), {tr(cause)},
               {{tr("Try again"), [this, label, answer] { ask(label, answer); }, "icon-edit",
                 Button::Kind::Primary}});
    }
  }

  std::vector<Button> buttons() {
    const Identity identity(host_);
    const std::string site = identity.site();
    std::vector<Button> all;
    if (const std::optional<net::RoomLink> last = identity.lastRoom())
      all.push_back({tr("Return to your room"), [this, last] { enter({*last}); }, "icon-back"});
    if (!site.empty()) {
      all.push_back({tr("Open a room"), [this, site] { enter({{site, ""}}); }, "icon-share"});
      all.push_back({tr("Quick match"), [this, site] { enter({{site, ""}, true}); }, "icon-play"});
    }
    if (host_.online().canHost())
      all.push_back({tr("Host on this network"), [this] { hostHere(); }, "icon-home"});
    all.push_back({tr("Join a room"), [this] { askForCode(""); }, "icon-paste"});
    if (host_.online().canHost())
      all.push_back(
          {tr("Choose a server"), [this, site] { ask(tr("The server's address"), site); }, "icon-online"});
    all.push_back({identity.name().empty() ? tr("Your name") : identity.name(),
                   [&host = host_] { askForName(host); }, "icon-edit", Button::Kind::Plain, "name"});
    all.front().kind = Button::Kind::Primary;
    return all;
  }

  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    std::string words =
        tr("Ride Light Cycles against friends. Send them a link, and they need nothing else.");
    if (statistics_.won + statistics_.lost > 0)
      words = tr("Won {0} · Lost {1}", statistics_.won, statistics_.lost);
    rest.cutTop(paragraph(frame, words, rest, {theme::kBody, colors().muted}), 16);
    const std::vector<Button> all = buttons();
    const size_t columns = area.w > 480 ? 2 : 1;
    Rect row;
    for (size_t i = 0; i < all.size(); ++i) {
      if (i % columns == 0) row = rest.cutTop(48, 10);
      button(frame, row.column(i % columns, columns, 10), all[i]);
    }
    return rest.y - area.y - 10;
  }

  games::GameHost& host_;
  Statistics statistics_;
  /// The page's text field may answer after this dialog has gone.
  std::shared_ptr<bool> open_ = std::make_shared<bool>();
};

}  // namespace

void showOnline(games::GameHost& host, std::string_view room) {
  if (room.empty()) return host.show(std::make_unique<Entrance>(host));
  try {
    enterRoom(host, {linkOf(host, room)});
  } catch (const core::Error& cause) {
    tell(host, tr("That cannot be opened"), {tr(cause)});
  }
}

void mendCode(games::GameHost& host, const std::string& code) {
  auto owned = std::make_unique<Entrance>(host);
  Entrance& entrance = *owned;
  host.show(std::move(owned));
  entrance.askForCode(code);
}

}  // namespace clew::cycles
