#pragma once

#include <functional>

#include "record/record.hpp"

namespace clew::record {

/// What follows the # of a link.
constexpr std::string_view kLinkStart = "game=";
/// Many chat programs take no longer message.
constexpr size_t kLongestLink = 4000;
constexpr size_t kMostLinkSteps = 100'000;

/// Gives the large options, such as a map, that Clew has built in for a record whose other options name them.
using BuiltIn = std::function<Options(const Record&)>;

/// The record without its timings, as a link's fragment (docs/formats.md). Nothing if it is too long for one.
std::optional<std::string> writeLink(const Record& record, const BuiltIn& builtIn);

bool holdsLink(std::string_view text);

/// What a link carries. Its record has no result or samples until it is replayed.
struct Link {
  Record record;
  /// It is 0 unless the link leaves built-in options out.
  uint64_t hashOfOmitted = 0;

  /// The record with those options. Throws unless they are the ones that were left out.
  Record completed(Options builtIn) &&;
};

/// These read a link, alone or among other words. They throw Error, NewerVersion or WrongChecksum.
Link parseLink(std::string_view text);
Record readLink(std::string_view text, const BuiltIn& builtIn);

}  // namespace clew::record
