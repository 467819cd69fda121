// One item that holds the summaries of the history, so that a start need not read every record. A record's
// key has its checksum in it, so a summary that is found by that key cannot be out of date.
#pragma once

#include <map>
#include <memory>

#include "play/store/summary.hpp"

namespace clew::play {

constexpr const char* kSummaryCacheKey = "summaries.cache";

using SummariesByKey = std::map<std::string, std::shared_ptr<const Summary>>;

std::string writeSummaryCache(const SummariesByKey& summaries);
/// A cache that is damaged, or of another release, counts as empty.
SummariesByKey readSummaryCache(std::string_view text);

}  // namespace clew::play
