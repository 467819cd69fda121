#include "play/store/summary_cache.hpp"

namespace clew::play {
namespace {

/// Raise it whenever a summary is packed in another way.
constexpr uint64_t kCacheVersion = 1;

uint64_t checkOf(std::string_view body) { return core::ByteWriter().number(kCacheVersion).text(body).hash(); }

}  // namespace

std::string writeSummaryCache(const SummariesByKey& summaries) {
  core::ByteWriter body;
  for (const auto& [key, summary] : summaries) body.text(key).text(summary->packed());
  return core::toBase64(core::ByteWriter().number(checkOf(body.bytes())).text(body.bytes()).bytes());
}

SummariesByKey readSummaryCache(std::string_view text) try {
  const std::string bytes = core::fromBase64(text);
  core::ByteReader whole(bytes);
  const uint64_t check = whole.number();
  const std::string_view body = whole.text();
  SummariesByKey summaries;
  if (check != checkOf(body)) return summaries;
  for (core::ByteReader reader(body); !reader.done();) {
    const std::string_view key = reader.text();
    summaries.emplace_hint(summaries.end(), key,
                           std::make_shared<const Summary>(Summary::unpack(reader.text())));
  }
  return summaries;
} catch (const core::Error&) {
  return {};
}

}  // namespace clew::play
