#include "games/cycles/play/arenas.hpp"
#include "net/protocol/fields.hpp"

namespace clew::net {
namespace {

constexpr std::array<std::string_view, 4> kDirectionNames{"up", "right", "down", "left"};
constexpr const char* kPersonSeat = "person";

Json jsonOf(const Hello& hello) {
  return {{"type", "hello"},      {"protocol", hello.protocol}, {"name", hello.name},
          {"token", hello.token}, {"if_away", hello.ifAway},    {"quick", hello.quick},
          {"bot", hello.bot}};
}

Json jsonOf(const Arrange& arrange) {
  Json seats = Json::array();
  for (const std::optional<cycles::Level> level : arrange.seats)
    seats.push_back(level ? name(*level) : kPersonSeat);
  return {{"type", "arrange"}, {"arena", arrange.arena}, {"seats", seats}};
}

Json jsonOf(const Move& move) {
  return {{"type", "move"}, {"round", move.round}, {"tick", move.tick}, {"direction", name(move.direction)}};
}

Json jsonOf(const Ping& ping) { return {{"type", "ping"}, {"sent", ping.sent}, {"delay", ping.delay}}; }
Json jsonOf(const Rename& rename) { return {{"type", "rename"}, {"name", rename.name}}; }
Json jsonOf(const Ready& ready) { return {{"type", "ready"}, {"ready", ready.ready}}; }
Json jsonOf(const React& react) {
  return {{"type", "react"}, {"reaction", kReactionNames[static_cast<size_t>(react.reaction)]}};
}
Json jsonOf(const Leave& /*leave*/) { return {{"type", "leave"}}; }

Hello readHello(const Json& json) {
  const int protocol = countField(json, "protocol");
  // Another version's fields may mean anything.
  if (protocol != kProtocol) return {.protocol = protocol};
  return {nameField(json), json.contains("token") ? core::textField(json, "token") : "",
          flagField(json, "if_away"), flagField(json, "quick"), flagField(json, "bot")};
}

Arrange readArrange(const Json& json) {
  Arrange arrange{core::textField(json, "arena"), {}};
  const std::vector<core::Setting::Option>& arenas = cycles::kArena.options;
  if (std::none_of(arenas.begin(), arenas.end(),
                   [&](const auto& arena) { return arrange.arena == arena.value; }))
    throw core::Error("no arena is named {0}", core::quote(arrange.arena));
  for (const Json& seat : seatsField(json)) {
    arrange.seats.push_back(seat.is_string() ? cycles::findLevel(seat.get<std::string>()) : std::nullopt);
    if (!arrange.seats.back() && seat != kPersonSeat) throw core::Error("a seat is for a person or a level");
  }
  return arrange;
}

}  // namespace

std::string writeClientMessage(const ClientMessage& message) {
  return std::visit([](const auto& one) { return jsonOf(one); }, message).dump();
}

ClientMessage readClientMessage(std::string_view text) {
  const Json json = core::parseJsonObject(text);
  const std::string& type = core::textField(json, "type");
  if (type == "move")
    return Move{countField(json, "round"), countField(json, "tick"),
                enumField<core::Direction>(json, "direction", kDirectionNames)};
  if (type == "ping")
    return Ping{core::integerField(json, "sent", 0, kLatest),
                json.contains("delay") ? countField(json, "delay") : 0};
  if (type == "hello") return readHello(json);
  if (type == "arrange") return readArrange(json);
  if (type == "rename") return Rename{nameField(json)};
  if (type == "ready") return Ready{flagField(json, "ready")};
  if (type == "react") return React{enumField<Reaction>(json, "reaction", kReactionNames)};
  if (type == "leave") return Leave{};
  throw core::Error("no message is named {0}", core::quote(type));
}

}  // namespace clew::net
