#pragma once

#include "games/dive/caves/packing.hpp"
#include "play/profile.hpp"

/// The caves that a player has made. They are kept among the settings, and so an export has them.
namespace clew::dive {

constexpr size_t kMostDrafts = 100;

struct Draft {
  /// It stays the same while the cave changes.
  std::string id;
  SharedCave shared;
  /// Where it is stored, or empty. Each version has its own key, so that neither a second window nor an
  /// import can write over a version that it has not seen.
  std::string key = {};
  int64_t savedAt = 0;
};

/// Newest first. One that this release cannot read is left where it is, and counted in `unreadable`.
struct Drafts {
  std::vector<Draft> all;
  size_t unreadable = 0;
};

Drafts loadDrafts(const play::Profile& profile);
/// It is not stored yet. It throws if the player has kMostDrafts already.
Draft newDraft(play::Profile& profile, SharedCave shared);
void saveDraft(play::Profile& profile, Draft& draft);
void deleteDraft(play::Profile& profile, const Draft& draft);

}  // namespace clew::dive
