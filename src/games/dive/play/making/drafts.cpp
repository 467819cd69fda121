#include "games/dive/play/making/drafts.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/text.hpp"

namespace clew::dive {
namespace {

constexpr std::string_view kPrefix = "cave.";

std::string shortHex(uint64_t number) { return core::toHex(number).substr(0, 8); }

Draft readDraft(const std::string& key, std::string_view value) {
  const size_t space = value.find(' ');
  return {.id = std::string(core::split(key, '.')[1]),
          .shared = unpackCave(value.substr(space + 1)),
          .key = key,
          .savedAt = core::parseInteger<int64_t>(value.substr(0, space)).value_or(0)};
}

}  // namespace

Drafts loadDrafts(const play::Profile& profile) {
  Drafts drafts;
  for (const auto& [key, value] : profile.settings().values()) {
    try {
      if (key.starts_with(kPrefix)) drafts.all.push_back(readDraft(key, value));
    } catch (const core::Error&) {
      ++drafts.unreadable;
    }
  }
  std::stable_sort(drafts.all.begin(), drafts.all.end(),
                   [](const Draft& a, const Draft& b) { return a.savedAt > b.savedAt; });
  return drafts;
}

Draft newDraft(play::Profile& profile, SharedCave shared) {
  const core::Settings::Values& values = profile.settings().values();
  const auto count = std::count_if(values.begin(), values.end(),
                                   [](const auto& entry) { return entry.first.starts_with(kPrefix); });
  if (count >= static_cast<ptrdiff_t>(kMostDrafts))
    throw core::Error(N_("You have {0} caves. Delete one to make room."), count);
  return {shortHex(profile.freshSeed()), std::move(shared)};
}

void saveDraft(play::Profile& profile, Draft& draft) {
  const std::string packed = packCave(draft.shared);
  const std::string key =
      std::string(kPrefix) + draft.id + '.' + shortHex(core::ByteWriter().text(packed).hash());
  if (key != draft.key) deleteDraft(profile, draft);
  draft.key = key;
  draft.savedAt = profile.now();
  profile.settings().setText(key, std::to_string(draft.savedAt) + ' ' + packed);
}

void deleteDraft(play::Profile& profile, const Draft& draft) {
  if (!draft.key.empty()) profile.settings().setText(draft.key, "");
}

}  // namespace clew::dive
