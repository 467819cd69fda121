// What a game asks of the engine. Requests and replies cross to another thread, or to a Web Worker, as bytes.
#pragma once

#include <variant>

#include "games/2048/engine/coach/plan.hpp"
#include "games/2048/engine/tail/tail_table.hpp"
#include "games/2048/rules/rules.hpp"
#include "play/work/tasks.hpp"

namespace clew::twenty48 {

struct HintReply {
  static HintReply parse(std::string_view bytes);
  std::string bytes() const;

  Advice advice;
};

struct HintRequest {
  using Reply = HintReply;
  std::string bytes() const;

  Board board;
  int64_t nodes = 0;
};

/// Each reply has all the moves so far.
struct AutoplayReply {
  static AutoplayReply parse(std::string_view bytes);
  std::string bytes() const;

  std::vector<core::Direction> moves;
};

/// Asks the engine to play on from this state. Its search never sees a new tile before the tile appears.
struct AutoplayRequest {
  using Reply = AutoplayReply;
  std::string bytes() const;

  State state;
  /// The mean number of nodes for one move.
  int64_t nodes = 0;
  size_t moves = 0;
};

struct PlanReply {
  static PlanReply parse(std::string_view bytes);
  std::string bytes() const;

  Plan plan;
};

/// For a board that has a move.
struct PlanRequest {
  using Reply = PlanReply;
  std::string bytes() const;

  Board board;
};

std::string packChances(const TailChances& chances);
TailChances unpackChances(std::string_view bytes);

/// For a board whose target is not built yet. The first request for each target waits for its table.
struct TailRequest {
  using Reply = play::SlowReply<TailChances, unpackChances>;
  std::string bytes() const;

  Board board;
};

using Request = std::variant<HintRequest, AutoplayRequest, PlanRequest, TailRequest>;

Request parseRequest(std::string_view bytes);

}  // namespace clew::twenty48
