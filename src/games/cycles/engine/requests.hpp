// What a game asks of the engine. Requests and replies cross to another thread, or to a Web Worker, as bytes.
#pragma once

#include <chrono>
#include <variant>

#include "games/cycles/engine/difficulty.hpp"
#include "games/cycles/engine/puzzles/variation.hpp"
#include "play/work/tasks.hpp"

namespace clew::cycles {

/// The reply to a request for a move or a fill.
struct Advice {
  static Advice parse(std::string_view bytes);
  std::string bytes() const;

  /// The next move, and for a bike that is alone the rest of its plan.
  std::vector<Direction> moves;
  /// True if no longer fill exists.
  bool proven = false;
};

/// Asks for Champion's move. It holds the field and no more, so a rival's pending keys cannot leak into it.
struct MoveRequest {
  using Reply = Advice;
  std::string bytes() const;

  Round round;
  Side side = kBlue;
  Difficulty difficulty;
  std::chrono::milliseconds time{};
  /// Which rider of the match asks. The round is a duel, so among more riders this may differ from `side`.
  Side seat = side;
};

/// Asks for the longest fill by blue, alone.
struct FillRequest {
  using Reply = Advice;
  std::string bytes() const;

  Round round;
  std::chrono::milliseconds time{};
};

/// Asks what comes of each of blue's safe moves in a puzzle.
struct PuzzleRequest {
  using Reply = play::SlowReply<std::vector<Variation>, unpackVariations>;
  std::string bytes() const;

  std::string code;
  /// The ticks that have been ridden in it.
  std::vector<Moves> ticks;
};

using Request = std::variant<MoveRequest, FillRequest, PuzzleRequest>;
Request parseRequest(std::string_view bytes);

}  // namespace clew::cycles
