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

/// Gives a cache's summaries one at a time. A cache that is damaged, or of another release, has none.
class SummaryCacheReader {
 public:
  explicit SummaryCacheReader(std::string_view text);
  SummaryCacheReader(const SummaryCacheReader&) = delete;
  SummaryCacheReader& operator=(const SummaryCacheReader&) = delete;

  bool done() const { return reader_.done(); }
  SummariesByKey::value_type next();

 private:
  std::string bytes_;
  core::ByteReader reader_{std::string_view()};
};

}  // namespace clew::play
