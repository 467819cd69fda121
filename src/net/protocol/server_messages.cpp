#include "net/protocol/code.hpp"
#include "net/protocol/fields.hpp"

namespace clew::net {
namespace {

constexpr std::array<std::string_view, 3> kSeatKinds{"open", "person", "computer"};

Json seatJson(std::optional<Side> seat) { return seat ? Json(*seat) : Json(); }

Json jsonOf(const Welcome& welcome) {
  return {{"type", "welcome"},
          {"code", welcome.code},
          {"token", welcome.token},
          {"seat", seatJson(welcome.seat)}};
}

Json jsonOf(const RoomView& room) {
  Json seats = Json::array();
  for (const SeatView& seat : room.seats) {
    seats.push_back({{"kind", kSeatKinds[static_cast<size_t>(seat.kind)]},
                     {"name", seat.name},
                     {"away", seat.away},
                     {"ready", seat.ready},
                     {"matches", seat.matches}});
  }
  return {{"type", "room"},          {"arena", room.arena},         {"seats", seats},
          {"opener", room.opener},   {"watchers", room.watchers},   {"quick", room.quick},
          {"playing", room.playing}, {"wait_until", room.waitUntil}};
}

Json jsonOf(const MatchLog& match) {
  return {{"type", "match"},          {"options", match.options}, {"seed", std::to_string(match.seed)},
          {"started", match.started}, {"inputs", match.inputs},   {"seat", seatJson(match.seat)}};
}

Json jsonOf(const RoundStart& round) { return {{"type", "round"}, {"at", round.at}}; }
Json jsonOf(const Tick& tick) { return {{"type", "tick"}, {"input", tick.input}}; }
Json jsonOf(const Pong& pong) {
  return {{"type", "pong"}, {"sent", pong.sent}, {"now", pong.now}, {"delays", pong.delays}};
}

Json jsonOf(const Reacted& reacted) {
  return {{"type", "reacted"},
          {"seat", reacted.seat},
          {"reaction", kReactionNames[static_cast<size_t>(reacted.reaction)]}};
}

Json jsonOf(const Refusal& refusal) {
  return {{"type", "refusal"},
          {"cause", name(refusal.cause)},
          {"text", explain(refusal.cause).english()},
          {"final", refusal.final}};
}

Side sideField(const Json& json, const char* field) {
  return static_cast<Side>(core::integerField(json, field, 0, cycles::kMostRiders - 1));
}

std::optional<Side> seatField(const Json& json) {
  if (!json.contains("seat") || json["seat"].is_null()) return std::nullopt;
  return sideField(json, "seat");
}

template <class Number>
std::vector<Number> numbersField(const Json& json, const char* field) {
  std::vector<Number> numbers;
  for (const Json& number : core::listField(json, field)) {
    if (!number.is_number_unsigned() || number > UINT32_MAX)
      throw core::Error("{0} must hold counts", core::quote(field));
    numbers.push_back(number.get<Number>());
  }
  return numbers;
}

Welcome readWelcome(const Json& json) {
  Welcome welcome{core::textField(json, "code"), core::textField(json, "token"), seatField(json)};
  if (!isCode(welcome.code) || welcome.token.size() > 64)
    throw core::Error("the code or the token has another form");
  return welcome;
}

RoomView readRoom(const Json& json) {
  RoomView room{core::textField(json, "arena"),
                {},
                sideField(json, "opener"),
                countField(json, "watchers"),
                flagField(json, "quick"),
                flagField(json, "playing"),
                core::integerField(json, "wait_until", 0, kLatest)};
  for (const Json& seat : seatsField(json)) {
    room.seats.push_back({enumField<SeatView::Kind>(seat, "kind", kSeatKinds), nameField(seat),
                          flagField(seat, "away"), flagField(seat, "ready"), countField(seat, "matches")});
  }
  return room;
}

MatchLog readMatch(const Json& json) {
  const std::optional<uint64_t> seed = core::parseInteger<uint64_t>(core::textField(json, "seed"));
  if (!seed) throw core::Error("the seed must be a 64-bit number");
  MatchLog match{{},
                 *seed,
                 core::integerField(json, "started", 0, kLatest),
                 numbersField<record::Input>(json, "inputs"),
                 seatField(json)};
  const Json& options = core::objectField(json, "options");
  for (const auto& item : options.items())
    match.options[item.key()] = core::textField(options, item.key().c_str());
  return match;
}

}  // namespace

std::string writeServerMessage(const ServerMessage& message) {
  return std::visit([](const auto& one) { return jsonOf(one); }, message).dump();
}

ServerMessage readServerMessage(std::string_view text) {
  core::checkSize(text.size(), kMostServerBytes);
  const Json json = core::parseJsonObject(text);
  const std::string& type = core::textField(json, "type");
  if (type == "tick") return Tick{static_cast<record::Input>(countField(json, "input"))};
  if (type == "pong")
    return Pong{core::integerField(json, "sent", 0, kLatest), core::integerField(json, "now", 0, kLatest),
                numbersField<Millis>(json, "delays")};
  if (type == "round") return RoundStart{core::integerField(json, "at", 0, kLatest)};
  if (type == "room") return readRoom(json);
  if (type == "match") return readMatch(json);
  if (type == "welcome") return readWelcome(json);
  if (type == "reacted")
    return Reacted{sideField(json, "seat"), enumField<Reaction>(json, "reaction", kReactionNames)};
  // Only another release could give a cause that this one does not know.
  if (type == "refusal")
    return Refusal{findCause(core::textField(json, "cause")).value_or(Cause::Version),
                   flagField(json, "final")};
  throw core::Error("no message is named {0}", core::quote(type));
}

}  // namespace clew::net
