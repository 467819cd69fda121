#pragma once

#include "play/profile.hpp"
#include "play/training/puzzle.hpp"

namespace clew::play {

/// One game's puzzles, and what the player has made of them. All of that is kept in the settings, with a key
/// for each puzzle, so that windows and imports add to each other.
class PuzzleBook {
 public:
  /// `list` has the name of a puzzle on each line, and must outlive the book.
  PuzzleBook(Profile& profile, std::string_view game, std::string_view list = {})
      : profile_(profile), game_(game), list_(list) {}

  /// A mistake of the player's that is due, or else the new puzzle whose difficulty is nearest to the rating.
  /// When none is new, the one that was tried longest ago comes back.
  Puzzle next() const;
  /// The same for everyone, until midnight UTC.
  Puzzle daily() const;
  /// Whether today's was solved at the first try. Nothing before that try.
  std::optional<bool> dailyResult() const;

  int rating() const;
  /// Only the first try at a puzzle is, and none at a mistake of the player's own.
  bool isRated(const Puzzle& puzzle) const;
  /// Takes the result of a try, and returns the change of rating.
  int record(const Puzzle& puzzle, bool solved);

  /// It is due at once. Each time that it is failed it comes back after a longer wait, until it is solved.
  void addMistake(const Puzzle& puzzle);
  bool isMistake(const Puzzle& puzzle) const;

 private:
  std::string keyOf(std::string_view what) const { return "puzzles." + game_ + '.' + std::string(what); }
  std::string triedKey(const Puzzle& puzzle) const;
  std::string mistakeKey(const Puzzle& puzzle) const { return keyOf("mistake.") + puzzle.name(); }
  /// One of the numbers in a key's text, or else the fallback.
  int64_t numberIn(const std::string& key, size_t place, int64_t fallback) const;
  std::optional<Puzzle> dueMistake() const;
  void recordMistake(const Puzzle& puzzle, bool solved);
  int rate(const Puzzle& puzzle, bool solved);

  Profile& profile_;
  std::string game_;
  std::string_view list_;
};

}  // namespace clew::play
