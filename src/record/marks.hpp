#pragma once

#include <set>
#include <span>

#include "core/fixed.hpp"
#include "record/fields.hpp"

namespace clew::record {

/// Why a game was started.
enum class Origin : uint8_t { Own, Daily, Retry, Challenge };

/// Something that made a game easier.
enum class Help : uint8_t {
  Slow,
  Autoplay,
  Undo,
  Hint,
  /// It began from a position that the player brought.
  Board,
  Territory,
  /// It was played on a map from a file.
  Map,
  /// The rival played below its full strength.
  Weakened,
  /// A word that this release does not know.
  Other
};

class HelpSet {
 public:
  HelpSet() = default;
  HelpSet(std::initializer_list<Help> kinds) {
    for (const Help kind : kinds) add(kind);
  }

  void add(Help kind) { bits_ |= 1U << static_cast<int>(kind); }
  void add(HelpSet other) { bits_ |= other.bits_; }
  bool has(Help kind) const { return includes({kind}); }
  bool includes(HelpSet other) const { return (other.bits_ & ~bits_) == 0; }
  bool any() const { return bits_ != 0; }
  friend bool operator==(HelpSet, HelpSet) = default;

 private:
  uint32_t bits_ = 0;
};

/// What every game's record says about where it came from and how it was played.
struct Marks {
  Origin origin = Origin::Own;
  HelpSet help = {};
  /// The UTC day of a daily game, such as "2026-03-09".
  std::string day = {};
  /// A daily game that was still being played long after its day does not count for that day.
  bool late = false;
  /// The result that a challenge sets to beat.
  Facts target = {};

  /// A retry or a challenge starts from what the player has already seen, so it ranks apart too.
  bool ranksApart() const { return help.any() || origin == Origin::Retry || origin == Origin::Challenge; }
  friend bool operator==(const Marks&, const Marks&) = default;
};

/// A record keeps its marks in two options and in its list of words under "help".
Marks readMarks(const Options& options, const std::set<std::string>& words);
/// Adds to what is there.
void writeMarks(const Marks& marks, Options& options, std::set<std::string>& words);

/// A challenge keeps the challenger's path among its options. An empty path takes it out.
void writeGhost(std::span<const core::Fixed2> path, Options& options);
std::vector<core::Fixed2> readGhost(const Options& options);

/// The options that are the game's own.
Options withoutMarks(Options options);

}  // namespace clew::record
