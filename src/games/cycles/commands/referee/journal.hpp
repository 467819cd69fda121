// The file of `--state`. Its first line tells the contest, and each later one a round, all in JSON.
#pragma once

#include "games/cycles/commands/referee/round.hpp"

namespace clew::cycles {

struct Journal {
  /// Throws core::Error on other bytes. A last line that was cut short is a round that is yet to be played.
  static Journal parse(std::string_view bytes);
  std::string bytes() const;
  /// The name of a term in which this contest is not the journal's, if there is one.
  std::optional<std::string> changedTerm(const Contest& contest) const;

  /// Marks the files of this contest, apart from those of any other.
  std::string id;
  uint64_t seed = 0;
  /// What `termsOf` gave.
  std::map<std::string, std::string> terms;
  std::map<int, RoundResult> rounds = {};
};

/// What must not change while a contest lasts, by the words that an error has for it. Each is hashed, since a
/// command line may be private.
std::map<std::string, std::string> termsOf(const Contest& contest);

/// The line that adds a round to a journal.
std::string journalLine(const RoundResult& round);

}  // namespace clew::cycles
