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

constexpr size_t kSeatsKept = 4;

net::RoomLink linkIn(std::string_view text) {
  try {
    return net::parseRoomLink(text);
  } catch (const core::Error&) {
    return {};
  }
}

struct KeptSeat {
  int64_t time = 0;
  std::string token;
  net::RoomLink link;
};

/// Each line is "TIME TOKEN LINK", and the newest is first. Any other line is passed over.
std::vector<KeptSeat> readSeats(const std::string& text) {
  std::vector<KeptSeat> seats;
  for (const std::string_view line : core::lines(text)) {
    const std::vector<std::string_view> words = core::words(line);
    if (words.size() != 3) continue;
    KeptSeat seat{core::parseInteger<int64_t>(words[0]).value_or(0), core::printable(words[1], 64),
                  linkIn(words[2])};
    if (!seat.link.code.empty() && !seat.link.site.empty()) seats.push_back(std::move(seat));
  }
  return seats;
}

std::string lineOf(const KeptSeat& seat) {
  return std::to_string(seat.time) + ' ' + seat.token + ' ' + seat.link.text() + '\n';
}

/// The list without the seat that has this token, and with room for one more.
std::string without(const std::string& text, const std::string& token) {
  std::vector<KeptSeat> seats = readSeats(text);
  std::erase_if(seats, [&](const KeptSeat& seat) { return seat.token == token; });
  seats.resize(std::min(seats.size(), kSeatsKept - 1));
  std::string rest;
  for (const KeptSeat& seat : seats) rest += lineOf(seat);
  return rest;
}

std::string tokenIn(const std::string& text, const net::RoomLink& link) {
  for (const KeptSeat& seat : readSeats(text)) {
    if (seat.link.text() == link.text()) return seat.token;
  }
  return "";
}

}  // namespace

std::string Identity::name() const {
  return core::printable(host_.settings().text(kNameKey), kLongestRiderName);
}

void Identity::setName(const std::string& name) const {
  host_.settings().setText(kNameKey, core::printable(core::trim(name), kLongestRiderName));
}

std::string Identity::site() const {
  const std::string chosen = host_.online().canHost() ? host_.settings().text(kSiteKey) : "";
  return linkIn(chosen.empty() ? host_.online().homeSite() : chosen).site;
}

void Identity::chooseSite(const std::string& site) const { host_.settings().setText(kSiteKey, site); }

net::Hello Identity::helloFor(const net::RoomLink& link) const {
  const std::string own = tokenIn(host_.online().note(), link);
  return {.name = name(),
          .token = own.empty() ? tokenIn(host_.settings().text(kSeatKey), link) : own,
          .ifAway = own.empty()};
}

void Identity::keepSeat(const net::RoomLink& link, const std::string& token) const {
  const std::string line = lineOf({host_.profile().now(), token, link});
  host_.online().setNote(line + without(host_.online().note(), token));
  host_.settings().setText(kSeatKey, line + without(host_.settings().text(kSeatKey), token));
}

void Identity::forgetSeat(const std::string& token) const {
  host_.online().setNote(without(host_.online().note(), token));
  host_.settings().setText(kSeatKey, without(host_.settings().text(kSeatKey), token));
}

std::optional<net::RoomLink> Identity::lastRoom() const {
  const std::vector<KeptSeat> seats = readSeats(host_.settings().text(kSeatKey));
  if (seats.empty() || seats.front().time < host_.profile().now() - kSeatMilliseconds) return std::nullopt;
  return seats.front().link;
}

void askForName(games::GameHost& host) {
  host.online().askForLine(ui::tr("Your name"), Identity(host).name(),
                           [&host](const std::string& name) { Identity(host).setName(name); });
}

}  // namespace clew::cycles
