#include "games/cycles/screen/online/obstacle.hpp"

#include "games/cycles/screen/online/entrance.hpp"
#include "games/cycles/screen/online/room_screen.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

Button revisit(games::GameHost& host, std::string label, const Visit& visit) {
  return {std::move(label), [&host, visit] {
            host.close();
            enterRoom(host, visit);
          }};
}

Button retype(games::GameHost& host, const std::string& code) {
  return {tr("Type the code again"), [&host, code] {
            host.close();
            mendCode(host, net::spaced(code));
          }};
}

Obstacle refusalOf(games::GameHost& host, const net::Client& client, bool quick) {
  using net::Cause;
  const net::Connection& connection = client.connection();
  const net::RoomLink& link = connection.link();
  const std::string cause = tr(explain(connection.cause()));
  const Button again = revisit(host, tr("Try again"), {link, quick && link.code.empty()});
  const Button fresh = revisit(host, tr("Open a room"), {{link.site, ""}});
  switch (connection.cause()) {
    case Cause::NoServer:
      return {tr("No server"),
              {cause, tr("To host one, run “clew serve --host 0.0.0.0” on a computer, and open the address "
                         "that it prints. A site's owner can name a server in the file server.json.")}};
    case Cause::Version:
      return {tr("Another release"), {cause, tr("Reload the page or update Clew, and try again.")}, {again}};
    case Cause::NoRoom:
      if (!client.room())
        return {tr("No room {0}", net::spaced(link.code)), {cause}, {retype(host, link.code), fresh}};
      [[fallthrough]];
    case Cause::Idle:
    case Cause::Closing: return {client.room() ? tr("The room has closed") : tr("No room"), {cause}, {fresh}};
    case Cause::Full: return {tr("No room"), {cause}, {fresh, again}};
    case Cause::Replaced: return {tr("In another window"), {cause}, {revisit(host, tr("Ride here"), {link})}};
    default: break;
  }
  Obstacle refusal{tr("No connection"), {cause}, {again}};
  if (connection.cause() == Cause::Unreachable && !connection.fault().empty())
    refusal.paragraphs.push_back('(' + connection.fault() + ')');
  return refusal;
}

}  // namespace

bool isCutOff(const net::Connection& connection) {
  constexpr net::Millis kShortCut = 5000;
  return connection.status() == net::Connection::Status::Ended || connection.lostFor() > kShortCut;
}

std::optional<Obstacle> obstacleOf(games::GameHost& host, const net::Client& client, VisitSoFar visit) {
  const net::Connection& connection = client.connection();
  if (connection.status() == net::Connection::Status::Connected && client.room()) return std::nullopt;
  if (!isCutOff(connection)) return Obstacle{tr("Connecting…")};
  Obstacle obstacle = connection.status() == net::Connection::Status::Ended
                          ? refusalOf(host, client, visit.quick)
                          : Obstacle{tr("Connecting again…"), {tr(explain(net::Cause::Unreachable))}};
  if (visit.keptRounds) obstacle.paragraphs.push_back(tr("The rounds that were finished are in Replays."));
  obstacle.buttons.push_back({tr("Play the computer"), [&host] {
                                host.close();
                                host.go(kRules.id);
                              }});
  return obstacle;
}

void drawObstacle(const Frame& frame, Rect area, const Obstacle& obstacle) {
  Rect rest = Rect::around(area.centre(), std::min(area.w, 460.F), std::min(area.h, 380.F));
  plate(frame.paint, rest);
  rest = rest.inset(16);
  for (size_t i = obstacle.buttons.size(); i-- > 0;) {
    Button shown = obstacle.buttons[i];
    if (i == 0) shown.kind = Button::Kind::Primary;
    button(frame, rest.cutBottom(48, 8), shown);
  }
  std::string words;
  for (const std::string& paragraph : obstacle.paragraphs) words += (words.empty() ? "" : " ") + paragraph;
  label(frame, obstacle.title, words.empty() ? rest : rest.cutTop(36),
        {theme::kTitle, colors().text, Align::Centre});
  fittedParagraph(frame, words, rest, {theme::kBody, colors().muted, Align::Centre});
}

}  // namespace clew::cycles
