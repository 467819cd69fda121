#pragma once

#include "games/2048/engine/requests.hpp"
#include "play/context.hpp"
#include "play/training/grade.hpp"

namespace clew::twenty48 {

/// A try at the tail of a snake, with the exact chance of each move. The settings keep it.
class TailDrill {
 public:
  /// A move beside the best one, each with the chance of building the target after it.
  struct Verdict {
    core::Direction move = {};
    float chance = 0;
    core::Direction best = {};
    float bestChance = 0;

    play::Grade grade() const;
  };

  /// Goes on from the board that was left, or else starts on the lowest of kTargets.
  explicit TailDrill(play::Context context);

  static constexpr std::array<Rank, 3> kTargets{6, 7, 8};

  /// Starts with two new tiles.
  void begin(Rank target);
  /// `board` is one that `asTail` gave.
  void begin(const Board& board) { begin(board, context_.profile.freshSeed()); }
  /// Returns nothing for up, and for a move that changes nothing.
  std::optional<Events> move(core::Direction way);
  bool canUndo() const { return turns_.size() > 1; }
  void undo();

  const Board& board() const { return turns_.back().state.board; }
  size_t moves() const { return turns_.size() - 1; }
  bool built() const;
  /// Only up is left, or nothing.
  bool lost() const;

  /// The request for this board. It is null once the try is over.
  const play::TaskHandle<TailRequest::Reply>& task() const { return turns_.back().task; }
  /// The best move on this board, with its chance in both places. Nothing until the table is ready.
  std::optional<Verdict> outlook() const { return verdictOn(turns_.back(), std::nullopt); }
  std::optional<Verdict> lastMove() const;
  /// The share of its chance that the try has kept through all its moves.
  float accuracy() const;

 private:
  struct Turn {
    State state;
    play::TaskHandle<TailRequest::Reply> task = {};
    std::optional<core::Direction> move = {};
  };

  static std::optional<Verdict> verdictOn(const Turn& turn, std::optional<core::Direction> move);
  void begin(const Board& board, uint64_t seed);
  void enter(const State& state);
  /// Plays what `keep` wrote. False if it is anything else.
  bool replay(const std::string& text);
  void keep();

  play::Context context_;
  uint64_t seed_ = 0;
  std::vector<Turn> turns_;
};

}  // namespace clew::twenty48
