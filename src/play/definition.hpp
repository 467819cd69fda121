#pragma once

#include <span>

#include "record/playthrough.hpp"

namespace clew::play {

/// What the arcade must know of a game in order to run, save and share it. Nothing here draws.
class GameDefinition {
 public:
  explicit GameDefinition(const record::Rules& rules) : rules_(rules) {}
  virtual ~GameDefinition() = default;

  const record::Rules& rules() const { return rules_; }
  std::string_view id() const { return rules_.id; }

  /// The length of one step in a game that runs on a clock, and 0 in a game that waits for each move.
  virtual float tickSeconds() const { return 0; }
  /// Makes one step's input of what each seat chose.
  virtual record::Input joinSeats(std::span<const record::Input> seats) const { return seats.front(); }
  /// Whether the game should be saved after the step that it has just taken.
  virtual bool isCheckpoint(const record::Game& /*game*/) const { return true; }

  /// Where a player's own game with these options waits. It starts with the game's id. Throws when the
  /// options make no sense.
  virtual std::string ownSlot(const record::Options& /*options*/) const { return std::string(id()); }
  /// How the day's game starts. It may leave out what `builtIn` gives.
  virtual record::Options daily(uint64_t /*seed*/) const { return {}; }
  /// The same start with a person at the controls, for a retry or a challenge.
  virtual record::Options takeOver(record::Options options, record::Origin /*origin*/) const {
    return options;
  }
  /// The help that a game has from its start alone.
  virtual record::HelpSet helpIn(const record::Options& /*options*/) const { return {}; }

  /// Of two games from one start, the better has more merit.
  virtual int64_t merit(const record::Facts& result) const { return record::scoreIn(result); }
  /// Whether a score ranks before the game is over, so that it must be kept when help is first used.
  virtual bool ranksUnfinished() const { return false; }

  /// The large options, such as a map, that Clew can make from the others. A link leaves them out. It may
  /// throw.
  virtual record::Options builtIn(const record::Options& /*options*/) const { return {}; }
  /// If `builtIn` would take longer than a frame, this gives the options that it reads, so that the game's
  /// engine can do it in the background.
  virtual std::optional<record::Options> recipe(const record::Options& /*options*/) const {
    return std::nullopt;
  }
  /// The options without anything that must not leave this device.
  virtual record::Options shareable(record::Options options) const { return options; }
  /// Whether a review of this game needs the engine's data.
  virtual bool reviewNeedsData() const { return false; }

 private:
  const record::Rules& rules_;
};

}  // namespace clew::play
