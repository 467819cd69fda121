// What a client and the server say to each other. docs/protocol.md describes each message.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/cycles/engine/levels.hpp"
#include "games/cycles/rules/rules.hpp"
#include "net/protocol/cause.hpp"

namespace clew::net {

using cycles::Side;
/// A time or a length of time, in milliseconds.
using Millis = int64_t;

constexpr int kProtocol = 1;
constexpr size_t kMostClientBytes = 1024;
constexpr size_t kMostServerBytes = size_t{1} << 20;

enum class Reaction : uint8_t { Hello, Nice, Oops, GoodGame };
inline constexpr std::array kReactions{Reaction::Hello, Reaction::Nice, Reaction::Oops, Reaction::GoodGame};

// From a client.

/// The first message on each connection.
struct Hello {
  std::string name = {};
  /// From an earlier Welcome, to come back to that seat.
  std::string token = {};
  /// The token is another window's, so it counts only if that window has gone.
  bool ifAway = false;
  /// Asks for a stranger, where a room would be opened.
  bool quick = false;
  /// A bot is refused where a person would watch.
  bool bot = false;
  int protocol = kProtocol;
};

struct Ping {
  /// The client's own clock, which the Pong gives back.
  Millis sent = 0;
  /// Its round trip, for the others to see.
  Millis delay = 0;
};

/// From the room's opener.
struct Arrange {
  std::string arena;
  /// For each seat, the computer level that rides it, or nothing for a person.
  std::vector<std::optional<cycles::Level>> seats;
};

struct Rename {
  std::string name;
};

struct Ready {
  bool ready = true;
};

/// Rounds count from 0, and a round's ticks from 1.
struct Move {
  int round = 0;
  int tick = 0;
  core::Direction direction = core::Direction::Up;
};

struct React {
  Reaction reaction = Reaction::Hello;
};

struct Leave {};

using ClientMessage = std::variant<Hello, Ping, Arrange, Rename, Ready, Move, React, Leave>;

// From the server.

/// It comes again when a watcher gets a seat.
struct Welcome {
  std::string code;
  std::string token;
  std::optional<Side> seat;
};

struct SeatView {
  enum class Kind : uint8_t { Open, Person, Computer };

  Kind kind = Kind::Open;
  /// A person's own name, which may be empty, or a computer's level.
  std::string name = {};
  bool away = false;
  bool ready = false;
  /// How many it has won among these riders.
  int matches = 0;

  friend bool operator==(const SeatView&, const SeatView&) = default;
};

struct RoomView {
  std::string arena;
  std::vector<SeatView> seats;
  Side opener = 0;
  int watchers = 0;
  bool quick = false;
  /// A match is under way.
  bool playing = false;
  /// While the next round waits for a rider who is away, the time at which that rider forfeits. Otherwise 0.
  Millis waitUntil = 0;

  friend bool operator==(const RoomView&, const RoomView&) = default;
};

/// A match as it stands: at its start, and for whoever joins it later.
struct MatchLog {
  record::Options options;
  uint64_t seed = 0;
  Millis started = 0;
  std::vector<record::Input> inputs;
  /// The side that the receiver rides in it.
  std::optional<Side> seat;
};

struct RoundStart {
  /// When the first tick is due, on the server's clock.
  Millis at = 0;
};

/// The match's next input, which is now sealed.
struct Tick {
  record::Input input = 0;
};

struct Pong {
  Millis sent = 0;
  /// The server's clock when the Ping arrived.
  Millis now = 0;
  /// By seat.
  std::vector<Millis> delays = {};
};

struct Reacted {
  Side seat = 0;
  Reaction reaction = Reaction::Hello;
};

struct Refusal {
  Cause cause = Cause::Malformed;
  /// The connection closes after it. Otherwise only the last request was refused.
  bool final = true;
};

using ServerMessage = std::variant<Welcome, RoomView, MatchLog, RoundStart, Tick, Pong, Reacted, Refusal>;

std::string writeClientMessage(const ClientMessage& message);
std::string writeServerMessage(const ServerMessage& message);

/// These throw a core::Error at anything that the protocol does not allow.
ClientMessage readClientMessage(std::string_view text);
ServerMessage readServerMessage(std::string_view text);

}  // namespace clew::net
