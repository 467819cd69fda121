#include "games/cycles/engine/requests.hpp"

#include "core/bytes.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {
namespace {

enum class RequestKind : uint8_t { Move, Fill, Puzzle };

core::ByteWriter requestOf(RequestKind kind, const Round& round, std::chrono::milliseconds time) {
  core::ByteWriter writer;
  writer.number(static_cast<uint64_t>(kind))
      .integer(time.count())
      .text(formatMap(round))
      .integer(round.ticks)
      .number(round.anyFirstMove ? 1 : 0);
  for (const Bike& bike : round.bikes) writer.number(static_cast<uint64_t>(bike.heading));
  return writer;
}

Round readRound(core::ByteReader& reader) {
  Round round = parseMap(reader.text());
  round.ticks = static_cast<int>(reader.integer());
  round.anyFirstMove = reader.number() != 0;
  for (Bike& bike : round.bikes) bike.heading = core::kDirections.at(static_cast<size_t>(reader.number()));
  return round;
}

PuzzleRequest readPuzzleRequest(core::ByteReader& reader) {
  PuzzleRequest request{std::string(reader.text()), {}};
  while (!reader.done()) request.ticks.push_back(unpackMoves(static_cast<record::Input>(reader.number())));
  return request;
}

}  // namespace

std::string MoveRequest::bytes() const {
  return requestOf(RequestKind::Move, round, time)
      .number(side)
      .number(difficulty.seed)
      .integer(difficulty.strength)
      .integer(difficulty.draws)
      .number(seat)
      .bytes();
}

std::string FillRequest::bytes() const { return requestOf(RequestKind::Fill, round, time).bytes(); }

std::string PuzzleRequest::bytes() const {
  core::ByteWriter writer;
  writer.number(static_cast<uint64_t>(RequestKind::Puzzle)).text(code);
  for (const Moves& moves : ticks) writer.number(packMoves(moves));
  return writer.bytes();
}

Request parseRequest(std::string_view bytes) {
  core::ByteReader reader(bytes);
  const auto kind = static_cast<RequestKind>(reader.number());
  if (kind == RequestKind::Puzzle) return readPuzzleRequest(reader);
  const std::chrono::milliseconds time(reader.integer());
  Round round = readRound(reader);
  if (kind == RequestKind::Fill) return FillRequest{std::move(round), time};
  const auto side = static_cast<Side>(reader.number());
  const Difficulty difficulty{reader.number(), static_cast<int>(reader.integer()),
                              static_cast<int>(reader.integer())};
  return MoveRequest{std::move(round), side, difficulty, time, static_cast<Side>(reader.number())};
}

std::string Advice::bytes() const {
  std::string text(1, proven ? '\1' : '\0');
  for (const Direction move : moves) text += static_cast<char>(move);
  return text;
}

Advice Advice::parse(std::string_view bytes) {
  Advice advice{.moves = {}, .proven = bytes.at(0) != 0};
  for (const char move : bytes.substr(1)) advice.moves.push_back(static_cast<Direction>(move));
  return advice;
}

}  // namespace clew::cycles
