#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/json.hpp"
#include "record/marks.hpp"
#include "record/rules.hpp"

namespace clew::record {

/// A game as its seed and its inputs: the content of a `.clew` file (docs/formats.md).
struct Record {
  std::string game;
  uint32_t rules = 1;
  Options options;
  uint64_t seed = 0;
  std::vector<Input> inputs;
  /// Milliseconds of play before each input. Empty in games that run on a tick.
  std::vector<uint32_t> timings;
  /// The words that hold its marks, such as "undo" or "retry".
  std::set<std::string> help;
  /// Unix time in milliseconds.
  int64_t started = 0;
  /// The last state's facts, with "score" and "over".
  Facts result;
  /// The player's position at every kSampleSteps-th step, in games that have one.
  std::vector<core::Fixed2> samples;
  /// Of the last state.
  uint64_t hash = 0;

  friend bool operator==(const Record&, const Record&) = default;
};

class WrongChecksum : public core::Error {
 public:
  WrongChecksum() : core::Error(N_("its checksum is wrong, so it has been changed or damaged")) {}
};

constexpr int kRecordVersion = 1;
constexpr size_t kSampleSteps = 15;

inline Marks marksOf(const Record& record) { return readMarks(record.options, record.help); }

/// The game's own facts, with its score and whether it is over.
Facts resultOf(const Game& game);
int64_t scoreIn(const Facts& result);
bool isOver(const Facts& result);

/// Covers every field, in a binary form, so that a reformatted file still opens.
uint64_t checksum(const Record& record);

enum class Spacing : uint8_t { Indented, OneLine };

/// It ends with a line end.
std::string writeRecord(const Record& record, Spacing spacing = Spacing::Indented);
/// Checks the form and the checksum, but replays nothing. Throws Error, NewerVersion or WrongChecksum.
Record readRecord(std::string_view bytes);
/// The same, short of the version and the checksum.
Record readFields(const core::Json& json);

/// The milliseconds of play up to and including the given number of steps.
int64_t playingTime(const Record& record, size_t steps);

}  // namespace clew::record
