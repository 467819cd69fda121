#include "games/cycles/screen/online/room_words.hpp"

#include "games/cycles/screen/wording.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using ui::tr;

std::string riderName(const net::RoomView& room, Side seat) {
  if (seat >= room.seats.size() || room.seats[seat].name.empty()) return colourName(seat);
  const net::SeatView& view = room.seats[seat];
  const std::optional<Level> level =
      view.kind == net::SeatView::Kind::Computer ? findLevel(view.name) : std::nullopt;
  if (level) return levelName(*level);
  return isConfusing(view.name) ? inColour(seat, view.name) : view.name;
}

std::string reactionText(net::Reaction reaction) {
  return tr(std::array{N_("Hello!"), N_("Nice one!"), N_("Oops!"),
                       N_("Good game!")}[static_cast<size_t>(reaction)]);
}

std::string waitingText(const net::Client& client) {
  const net::RoomView& room = *client.room();
  if (!client.seat()) return tr("The seats are taken, so you will watch.");
  for (const net::SeatView& seat : room.seats) {
    if (seat.kind != net::SeatView::Kind::Open) continue;
    if (!room.quick && room.seats[*client.seat()].ready)
      return tr("The match starts when every seat is filled.");

    return room.quick ? tr("Looking for a rival…") : tr("Send the link, or show the code.");
  }
  if (!room.seats[*client.seat()].ready) return tr("Press Ready to start.");
  for (const Side seat : sidesOf(room.seats.size())) {
    if (!room.seats[seat].ready || room.seats[seat].away)
      return tr("Waiting for {0}…", riderName(room, seat));
  }
  return tr("Get ready");
}

std::string delaysText(const net::Client& client) {
  const net::RoomView& room = *client.room();
  std::string text;
  for (const Side seat : sidesOf(room.seats.size())) {
    if (room.seats[seat].kind != net::SeatView::Kind::Person) continue;
    const std::string delay = room.seats[seat].away ? tr("away") : tr("{0} ms", client.delayOf(seat));
    const std::string one = tr("{0}: {1}", seat == client.seat() ? tr("You") : riderName(room, seat), delay);
    text = text.empty() ? one : tr("{0} · {1}", text, one);
  }
  return text;
}

std::string seriesText(const net::RoomView& room) {
  std::string text;
  for (const net::SeatView& seat : room.seats)
    text += (text.empty() ? "" : ":") + std::to_string(seat.matches);
  return text.find_first_not_of("0:") == std::string::npos ? "" : text;
}

}  // namespace clew::cycles
