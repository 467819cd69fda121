#include "app/settings_store.hpp"

#include <nlohmann/json.hpp>

#include "core/json.hpp"

namespace clew::app {
namespace {

constexpr int kVersion = 1;
constexpr std::array kKeys{"settings.json", "settings.backup.json"};

ui::Settings::Values parse(std::string_view bytes) {
  const core::Json json = core::parseJsonObject(bytes);
  if (core::integerField(json, "version", 1) > kVersion) throw core::NewerVersion();
  ui::Settings::Values values;
  for (const auto& item : core::objectField(json, "settings").items()) {
    // Someone who edits the file may well write a volume without quotes.
    values[item.key()] = item.value().is_string() ? item.value().get<std::string>() : item.value().dump();
  }
  return values;
}

}  // namespace

std::vector<Trouble> SettingsStore::load(const std::vector<ui::StoredItem>& items) {
  std::vector<Trouble> troubles;
  for (const char* key : kKeys) {
    const auto item = std::find_if(items.begin(), items.end(), [&](const auto& i) { return i.key == key; });
    if (item == items.end()) continue;
    try {
      settings_.load(parse(item->bytes));
      break;
    } catch (const core::NewerVersion& cause) {
      troubles.push_back({key, cause, true});
      leaveAlone_ = true;
      break;
    } catch (const core::Error& cause) {
      troubles.push_back({key, cause, false});
      storage_.setAside(key);
    }
  }
  return troubles;
}

void SettingsStore::saveIfChanged() {
  if (!settings_.takeChanged() || leaveAlone_) return;
  core::Json json;
  json["version"] = kVersion;
  json["settings"] = settings_.values();
  for (const char* key : kKeys) storage_.write({key, json.dump(1) + '\n'}, {});
}

}  // namespace clew::app
