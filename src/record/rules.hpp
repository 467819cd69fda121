#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/fixed.hpp"
#include "record/fields.hpp"

namespace clew::record {

/// Everything that the players did in one step, packed as the game's rules define.
using Input = uint32_t;

/// One game's state and rules, for the code that does not know which game it is.
class Game {
 public:
  virtual ~Game() = default;

  virtual std::unique_ptr<Game> clone() const = 0;
  virtual bool accepts(Input input) const = 0;
  /// Call it only with an input that the game accepts, and only until the game is over.
  virtual void step(Input input) = 0;
  virtual bool over() const = 0;
  virtual int64_t score() const = 0;
  virtual uint64_t hash() const = 0;
  virtual Facts facts() const = 0;
  /// Where the player is, in a game whose records keep sampled positions.
  virtual std::optional<core::Fixed2> position() const = 0;
  /// While nobody watches a game, it may leave out what is only for show.
  virtual void setWatched(bool watched) = 0;
};

/// Every version of one game's rules. A record replays and resumes under the version that it names.
struct Rules {
  /// Throws when the options make no sense.
  using Start = std::unique_ptr<Game> (*)(const Options& options, uint64_t seed);

  /// The game's name in records and routes.
  std::string_view id;
  /// Version 1 comes first. A released version is never changed or removed.
  std::vector<Start> versions;
  /// The version for a new game, if that is not always the newest. A game that needs nothing of a later
  /// version then still opens in older releases.
  uint32_t (*versionFor)(const Options& options) = nullptr;

  uint32_t newest() const { return static_cast<uint32_t>(versions.size()); }
};

/// Makes a Game of a copyable State, through the free functions beside it. It keeps the last step's events.
template <class State>
class GameOf final : public Game {
 public:
  using Events = decltype(advance(std::declval<State&>(), Input{}));

  explicit GameOf(State state) : state_(std::move(state)) {}

  const State& state() const { return state_; }
  const Events& events() const { return events_; }

  std::unique_ptr<Game> clone() const override { return std::make_unique<GameOf>(*this); }
  bool accepts(Input input) const override { return isLegal(state_, input); }
  void step(Input input) override { events_ = advance(state_, input); }
  bool over() const override { return isOver(state_); }
  int64_t score() const override { return scoreOf(state_); }
  uint64_t hash() const override { return hashOf(state_); }
  Facts facts() const override { return writeOutcome(outcomeOf(state_)); }
  std::optional<core::Fixed2> position() const override {
    if constexpr (requires { positionOf(state_); }) return positionOf(state_);
    return std::nullopt;
  }
  void setWatched([[maybe_unused]] bool watched) override {
    if constexpr (requires { watch(state_, watched); }) watch(state_, watched);
  }

 private:
  State state_;
  Events events_{};
};

template <class State>
std::unique_ptr<Game> makeGame(State state) {
  return std::make_unique<GameOf<State>>(std::move(state));
}

/// The typed view of a Game, for the code that knows which one it is.
template <class State>
const GameOf<State>& as(const Game& game) {
  return static_cast<const GameOf<State>&>(game);
}

}  // namespace clew::record
