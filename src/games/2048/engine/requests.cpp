#include "games/2048/engine/requests.hpp"

#include "core/bytes.hpp"

namespace clew::twenty48 {
namespace {

enum class RequestKind : uint8_t { Hint, Autoplay, Plan, Tail };

core::ByteWriter requestOf(RequestKind kind, const Board& board, int64_t nodes) {
  core::ByteWriter writer;
  writer.number(static_cast<uint64_t>(kind)).integer(nodes).integer(board.size);
  for (const Rank rank : board.ranks) writer.number(rank);
  return writer;
}

}  // namespace

std::string HintRequest::bytes() const { return requestOf(RequestKind::Hint, board, nodes).bytes(); }

std::string AutoplayRequest::bytes() const {
  return requestOf(RequestKind::Autoplay, state.board, nodes)
      .number(state.random.state())
      .number(moves)
      .bytes();
}

std::string PlanRequest::bytes() const { return requestOf(RequestKind::Plan, board, 0).bytes(); }

std::string TailRequest::bytes() const { return requestOf(RequestKind::Tail, board, 0).bytes(); }

Request parseRequest(std::string_view bytes) {
  core::ByteReader reader(bytes);
  const auto kind = static_cast<RequestKind>(reader.number());
  const int64_t nodes = reader.integer();
  State state;
  state.board.size = static_cast<int>(reader.integer());
  for (Rank& rank : state.board.ranks) rank = static_cast<Rank>(reader.number());
  if (kind == RequestKind::Hint) return HintRequest{state.board, nodes};
  if (kind == RequestKind::Plan) return PlanRequest{state.board};
  if (kind == RequestKind::Tail) return TailRequest{state.board};
  state.random = core::Random::resumed(reader.number());
  return AutoplayRequest{state, nodes, static_cast<size_t>(reader.number())};
}

std::string HintReply::bytes() const {
  core::ByteWriter writer;
  writer.integer(advice.best ? static_cast<int>(*advice.best) : -1)
      .number(advice.trained ? 1 : 0)
      .integer(advice.depth);
  for (const std::optional<Risk>& risk : advice.risks) writer.integer(risk.value_or(-1));
  return writer.bytes();
}

HintReply HintReply::parse(std::string_view bytes) {
  core::ByteReader reader(bytes);
  Advice advice;
  if (const int64_t best = reader.integer(); best >= 0) advice.best = static_cast<core::Direction>(best);
  advice.trained = reader.number() != 0;
  advice.depth = static_cast<int>(reader.integer());
  for (std::optional<Risk>& risk : advice.risks) {
    if (const int64_t value = reader.integer(); value >= 0) risk = static_cast<Risk>(value);
  }
  return {advice};
}

std::string AutoplayReply::bytes() const {
  std::string text;
  for (const core::Direction move : moves) text += static_cast<char>(move);
  return text;
}

AutoplayReply AutoplayReply::parse(std::string_view bytes) {
  AutoplayReply reply;
  for (const char move : bytes) reply.moves.push_back(static_cast<core::Direction>(move));
  return reply;
}

std::string PlanReply::bytes() const {
  return {static_cast<char>(plan.move), static_cast<char>(plan.goal), static_cast<char>(plan.percent)};
}

PlanReply PlanReply::parse(std::string_view bytes) {
  return {{static_cast<core::Direction>(bytes[0]), static_cast<Plan::Goal>(bytes[1]), bytes[2]}};
}

std::string packChances(const TailChances& chances) {
  core::ByteWriter writer;
  for (const std::optional<float>& chance : chances)
    writer.number(__builtin_bit_cast(uint32_t, chance.value_or(-1)));
  return writer.bytes();
}

TailChances unpackChances(std::string_view bytes) {
  core::ByteReader reader(bytes);
  TailChances chances;
  for (std::optional<float>& chance : chances) {
    if (const auto value = __builtin_bit_cast(float, static_cast<uint32_t>(reader.number())); value >= 0)
      chance = value;
  }
  return chances;
}

}  // namespace clew::twenty48
