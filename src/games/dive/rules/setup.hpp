#pragma once

#include <optional>

#include "games/dive/rules/cave.hpp"
#include "record/fields.hpp"

namespace clew::dive {

constexpr size_t kRegions = 8;
constexpr size_t kCavesARegion = 6;
/// The caves for two divers come after these.
constexpr size_t kSoloCaves = kRegions * kCavesARegion;

/// The built-in caves by the names that records give them, a region on each line. A region is named after its
/// last cave.
// clang-format off
constexpr std::array<std::string_view, kSoloCaves + 4> kDives{
    "lagoon", "keyhole", "pockets", "roundabout", "nettles", "shallows",
    "porch", "maypole", "louvres", "stairs", "labyrinth", "pillars",
    "buds", "string", "last-light", "weave", "back-door", "garden",
    "first-pull", "pulley", "balance", "peg", "tackle", "quarry",
    "snap", "berth", "chorus", "breath", "sleeper", "clams",
    "capstan", "bulkheads", "bitter-end", "cargo", "porthole", "wreck",
    "tide-gate", "turnstile", "piston", "lock", "clock", "mill",
    "lair", "tiptoe", "muzzle", "strongbox", "tug", "trench",
    "hand-in-hand", "seine", "lifeline", "cradle"};
// clang-format on

constexpr int kDeepestLevel = 200;

/// Where a dive takes place.
struct Site {
  enum class Kind : uint8_t { OwnCave, Campaign, Abyss, Daily };

  Kind kind = Kind::OwnCave;
  /// In the campaign, its place in kDives.
  size_t chapter = 0;

  static Site campaign(size_t chapter) { return {Kind::Campaign, chapter}; }
  size_t region() const { return chapter / kCavesARegion; }
  bool isCampaign() const { return kind == Kind::Campaign; }
  friend bool operator==(Site, Site) = default;
};

constexpr Site kOwnCave{Site::Kind::OwnCave};
/// In the Abyss, the first blackout ends the dive.
constexpr Site kAbyss{Site::Kind::Abyss};
constexpr Site kDailyCave{Site::Kind::Daily};

/// What a generated cave is made from.
struct CaveSeed {
  uint64_t seed = 0;
  int level = 1;
};

struct Setup {
  Site site = {};
  /// Set only for the Abyss and the daily cave.
  std::optional<CaveSeed> descent = {};
  /// The edition of the campaign's cave, or of the generator.
  int edition = 1;
  /// The name of a player's own cave.
  std::string name = {};
  /// The cave, as formatCave writes it.
  std::string cave = {};
  /// A player's cave once more, as packCave writes it, so that a link can leave the long form out.
  std::string packed = {};
};

/// A finished dive. More pearls rank first, and then less time.
struct Result {
  int64_t pearls = 0;
  int64_t ticks = 0;

  friend bool operator==(Result, Result) = default;
};

struct Outcome {
  /// These two count what the crab has. A lamp counts as a shell.
  int64_t shells = 0;
  int64_t pearls = 0;
  /// 1 if the dive was won, and otherwise 0.
  int64_t won = 0;
  int64_t blackouts = 0;
  int64_t ticks = 0;
  /// These three are in centimetres.
  int64_t mostHose = 0;
  int64_t par = 0;
  int64_t depth = 0;

  bool underPar() const { return mostHose <= par; }
};

/// It does not validate the cave.
Setup readSetup(const record::Options& options);
record::Options writeSetup(const Setup& setup);
Outcome readOutcome(const record::Facts& facts);
record::Facts writeOutcome(const Outcome& outcome);

}  // namespace clew::dive
