#include "games/cycles/screen/online/room_screen.hpp"

#include "games/cycles/screen/online/identity.hpp"
#include "games/cycles/screen/online/lobby.hpp"
#include "games/cycles/screen/online/obstacle.hpp"
#include "games/cycles/screen/online/race.hpp"
#include "games/cycles/screen/online/room_words.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/sheet.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

using LineStatus = net::Connection::Status;
using net::Cause;

constexpr net::Millis kReactionShown = 3000;

const Sound kArrival = melody(Wave::Triangle, {7, 12}, 0.09F, 0.3F, 0.2F);

net::Hello helloOf(games::GameHost& host, const Visit& visit) {
  net::Hello hello = Identity(host).helloFor(visit.link);
  hello.quick = visit.quick;
  return hello;
}

class RoomScreen final : public Sheet {
 public:
  RoomScreen(games::GameHost& host, const Visit& visit)
      : Sheet(host),
        host_(host),
        visit_(visit),
        client_(host.online().network(), visit.link, helloOf(host, visit)) {
    client_.onRound = [this](const record::Playthrough& match) {
      host_.profile().history().extend(match.record());
      keptRounds_ = true;
    };
    client_.onReaction = [this](const net::Reacted& reacted) { hear(reacted); };
    client_.onDeclined = [this](Cause cause) { host_.notify(tr(explain(cause))); };
  }

  bool live() const override { return connection().status() != LineStatus::Ended; }
  bool moving() const override { return showsRace() && race_.moving(); }
  void suspend() override { race_.release(); }
  std::string route() const override {
    return connection().link().code.empty() ? "online" : "room=" + connection().link().code;
  }
  void handle(const Event& event) override { showsRace() ? race_.handle(event) : Sheet::handle(event); }

  /// Back may be pressed by accident. So the seat stays, where leaving would lose a match or close a room
  /// whose link may have been sent.
  void closed() override {
    const std::optional<net::RoomView>& room = client_.room();
    const bool matters =
        room && client_.seat() && live() && (room->playing || (people_ == 1 && !room->quick));
    if (matters && !leaving_) return;
    client_.send(net::Leave{});
    // After these, the seat may still be there to return to.
    const bool mayReturn =
        !live() && (connection().cause() == Cause::Replaced || connection().cause() == Cause::Unreachable);
    if (!mayReturn) identity_.forgetSeat(connection().token());
  }

  void update(float seconds) override {
    client_.update();
    if (!client_.room()) return;
    if (live()) keepUp();
    if (client_.phase() != net::Client::Phase::Finished) resultSeen_ = false;
    if (client_.match() && race_.update(seconds)) host_.closeOver(*this);
    if (!showsRace() && live()) lobby_.update();
  }

  void draw(const Frame& frame) override {
    if (showsRace()) return race_.draw(frame, heard());
    frame.paint.rect(frame.screen, colors().ground);
    Rect area = frame.screen.inset(10);
    area = Rect::around(area.centre(), std::min(area.w, 900.F),
                        std::min(area.h, frame.upright() ? 760.F : 520.F));
    const std::optional<Obstacle> stop = obstacleOf(host_, client_, {visit_.quick, keptRounds_});
    frame.tree.beginFocusScope(stop ? stop->title : "room");
    std::vector<Button> icons;
    if (!stop && client_.seat()) icons.push_back({tr("React"), [this] { lobby_.react(); }, "icon-react"});
    drawBar(frame, area.cutTop(theme::kMinTouchSize, 6), stop ? tr("Play online") : title(), icons);
    stop ? drawObstacle(frame, area, *stop) : lobby_.draw(frame, area, heard());
  }

  std::string status() const override {
    if (showsRace()) return race_.status();
    const std::optional<Obstacle> stop = obstacleOf(host_, client_, {visit_.quick, keptRounds_});
    if (!stop) return tr("Room {0}. {1}", net::spaced(connection().link().code), waitingText(client_));
    std::string text = stop->title;
    for (const std::string& paragraph : stop->paragraphs) text += '\n' + paragraph;
    return text;
  }

  Figures inspect() const override {
    Figures figures{{"connected", connection().status() == LineStatus::Connected ? 1 : 0},
                    {"reconnects", connection().reconnects()},
                    {"seat", client_.seat() ? static_cast<int64_t>(*client_.seat()) : -1},
                    {"phase", static_cast<int>(client_.phase())},
                    {"result", showsRace() && race_.showsResult() ? 1 : 0}};
    if (!client_.match()) return figures;
    figures["rounds"] = client_.state().roundsPlayed();
    figures["ticks"] = client_.state().upcoming().ticks;
    figures["sealedHeading"] = static_cast<int>(client_.state().round.bikes[client_.lineup().own()].heading);
    figures["heading"] = static_cast<int>(race_.heading());
    return figures;
  }

 private:
  const net::Connection& connection() const { return client_.connection(); }

  bool showsRace() const {
    const net::Client::Phase phase = client_.phase();
    if (phase == net::Client::Phase::Gathering || !client_.room()) return false;
    // A result stays in view, whatever becomes of the room.
    return phase == net::Client::Phase::Finished ? !resultSeen_ : !isCutOff(connection());
  }

  std::string title() const {
    const net::RoomView& room = *client_.room();
    const std::string series = seriesText(room);
    std::string text = room.quick ? tr("Quick match") : tr("Room");
    if (!series.empty()) text = tr("Matches won: {0}", series);
    return room.watchers == 0 ? text : tr("{0} · {1}", text, tr("Watching: {0}", room.watchers));
  }

  /// Stores the seat, passes on a new name, and announces a newcomer.
  void keepUp() {
    constexpr net::Millis kKeepPeriod = 60'000;
    if (std::exchange(token_, connection().token()) != connection().token() ||
        connection().now() - keptAt_ > kKeepPeriod) {
      identity_.keepSeat(connection().link(), token_);
      keptAt_ = connection().now();
    }
    if (const std::string name = identity_.name(); std::exchange(name_, name) != name)
      client_.send(net::Rename{name});
    const std::vector<net::SeatView>& seats = client_.room()->seats;
    const auto people = std::count_if(seats.begin(), seats.end(), [](const net::SeatView& seat) {
      return seat.kind == net::SeatView::Kind::Person;
    });
    if (std::exchange(people_, people) < people && people > 1) host_.play(kArrival);
  }

  void hear(const net::Reacted& reacted) {
    if (!client_.room()) return;
    heard_ = tr("{0}: {1}", riderName(*client_.room(), reacted.seat), reactionText(reacted.reaction));
    heardAt_ = connection().now();
  }

  /// The last reaction, while it is new.
  std::string heard() const { return connection().now() - heardAt_ < kReactionShown ? heard_ : ""; }

  void leave() {
    leaving_ = true;
    host_.closeOver(*this);
    host_.close();
  }

  games::GameHost& host_;
  Identity identity_{host_};
  Visit visit_;
  net::Client client_;
  Lobby lobby_{host_, client_};
  Race race_{host_, client_, {[this] { resultSeen_ = true; }, [this] { leave(); }}};
  std::string name_ = identity_.name();
  std::string token_;
  net::Millis keptAt_ = 0;
  std::string heard_;
  net::Millis heardAt_ = 0;
  ptrdiff_t people_ = 0;
  bool resultSeen_ = false;
  bool keptRounds_ = false;
  bool leaving_ = false;
};

}  // namespace

void enterRoom(games::GameHost& host, const Visit& visit) {
  host.show(std::make_unique<RoomScreen>(host, visit));
}

}  // namespace clew::cycles
