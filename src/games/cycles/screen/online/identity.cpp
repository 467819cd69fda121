#include "games/cycles/screen/online/identity.hpp"

#include "core/date.hpp"
#include "core/text.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {
namespace {

constexpr const char* kNameKey = "cycles.name";
constexpr const char* kSiteKey = "cycles.server";
constexpr const char* kSeatKey = "cycles.seat";
/// No room keeps a seat for longer.
constexpr int64_t kSeatMilliseconds = core::kHour / 6;

struct KeptSeat {
  /// Reads "TIME TOKEN LINK". Anything else gives a seat with no code.
  explicit KeptSeat(const std::string& text) {
    const std::vector<std::string_view> words = core::words(text);
    if (words.size() != 3) return;
    time = core::parseInteger<int64_t>(words[0]).value_or(0);
    token = core::printable(words[1], 64);
    link = linkIn(words[2]);
  }

  static net::RoomLink linkIn(std::string_view text) {
    try {
      return net::parseRoomLink(text);
    } catch (const core::Error&) {
      return {};
    }
  }

  int64_t time = 0;
  std::string token;
  net::RoomLink link;
};

}  // namespace

std::string Identity::name() const {
  return core::printable(host_.settings().text(kNameKey), kLongestRiderName);
}

void Identity::setName(const std::string& name) const {
  host_.settings().setText(kNameKey, core::printable(core::trim(name), kLongestRiderName));
}

std::string Identity::site() const {
  const std::string chosen = host_.online().canHost() ? host_.settings().text(kSiteKey) : "";
  return KeptSeat::linkIn(chosen.empty() ? host_.online().homeSite() : chosen).site;
}

void Identity::chooseSite(const std::string& site) const { host_.settings().setText(kSiteKey, site); }

net::Hello Identity::helloFor(const net::RoomLink& link) const {
  net::Hello hello{.name = name()};
  const auto isThere = [&](const KeptSeat& seat) {
    return !link.code.empty() && seat.link.text() == link.text();
  };
  if (const KeptSeat own(host_.online().note()); isThere(own)) {
    hello.token = own.token;
  } else if (const KeptSeat other(host_.settings().text(kSeatKey)); isThere(other)) {
    hello.token = other.token;
    hello.ifAway = true;
  }
  return hello;
}

void Identity::keepSeat(const net::RoomLink& link, const std::string& token) const {
  const std::string text = std::to_string(host_.profile().now()) + ' ' + token + ' ' + link.text();
  host_.online().setNote(text);
  host_.settings().setText(kSeatKey, text);
}

void Identity::forgetSeat(const std::string& token) const {
  host_.online().setNote("");
  if (KeptSeat(host_.settings().text(kSeatKey)).token == token) host_.settings().setText(kSeatKey, "");
}

std::optional<net::RoomLink> Identity::lastRoom() const {
  const KeptSeat seat(host_.settings().text(kSeatKey));
  const bool isWhole = !seat.link.code.empty() && !seat.link.site.empty();
  return isWhole && seat.time > host_.profile().now() - kSeatMilliseconds ? std::optional(seat.link)
                                                                          : std::nullopt;
}

void askForName(games::GameHost& host) {
  host.online().askForLine(ui::tr("Your name"), Identity(host).name(),
                           [&host](const std::string& name) { Identity(host).setName(name); });
}

}  // namespace clew::cycles
