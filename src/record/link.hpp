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
/// From a link, alone or among other words. The record has no result or samples until it is replayed.
/// Throws Error, NewerVersion or WrongChecksum.
Record readLink(std::string_view text, const BuiltIn& builtIn);

}  // namespace clew::record
