#include "play/store/summary_cache.hpp"

namespace clew::play {
namespace {

/// Raise it whenever a summary is packed in another way.
constexpr uint64_t kCacheVersion = 2;

uint64_t checkOf(std::string_view body) { return core::ByteWriter().number(kCacheVersion).text(body).hash(); }

}  // namespace

std::string writeSummaryCache(const SummariesByKey& summaries) {
  core::ByteWriter body;
  for (const auto& [key, summary] : summaries) body.text(key).text(summary->packed());
  return core::toBase64(core::ByteWriter().number(checkOf(body.bytes())).text(body.bytes()).bytes());
}

SummaryCacheReader::SummaryCacheReader(std::string_view text) {
  try {
    bytes_ = core::fromBase64(text);
    core::ByteReader whole(bytes_);
    const uint64_t check = whole.number();
    const std::string_view body = whole.text();
    if (check == checkOf(body)) reader_ = core::ByteReader(body);
  } catch (const core::Error&) {
    bytes_.clear();
  }
}

SummariesByKey::value_type SummaryCacheReader::next() {
  const std::string_view key = reader_.text();
  return {std::string(key), std::make_shared<const Summary>(Summary::unpack(reader_.text()))};
}

}  // namespace clew::play
