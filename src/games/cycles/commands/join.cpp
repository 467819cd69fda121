#include "games/cycles/commands/join.hpp"

#include <nlohmann/json.hpp>

#include <condition_variable>
#include <iostream>
#include <mutex>

#include "core/error.hpp"
#include "games/cycles/commands/contest_flags.hpp"
#include "games/cycles/engine/duel.hpp"
#include "games/cycles/play/rivals.hpp"
#include "games/cycles/rules/redaction.hpp"
#include "net/client/client.hpp"
#include "shell/child.hpp"
#include "shell/jobs.hpp"
#include "shell/record_folder.hpp"
#include "shell/report.hpp"
#include "shell/terminal.hpp"

namespace clew::cycles {
namespace {

using namespace std::chrono_literals;

/// A player is asked for its move once the tick before it is sealed, or this long before the move is due.
constexpr net::Millis kTimeToThink = 25;
constexpr auto kChampionsTime = 15ms;

class Doorbell {
 public:
  void ring() {
    const std::lock_guard lock(mutex_);
    rung_ = true;
    changed_.notify_one();
  }

  void wait(std::chrono::milliseconds most) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, most, [this] { return rung_; });
    rung_ = false;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool rung_ = false;
};

/// A level or a bot in a room's seat.
class Guest {
 public:
  Guest(play::Network& network, const net::RoomLink& link, Entrant entrant, size_t riders)
      : entrant_(std::move(entrant)),
        client_(network, link,
                {.name = entrant_.level ? labelOf(*entrant_.level) : botName(entrant_.command), .bot = true}),
        random_(network.random()),
        opens_(link.code.empty()),
        riders_(riders) {
    client_.onRound = [this](const record::Playthrough& match) { rounds_ = match.copy(); };
    // A command that cannot be run is better found out before anyone waits for it.
    makePlayer(entrant_, random_)->move(classicRound(), kBlue);
  }

  /// Returns once the match has ended, or the program is being stopped. Throws if the seat is lost.
  void ride(Doorbell& bell) {
    while (client_.phase() != net::Client::Phase::Finished && !shell::interrupted()) {
      bell.wait(std::chrono::milliseconds(
          client_.mayMove() ? std::clamp<net::Millis>(client_.timeToMove() - kTimeToThink, 0, 100) : 100));
      client_.update();
      checkConnection();
      if (client_.phase() == net::Client::Phase::Gathering && client_.seat()) gather();
      if (client_.mayMove() && (client_.movesAhead() == 0 || client_.timeToMove() <= kTimeToThink)) move();
    }
  }

  void leave() { client_.send(net::Leave{}); }

  /// The match up to its last finished round.
  const std::optional<record::Playthrough>& rounds() const { return rounds_; }

  shell::Report report() const {
    const State& state = record::as<State>(rounds_->game()).state();
    return {{"seat", client_.lineup().own()},
            {"wins",
             std::vector(state.wins.begin(), state.wins.begin() + static_cast<ptrdiff_t>(state.riders()))},
            {"reconnects", client_.connection().reconnects()},
            {"late_turns", client_.lateTurns()}};
  }

 private:
  void checkConnection() const {
    const net::Connection& connection = client_.connection();
    if (client_.phase() == net::Client::Phase::Finished) return;
    if (connection.status() != net::Connection::Status::Ended) return;
    const bool hasDetail = connection.cause() == net::Cause::Unreachable && !connection.fault().empty();
    throw core::Error(hasDetail ? "{0} ({1})" : "{0}", explain(connection.cause()), connection.fault());
  }

  void gather() {
    if (std::exchange(opens_, false)) {
      net::Arrange arrange = client_.arrangement();
      arrange.seats.resize(riders_);
      client_.send(arrange);
      std::cerr << shell::escapeControls(client_.connection().link().text()) << '\n';
    }
    const net::Millis now = client_.connection().now();
    if (client_.room()->seats[*client_.seat()].ready || now < askAgainAt_) return;
    client_.send(net::Ready{});
    askAgainAt_ = now + 1000;
  }

  void move() {
    // A bot's process plays one round.
    if (const int round = client_.state().roundsPlayed(); std::exchange(round_, round) != round)
      player_ = makePlayer(entrant_, core::Random(random_.next()));
    const Duel duel = duelOf(client_.view().round, client_.lineup().own());
    client_.move(player_->moveAhead(duel.round, duel.side, client_.movesAhead()));
  }

  Entrant entrant_;
  net::Client client_;
  core::Random random_;
  bool opens_;
  size_t riders_;
  net::Millis askAgainAt_ = 0;
  int round_ = -1;
  std::unique_ptr<Player> player_;
  std::optional<record::Playthrough> rounds_;
};

void printReport(shell::Report report, bool asJson) {
  if (!asJson) {
    std::string wins;
    for (const shell::Report& count : report["wins"]) wins += (wins.empty() ? "" : ":") + count.dump();
    report["wins"] = wins;
  }
  shell::print(report, asJson);
}

int rideMatch(const MakeNetwork& makeNetwork, const shell::Args& args, shell::RecordFolder& records) {
  const net::RoomLink link = net::parseRoomLink(args.text("ADDRESS"));
  if (link.site.empty()) throw core::Error("a code alone names no server: give the room's whole link");
  if (!link.code.empty() && args.has("--riders"))
    throw core::Error("--riders is for a new room, and this link names one that is open");
  const auto riders = static_cast<size_t>(args.number("--riders", 2, 2, kMostRiders));
  Doorbell bell;
  const std::unique_ptr<play::Network> network = makeNetwork([&bell] { bell.ring(); });
  std::optional<Guest> guest;
  int code = shell::kSuccess;
  try {
    guest.emplace(*network, link, Entrant::parse(args.text("PLAYER"), {.thinking = kChampionsTime}), riders);
    guest->ride(bell);
  } catch (const Forfeit& forfeit) {
    shell::printError(std::string("the bot ") + forfeit.what());
    code = shell::kBadInput;
  } catch (const core::Error& cause) {
    shell::printError(cause.what());
    code = guest && guest->rounds() ? shell::kCheckFailed : shell::kBadInput;
  }
  if (guest) guest->leave();
  if (!guest || !guest->rounds()) return code;
  records.save(1, *guest->rounds());
  printReport(guest->report(), args.has("--json"));
  return code;
}

}  // namespace

shell::Command joinCommand(const MakeNetwork& makeNetwork) {
  const auto run = [makeNetwork](const shell::Args& args) {
    shell::RecordFolder records(args, "match");
    const shell::StrayGuard strays;
    int code = shell::kSuccess;
    const int signalled = shell::runInterruptibly([&] { code = rideMatch(makeNetwork, args, records); });
    return signalled != shell::kSuccess ? signalled : records.failed() ? shell::kBadInput : code;
  };
  using Takes = shell::Parameter::Takes;
  return {.name = "join",
          .summary = "Seat a level or a bot in a room, for one match",
          .example = R"(clew cycles join http://127.0.0.1:8048/ "python3 bot.py" --riders 3)",
          .parameters = {{"ADDRESS",
                          "A room's link, or a server's address to open a room there and print its link"},
                         {"PLAYER", kPlayerHelp, Takes::One, "", levelNames()},
                         {"--riders", "The seats of a new room, from 2 to 4 (2)"},
                         {"--records", "Save the match's record in this folder", Takes::One, "DIR"},
                         shell::jsonFlag()},
          .run = run};
}

}  // namespace clew::cycles
