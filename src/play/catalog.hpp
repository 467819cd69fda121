#pragma once

#include "play/definition.hpp"
#include "record/link.hpp"

namespace clew::play {

/// The games that a program has, and the way from any of their records or links to the game.
class Catalog {
 public:
  explicit Catalog(std::vector<const GameDefinition*> games) : games_(std::move(games)) {}

  const std::vector<const GameDefinition*>& games() const { return games_; }
  /// Throws NewerVersion for a game or a rules version that this release does not have.
  const GameDefinition& of(const record::Record& record) const;
  const GameDefinition& named(std::string_view id) const;

  /// These throw unless the game holds.
  record::Playthrough replay(const record::Record& record) const;
  record::Playthrough replay(std::string_view recordOrLink) const;

  /// A record comes as a link that leaves nothing out.
  static record::Link read(std::string_view recordOrLink);

  /// The record as it may be given to others, in a file, a link or an export.
  record::Record shareable(record::Record record) const;
  /// The fragment of a link to the game, unless the game is too long for one.
  std::optional<std::string> linkTo(const record::Record& record) const;
  /// The same with the game's built-in options at hand.
  std::optional<std::string> linkTo(const record::Record& record, const record::Options& builtIn) const;

  /// Where the game waits while it is in progress. Each game has a slot for its daily game, one for a retry
  /// and one for a challenge, so that none of those displaces the player's own game.
  std::string slotOf(const record::Record& record) const;

 private:
  record::Options builtIn(const record::Record& record) const;

  std::vector<const GameDefinition*> games_;
};

/// For any origin but the player's own.
std::string sideSlot(const GameDefinition& game, record::Origin origin);

/// Whether a text that holds a game has it as a link, and not as a record.
bool isLink(std::string_view bytes);
/// Whether a file or a text is meant as a record or a link, however damaged it is.
bool holdsGame(std::string_view name, std::string_view bytes);

}  // namespace clew::play
