#include "record/export.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::record {
namespace {

constexpr const char* kExportFormat = "clew-export";
constexpr int kExportVersion = 1;
/// Clew has fewer than thirty.
constexpr size_t kMostSlots = 100;

}  // namespace

std::string writeExportHeader(const ExportHeader& header) {
  core::Json json;
  json["format"] = kExportFormat;
  json["version"] = kExportVersion;
  json["settings"] = header.settings;
  json["playing"] = header.playing;
  json["played"] = header.played;
  return json.dump() + '\n';
}

ExportHeader readExportHeader(std::string_view line) {
  const core::Json json = core::parseJsonObject(line);
  if (!json.contains("format") || json["format"] != kExportFormat)
    throw core::Error(N_("this is not an export of Clew"));
  if (core::integerField(json, "version", 1) > kExportVersion) throw core::NewerVersion();
  ExportHeader header;
  const core::Json& settings = core::objectField(json, "settings");
  for (const auto& item : settings.items())
    header.settings[item.key()] = core::textField(settings, item.key().c_str());
  const core::Json& slots = core::listField(json, "playing");
  if (slots.size() > kMostSlots) throw core::Error(N_("it has more than {0} games under way"), kMostSlots);
  for (const core::Json& slot : slots) {
    if (!slot.is_string()) throw core::Error(N_("{0} must be a list of words"), core::quote("playing"));
    header.playing.push_back(slot.get<std::string>());
  }
  header.played = static_cast<uint64_t>(core::integerField(json, "played", 0));
  return header;
}

bool isExport(std::string_view name, std::string_view start) {
  return core::lowercase(name).ends_with(kExportExtension) ||
         start.substr(0, 100).find("\"clew-export\"") != std::string_view::npos;
}

}  // namespace clew::record
