#include "play/store/settings_store.hpp"

#include <nlohmann/json.hpp>

#include <utility>

#include "core/json.hpp"

namespace clew::play {
namespace {

using SettingValues = core::Settings::Values;

constexpr int kSettingsVersion = 1;
constexpr std::array<const char*, 2> kSettingsKeys{"settings.json", "settings.backup.json"};

SettingValues parseSettings(std::string_view bytes) {
  const core::Json json = core::parseJsonObject(bytes);
  if (core::integerField(json, "version", 1) > kSettingsVersion) throw core::NewerVersion();
  SettingValues values;
  for (const auto& item : core::objectField(json, "settings").items()) {
    // Someone who edits the file may well write a volume without quotes.
    values[item.key()] = item.value().is_string() ? item.value().get<std::string>() : item.value().dump();
  }
  return values;
}

std::string formatSettings(const SettingValues& values) {
  core::Json json;
  json["version"] = kSettingsVersion;
  json["settings"] = values;
  return json.dump(1) + '\n';
}

SettingValues withChanges(SettingValues values, const SettingValues& changes) {
  for (const auto& [key, value] : changes) {
    values[key] = value;
    if (value.empty()) values.erase(key);
  }
  return values;
}

/// A file that is damaged, or that a newer version wrote, is never written over.
Storage::Edit editOf(SettingValues changes, SettingValues fallback) {
  return [changes = std::move(changes), fallback = std::move(fallback)](
             const std::optional<std::string>& stored) -> std::optional<std::string> {
    try {
      return formatSettings(withChanges(stored ? parseSettings(*stored) : fallback, changes));
    } catch (const core::Error&) {
      return std::nullopt;
    }
  };
}

}  // namespace

void SettingsStore::collectChanges() {
  for (auto& [key, value] : settings_.takeChanges()) {
    unsaved_[key] = std::move(value);
    due_ = true;
  }
}

void SettingsStore::publish() {
  collectChanges();
  settings_.load(withChanges(stored_[0].value_or(stored_[1].value_or(Values{})), unsaved_));
}

void SettingsStore::take(const StorageChange& change) {
  for (size_t copy = 0; copy < kSettingsKeys.size(); ++copy) {
    if (change.key != kSettingsKeys[copy]) continue;
    stored_[copy].reset();
    if (!change.removed &&
        !queue_.tryLoading(change.key, [&] { stored_[copy] = parseSettings(change.bytes); }))
      retry();
    publish();
  }
}

void SettingsStore::save() {
  collectChanges();
  if (!std::exchange(due_, false)) return;
  const Storage::Edit edit = editOf(unsaved_, settings_.values());
  const auto confirm = [this, sent = unsaved_](const StorageResult& result) {
    if (!queue_.succeeded(result) || !result.bytes) return;
    for (const auto& [key, value] : sent) {
      if (const auto found = unsaved_.find(key); found != unsaved_.end() && found->second == value)
        unsaved_.erase(found);
    }
    take({kSettingsKeys[0], false, *result.bytes});
  };
  queue_.storage().edit(kSettingsKeys[0], edit, confirm);
  queue_.storage().edit(kSettingsKeys[1], edit, [this](const StorageResult& result) {
    if (queue_.succeeded(result) && result.bytes) take({kSettingsKeys[1], false, *result.bytes});
  });
}

void SettingsStore::retry() { due_ |= !unsaved_.empty(); }

void SettingsStore::forget() {
  settings_.takeChanges();
  stored_ = {};
  unsaved_.clear();
  due_ = false;
  publish();
}

}  // namespace clew::play
