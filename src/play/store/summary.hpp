#pragma once

#include <tuple>

#include "record/record.hpp"

namespace clew::play {

/// Tells one game from every other. It stays the same through saves, undo, and a move to another device, so
/// several records may be versions of one game.
struct GameId {
  explicit GameId(const record::Record& record);
  GameId() = default;

  int64_t started = 0;
  uint64_t seed = 0;
  /// Games that commands played have no time, and may share a seed. Their last state tells them apart.
  uint64_t ending = 0;
  std::string game;

  friend bool operator==(const GameId&, const GameId&) = default;
  /// The older game comes first.
  friend bool operator<(const GameId& a, const GameId& b) {
    return std::tie(a.started, a.seed, a.ending, a.game) < std::tie(b.started, b.seed, b.ending, b.game);
  }
};

/// What lists and tables need of a record: everything but its inputs and its map.
class Summary {
 public:
  explicit Summary(const record::Record& record);
  static Summary unpack(std::string_view bytes);
  const std::string& packed() const { return packed_; }

  record::Options options() const;
  record::Facts result() const;
  record::Marks marks() const;

  /// Whether both stand for the same point of the same game, with the same help.
  bool sameVersion(const Summary& other) const;

  GameId id;
  size_t steps = 0;
  /// In milliseconds, in a game that keeps timings.
  int64_t playingTime = 0;
  uint64_t hash = 0;
  /// These three let a table pass over most games without unpacking them.
  int64_t score = 0;
  record::Origin origin = record::Origin::Own;
  bool over = false;

 private:
  Summary() = default;

  /// Tens of thousands of summaries may be in memory, so the details stay packed until they are asked for.
  std::string packed_;
};

}  // namespace clew::play
